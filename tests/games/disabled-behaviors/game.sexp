;; Its events are skipped while their timers count on, but a timer that a block made still fires.
(game Disabled_Behaviors)
(behavior Sleeper :type scene
  (init (dolater 0.04 (print "do after")) (periodic 0.05 (print "do every")))
  (event-periodic 0.03 (print "periodic event"))
  (event-delay 0.04 (print "never"))
  (draw (print "draws")))
(scene Main (use Sleeper)
  (event-delay 0.02 (scene-enabledisable-snippet :disable Sleeper))
  (event-delay 0.08 (scene-enabledisable-snippet :enable Sleeper)))
