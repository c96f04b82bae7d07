;; An actor hears of each pair of shapes on every step; the scene hears of each pair of actors once.
(game Collision_Events)
(group Enemies)
(collides Actors Enemies)
(actor Table (animation Idle :size (32 32) (box 0 0 16 32) (box 16 0 16 32))
  (collide
    (log "any" (collision-type2 :yes :this :actor) (collision-type :yes :tile)
      (= (collision-shape-group) (pick-group 'Enemies)) (= (other-actor) (actor last-collided)))))
(actor Floor :gid Enemies :bodytype static (animation Idle :size (320 16)))
(scene Main :gravy 85
  (place Table 100 168 :as A)
  (place Floor 0 200)
  (event-collide-typetotype Floor Table (log "types" (get-xy (first-actor) :x) (get-xy (second-actor) :x)))
  (event-collide-grouptogroup Actors Enemies (log "groups" (get-xy (first-actor) :x)))
  (event-delay 0.02 (set-dxy A :y -30)))
