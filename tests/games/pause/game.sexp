(game Pause)
(behavior Busy
  (var Name text)
  (init (set-dxy self :x 10) (fadeTo self 0 0.1 :linear))
  (event-periodic 0.02 (log "timer of" Name)))
(actor Sleeper (use Busy :Name "sleeper"))
(actor Menu :pausable false (use Busy :Name "menu"))
(scene Main
  (var Steps number 0)
  (place Sleeper 100 0 :as A) (place Menu 100 50 :as B)
  (event-periodic 0.02 (print "timer of scene"))
  (event-paused :paused (log "paused" (is-paused)))
  (event-paused :unpaused (print "unpaused"))
  (step
    (incdec 'Steps :up 1)
    (if (= Steps 3) (pause-unpause :pause))
    (if (= Steps 7)
      (log (get-xy A :x) (get-xy B :x) (roundnew :round (get-opacity A)) (roundnew :round (get-opacity B)))
      (pause-unpause :unpause))))
