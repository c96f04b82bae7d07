;; Only what the game can reach is reported, and reaching it ends that event alone.
(game Unsupported)
(behavior Unattached (step (no-such-block-a)))
(behavior Teleporter :type scene
  (event-delay 0.02 (print "before") (no-such-block 1) (print "never"))
  (event-delay 0.03 (print "still running"))
  (off (step (no-such-block-b)))
  (init (off (no-such-block-c)))
  (loose (no-such-block-d)))
(scene Main (use Teleporter))
