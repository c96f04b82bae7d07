;; In Stencyl 2 a killed actor stays in place for the step, so both of a pair hear of their collision.
(game Flash_Rules :format "2.0" :physicsMode absent)
(collides Actors Actors)
(actor Balloon (collide (die self) (log "pop at" (get-xy self :x) (isalive self))))
(actor Dart (collide (die self) (print "dart hit")))
(scene Main
  (var Popped actor) (init (set Popped B))
  (place Balloon 100 50 :as B) (place Dart 110 50)
  (event-delay 0.03 (print (get-xy Popped :x))))
