;; In a crowd, each actor sees what those before it did in this step, and nothing of those after.
(game Crowd_Order)
(behavior Follower
  (var Leader actor)
  (step (set-xy self :y (+ (get-xy Leader :y) 1))))
(behavior Drifter (step (set-xy self :y (+ (get-xy self :y) 2))))
(actor Link :physicsMode simple (use Follower))
(actor Mote (use Drifter))
(actor Spy (var Watched actor) (step (log "spy sees" (get-xy Watched :y))))
(scene Main
  (var Last actor) (var Sum number 0) (var Third actor)
  (init
    (create-actor3 Mote 0 0 :front)
    (repeat 50
      (set Last last-created)
      (create-actor3 Link (loopindex) 0 :front)
      (set-attribute last-created Follower "_Leader" Last))
    (set Last last-created)
    (repeat 20 (create-actor3 Mote 0 0 :front) (if (= (loopindex) 2) (set Third last-created)))
    (create-actor3 Spy 0 0 :front)
    (set-attribute last-created "ActorEvents_4" "_Watched" Third)
    (repeat 20 (create-actor3 Mote 0 0 :front)))
  (event-delay 0.02 (print (get-xy Last :y)) (actor-enabledisable-snippet Third :disable Drifter))
  (event-delay 0.03
    (actors-of-type3 Mote (incdec 'Sum :up (get-xy (actor-of-type) :y)))
    (log (get-xy Last :y) Sum)))
