;; What an event listens to is read once, at the start. What it filters by is read at each firing.
(game Hat_Slots)
(control one A)
(control two B)
(actor Crate)
(behavior Listener :type scene
  (var Key control) (var Watched actor) (var Table map ((size 2) (name "fox")))
  (init (log (key-value Table "size") (key-value Table "name")))
  (event-key-press-release (picked Key) :pressed (print "key") (set Key two))
  (event-actor-region :enters Zone (picked Watched) (log "enters" (get-xy Watched :y))))
(scene Main
  (place Crate 0 0 :as A) (place Crate 0 40 :as B)
  (region Zone (polygon 100 0 200 0 200 100 150 70 100 100))
  (use Listener :Key one :Watched A)
  (event-delay 0.05
    (scene-set-attribute Listener "_Watched" B)
    (set-xy A :x 120) (set-xy B :x 120)))
