(game Shapes)
(collides Actors Tiles)
(actor Bare (animation Idle :shapeless true))
(actor Crate)
(scene Main :gravy 85
  (terrain Floor (box 0 100 320 20))
  (place Bare 20 60 :as Boxed) (place Bare 60 60 :as Rounded) (place Crate 100 60 :as Softened)
  (place Crate 140 60 :as Stripped) (place Crate 180 60 :as Grown)
  (init
    (addshape-rectangle Boxed 0 0 16 8)
    (addshape-circle Rounded 0 0 4)
    (foreach-shape Softened (shape-sensorsolid2 :sensor (foreach-shape-fixture)))
    (shape-destroy2 (shape-last-added Stripped))
    (scaleTo Grown 200 200 0 :linear)
    (set-fric-bounce Grown :friction 0.5)
    (print (get-fric-bounce Grown :friction)))
  (event-delay 0.5
    (log (get-xy Boxed :y) (get-xy Rounded :y) (> (get-xy Softened :y) 150) (> (get-xy Stripped :y) 150) (get-xy Grown :y))))
