;; Enemies, prizes and scenery.

(behavior Patrol
  (var Reach number 40 :desc "How far it goes each way, in pixels.")
  (var Speed number 4)
  (var Home number 0 :hidden true)
  (init (set Home (get-xy self :x)))
  (step
    (if (> (get-xy self :x) (+ Home Reach))
      (set Speed (neg (abs Speed))))
    (else-if (< (get-xy self :x) (- Home Reach))
      (set Speed (abs Speed)))
    (set-dxy self :x Speed)))

(behavior Reward
  (var Points number 10)
  (var Noise sound)
  (event-custom "reward"
    (set Score (+ Score Points))
    (play-sound4 :play (picked Noise))
    (create-actor3 Petals (- (get-xy self :x-center) 16) (- (get-xy self :y-center) 16) :middle)
    (die self)))

(actor Crab :gid Enemies :bodytype kinematic
  (animation Walk :image "crab" :durations (120 120 120 120) (box 6 8 24 18 :sensor true))
  (use Patrol)
  (use Reward :Points 50 :Noise Thump)
  (event-custom "squash" (shout self "reward")))

(actor Carp :gid Enemies :bodytype kinematic :fixedrot false
  (animation Swim :image "carp" :durations (120 120) (circle 12 22 8 :sensor true))
  (init
    (comment-short "Between leaps its head shows, as a warning.")
    (ignore-screen-tolerance2 self :always)
    (set-xy self :y (- (scene-wh :height) 38)))
  (event-periodic 2.6
    (moveToBy self :by 0 -152 0.7 :quad-out)
    (dolater 0.55 (spinToBy self :to 180 0.3 :linear))
    (dolater 0.75 (moveToBy self :to (get-xy self :x) (scene-wh :height) 0.7 :quad-in))
    (dolater 1.6
      (setangle self 0)
      (moveToBy self :by 0 -38 0.6 :quad-out))))

(actor Blossom :gid Prizes :bodytype static
  (animation Turn :image "blossom" :durations (120 120 120 120 120 120) :sync true
    (circle 16 16 12 :sensor true))
  (use Reward :Noise Chime)
  (event-collide-actortotype self Fox (shout self "reward")))

(actor Petals :gid Doodads :bodytype kinematic :fixedrot false
  (animation Scatter :image "petals" :shapeless true)
  (init
    (scaleTo self 200 200 0.4 :quad-out)
    (spinToBy self :by 70 0.4 :quad-out)
    (fadeInOut self :out 0.4 :quad-in)
    (dolater 0.4 (die self))))

(actor Boat :gid Boats :bodytype kinematic
  (animation Float :image "boat" (polygon 0 0 18 24 78 24 96 0))
  (use Patrol :Reach 64 :Speed 5)
  (init (ignore-screen-tolerance2 self :always)))

(actor Gate :gid Prizes :bodytype static
  (animation Stand :image "gate" (box 58 -200 8 304 :sensor true)))

(actor Lantern :gid Doodads :bodytype static :physicsMode minimal
  (animation Stand :image "lantern" :shapeless true))

(actor Bamboo :gid Doodads :bodytype static :physicsMode minimal
  (animation Stand :image "bamboo" :shapeless true))
