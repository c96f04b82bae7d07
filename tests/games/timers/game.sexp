(game Timers)
(actor Clock
  (init
    (periodic 0.03 (print "actor's periodic"))
    (dolater 0.07 (die self))
    (dolater 0.1 (print "never"))))
(scene Main
  (var Ticks number 0)
  (var Period number 0.05)
  (place Clock 10 10)
  (init
    (dolater 0 (print "0"))
    (dolater 0.015 (print "0.015"))
    (dolater 0.02 (dolater 0 (print "a timer's timer, at once")))
    (periodic 0.025
      (incdec 'Ticks :up 1)
      (log "tick" Ticks)
      (if (= Ticks 3) (cancel) (print "never"))))
  (event-delay 0.04 (print "delay event") (set Period 0.01))
  (event-periodic Period (print "periodic event")))
