;; Simple actors jump over thin obstacles, pass through sensors, and lose gravity when anchored.
(game Simple_Quirks :physicsMode simple)
(group Walls)
(collides Actors Walls)
(actor Dart :ignoreg true (animation Idle :size (4 4)) (collide (log "hit at" (get-xy self :y)) (die (other-actor))))
(actor Pane :gid Walls :bodytype static (animation Idle :size (2 20)))
(actor Mist :gid Walls :bodytype static (animation Idle :size (10 20) (box 0 0 10 20 :sensor true)))
(actor Badge (init (anchor-screen self)))
(scene Main :gravy 100
  (place Dart 0 8 :as Fast) (place Pane 30 0)
  (place Dart 0 48 :as Slow) (place Mist 11 40)
  (place Badge 200 10)
  (init (set-dxy Fast :x 200) (set-dxy Slow :x 20)))
