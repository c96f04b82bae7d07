;; A newly built actor is the last created one already in its own "when created". A reused one is not.
(game Last_Created)
(actor Seed (init (print (= last-created self))))
(actor Stone)
(scene Main
  (var First actor)
  (init
    (create-actor3 Seed 0 0 :front)
    (set First last-created)
    (die First)
    (create-actor3 Stone 0 0 :front)
    (create-actor3 Seed 0 0 :front))
  (event-actor-create-kill 0 First (print "created again"))
  (event-delay 0.01 (die First) (create-actor3 Seed 0 0 :front)))
