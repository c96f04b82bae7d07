;; An event about an actor, region or type that is not there leaves the other events working.
(game Missing_Subjects)
(scene Main
  (var Nobody actor) (var Nowhere region) (var No_Type actortype)
  (event-mouse-enter-exit-actor Nobody 0 (print "never"))
  (event-actor-region 0 Nowhere Nobody (print "never"))
  (event-type-create-kill 0 No_Type (print "never"))
  (event-delay 0.01 (print "still heard")))
