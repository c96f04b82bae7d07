;; The hero. Speeds are in tens of pixels a second, and a step is a hundredth of a second.

(behavior Run_and_Jump
  (var Top_Speed number 17)
  (var Acceleration number 1.4)
  (var Jump_Speed number 48)
  (var Speed number 0 :hidden true)
  (var Facing number 1 :hidden true)
  (var Carried_Speed number 0 :hidden true)
  (var Air_Steps number 0 :hidden true)
  (var Wish_Steps number 0 :hidden true)
  (var Rising boolean false :hidden true)

  (collide
    (if (not (collision-type2 :yes :this :sensor))
      (collision-foreach
        (comment-short "Only a level surface under the paws is ground.")
        (if (and (not Rising)
                 (> (abs (collision-xynxy :normal-y)) 6)
                 (> (collision-xynxy :y) (+ (get-xy self :y) 30)))
          (set Air_Steps 0)
          (set Carried_Speed (get-dxy (other-actor) :x))))))

  (event-key-press-release jump :pressed
    (comment-short "A press just before landing still counts.")
    (set Wish_Steps 12))

  (step
    (say-this "run")
    (say-this "jump")
    (say-this "animate")
    (incdec 'Air_Steps :up 1)
    (incdec 'Wish_Steps :down 1))

  (event-custom "run"
    (if (and (keystate :down right) (not (keystate :down left)))
      (Head self 1))
    (else-if (and (keystate :down left) (not (keystate :down right)))
      (Head self -1))
    (else-if (> (abs Speed) Acceleration)
      (set Speed (* Speed 0.85)))
    (else
      (set Speed 0))
    (if (> Air_Steps 2)
      (set Carried_Speed (* Carried_Speed 0.95)))
    (set-dxy self :x (+ Speed Carried_Speed))
    (comment-short "The fox has no friction, so gravity would slide it down slopes.")
    (if (and (= Air_Steps 0) (= Speed 0))
      (toggle-grav self :disable)
      (set-dxy self :y 0))
    (else
      (toggle-grav self :enable)))

  (define Head ((Way number))
    (set Speed (minmax :larger (neg Top_Speed) (minmax :smaller Top_Speed (+ Speed (* Way Acceleration)))))
    (if (!= Way Facing)
      (set Facing Way)
      (scaleTo self (* Way 100) 100 0.1 :linear)))

  (event-custom "jump"
    (comment-short "So does a press just after running off an edge.")
    (if (and (> Wish_Steps 0) (< Air_Steps 10))
      (play-sound4 :play Hop)
      (Spring self Jump_Speed))
    (if (and Rising (> (get-dxy self :y) -20))
      (set Rising false))
    (else-if (and Rising (not (keystate :down jump)))
      (comment-short "Letting go cuts the jump short.")
      (set-dxy self :y (* (get-dxy self :y) 0.94))))

  (define Spring ((Power number))
    (set Wish_Steps 0)
    (set Air_Steps 10)
    (set Rising true)
    (toggle-grav self :enable)
    (set-dxy self :y (neg Power)))

  (event-custom "animate"
    (if (and (>= Air_Steps 10) (< (get-dxy self :y) 0))
      (setanim self "Rise"))
    (else-if (> Air_Steps 16)
      (setanim self "Fall"))
    (else-if (> (abs Speed) 3)
      (setanim self "Run"))
    (else
      (setanim self "Idle"))))

(behavior Follow_with_Camera
  (init (say-this "follow"))
  (step (say-this "follow"))
  (event-custom "follow"
    (camera-move (+ (get-xy self :x-center) 40) 0)))

;; The body is the same in every animation, so changing one keeps its contacts.
(actor Fox :gid Players :fric 0 :ascale false
  (animation Idle :image "fox-idle" :durations (500 160 500 160)
    (polygon 15 14 15 35 19 39 29 39 33 35 33 14))
  (animation Run :image "fox-run" :durations (60 60 60 60 60 60)
    (polygon 15 14 15 35 19 39 29 39 33 35 33 14))
  (animation Rise :image "fox-rise" (polygon 15 14 15 35 19 39 29 39 33 35 33 14))
  (animation Fall :image "fox-fall" (polygon 15 14 15 35 19 39 29 39 33 35 33 14))
  (use Run_and_Jump)
  (use Follow_with_Camera)
  (var Done boolean false)

  (init (ignore-screen-tolerance2 self :always))

  (step
    (if (> (get-xy self :y) (- (scene-wh :height) 16))
      (say-this "lose")))

  (event-collide-actortogroup self Enemies
    (if (and (= (getatype (collide-member-of-group)) (pick-type Crab))
             (> (get-dxy self :y) 0)
             (< (+ (get-xy self :y) 36) (get-xy (collide-member-of-group) :y-center)))
      (shout (collide-member-of-group) "squash")
      (Spring self 44))
    (else
      (say-this "lose")))

  (event-collide-actortotype self Gate
    (if (not Done)
      (say-this "halt")
      (setanim self "Idle")
      (scene-shout "win")))

  (event-custom "lose"
    (if (not Done)
      (play-sound4 :play Yelp)
      (shake-start 1 0.2)
      (create-actor3 Falling_Fox (get-xy self :x) (get-xy self :y) :front)
      (scene-shout "lose")
      (die self)))

  (event-custom "halt"
    (set Done true)
    (actor-enabledisable-snippet self :disable Run_and_Jump)
    (toggle-grav self :enable)
    (set-dxy self :x 0)))

(actor Falling_Fox :gid Doodads :fixedrot false
  (animation Fall :image "fox-fall" :shapeless true)
  (init
    (ignore-screen-tolerance2 self :always)
    (set-dxy self :y -40)
    (setav self -500)))
