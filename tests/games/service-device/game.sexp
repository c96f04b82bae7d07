;; Requests that await no answer. The game goes on alike, whatever becomes of them.
(game Device)
(scene Main
  (init
    (ios-badge-number 3.9)
    (show-alert "Hello" "World")
    (vibrate 0.5)
    (vibrate (/ 1 0))
    (show-browser "https://example.com/")
    (set-fullscreen true)
    (repeat 3 (mousedisp :hide))
    (exit-game)
    (log "language" (language)))
  (event-delay 0.01 (log "still running")))
