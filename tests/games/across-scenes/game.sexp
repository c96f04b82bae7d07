;; A pause, held keys and game attributes outlast the scene. The new actors start unpaused.
(game Across_Scenes)
(control fire X)
(global Bag list)
(actor Crate (init (set-dxy self :x 10)))
(scene First
  (place Crate 0 0 :as Old)
  (event-delay 0.01
    (add-list Bag Old)
    (pause-unpause :pause)
    (scene-change-color Second :fade 0.02 (color "#000000") :fade 0.02 (color "#000000"))))
(scene Second
  (place Crate 0 0 :as New)
  (init (log "paused" (is-paused) "held" (keystate :down fire) "same" (= (get-item Bag 0) (actor New)))
    (clear-list Bag))
  (event-delay 0.01 (print "never: scene timers are paused")))
