;; An error ends its own event and nothing else.
(game Errors)
(behavior Broken_Start :type scene
  (var Nobody actor)
  (init (print "starts") (set-xy Nobody :x 1) (print "never"))
  (step (print "never")))
(behavior Broken_Step :type scene
  (var Missing list :hidden true)
  (step (print "before") (add-list Missing 1) (print "never"))
  (step (print "next event")))
(behavior Spinner :type scene
  (step (disable-snippet) (while true)))
(behavior Sinker :type scene
  (step (disable-snippet) (say-this "deeper"))
  (event-custom "deeper" (say-this "deeper")))
(scene Main
  (use Broken_Start) (use Broken_Step) (use Spinner) (use Sinker)
  (step (print "still running")))
