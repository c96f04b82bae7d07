(game Actor_Loops)
(group Enemies)
(actor Crab :gid Enemies)
(actor Carp :gid Enemies)
(actor Weed :gid Enemies :physicsMode minimal (init (print "never")))
(scene Main :width 1000
  (place Crab 10 0) (place Carp 20 0) (place Crab 30 0 :as Victim) (place Crab 900 0) (place Weed 50 0)
  (event-delay 0.03
    (actors-of-type3 Crab (log "crab" (get-xy (actor-of-type) :x)) (die Victim))
    (actors-in-group Enemies
      (log "enemy" (get-xy (actor-in-group) :x) (= (getatype (actor-in-group)) (pick-type Crab))))
    (actors-of-type3 (pick-type-by-name "Weed") (log "weed" (get-xy (actor-of-type) :x)))
    (actors-on-screen
      (log "on screen" (get-xy (actor-on-screen) :x) (= (getgroup (actor-on-screen)) (pick-group 'Enemies))))))
