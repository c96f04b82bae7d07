(game Starting_Order)
(behavior First (init (log "first of" (get-xy self :x))))
(behavior Second
  (step (log "update of" (get-xy self :x)))
  (init (log "second of" (get-xy self :x)))
  (init (print "and its other created event")))
(behavior Quitter (init (print "quits") (stop)) (step (print "never")))
(behavior Stage :type scene (init (print "scene behaviour")))
(actor Thing (use Second) (use First))
(actor Dud (use Quitter))
(scene Main
  (place Thing 10 0)
  (place Dud 30 0)
  (use Stage)
  (init
    (print "scene sheet")
    (create-actor3 Thing 99 0 :front)
    (print "after create")))
