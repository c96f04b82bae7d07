(game Collision_Sides)
(group Enemies)
(collides Actors Enemies)
(behavior Report
  (var Name text)
  (collide
    (log Name (collision-top :yes :this) (collision-left :yes :this) (collision-bottom :yes :this)
      (collision-right :yes :this) "other's top" (collision-top :yes :other))
    (die self)))
(actor Mover (animation Idle :size (32 32)))
(actor Simple_Mover :physicsMode simple (animation Idle :size (32 32)))
(actor Block :gid Enemies :bodytype static (animation Idle :size (32 32)))
(actor Simple_Block :gid Enemies :bodytype static :physicsMode simple (animation Idle :size (32 32)))
(scene Main
  (place Mover 50 65 :as A (use Report :Name "above")) (place Mover 85 100 :as B (use Report :Name "right"))
  (place Simple_Mover 200 135 :as C (use Report :Name "below"))
  (place Simple_Mover 165 100 :as D (use Report :Name "left"))
  (place Block 50 100) (place Simple_Block 200 100)
  (init (set-dxy A :y 20) (set-dxy B :x -20) (set-dxy C :y -20) (set-dxy D :x 20)))
