;; A direction is held until every stick and button has let go of it.
(game Gamepad)
(control left LEFT)
(control jump SPACE)
(scene Main
  (event-key-press-release left :pressed (print "left"))
  (event-key-press-release left :released (print "left released"))
  (event-key-press-release jump :pressed (print "jump"))
  (event-key-press-release jump :released (print "jump released")))
