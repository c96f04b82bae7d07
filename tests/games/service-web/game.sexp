;; A body runs once, and only on success. It outlives its scene and many collections.
(game Web)
(global Reply text "none")
(scene First
  (var Mine text "")
  (init
    (set Mine (join "mine " 1))
    (visit-site " https://example.com/top" (log "top" (visit-site-response)))
    (visit-site-post "HTTP://example.com/add" "score=5" (log "added" (visit-site-response)))
    (visit-site "https://example.com/down" (log "a failure ran its body"))
    (visit-site "file:scores.txt" (log "a file was read"))
    (image-url "https://example.com/a.png" (log "pixel" (image-get-px (image-url-image) 2 1)))
    (for-each (str-split (join "held " 2) ",")
      (visit-site "https://example.com/slow"
        (set Reply (visit-site-response))
        (log Mine (for-each-item)))))
  (event-delay 0.05 (scene-change-through Second :crossfade 0.01)))
(scene Second
  (var Junk list) (var N number 0)
  (step (repeat 2000 (incdec 'N :up 1) (set Junk (str-split (join N "," N) ","))))
  (event-delay 0.5 (log "the reply is" Reply)))
