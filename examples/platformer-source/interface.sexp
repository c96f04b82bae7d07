;; Touch buttons, the score, and the way from one scene to the next.

(behavior Touch_Button
  (var Control control)
  (var Fingers list :hidden true)
  (var Held boolean false :hidden true)

  (init
    (set Fingers (create-list))
    (anchor-screen self)
    (set-opacity self 70))

  (event-device-multitouch :started
    (Track self (mobile-multitouch :id) (mobile-multitouch :x) (mobile-multitouch :y)))
  (event-device-multitouch :dragged
    (Track self (mobile-multitouch :id) (mobile-multitouch :x) (mobile-multitouch :y)))
  (event-device-multitouch :released
    (remove-item Fingers (mobile-multitouch :id)))

  (define Track ((Finger number) (X number) (Y number))
    (remove-item Fingers Finger)
    (if (Covers self X Y)
      (add-list Fingers Finger)))

  (define Covers ((X number) (Y number)) :return boolean
    (comment-short "Thumbs are inexact, so the area is larger than the picture.")
    (return (and (< (abs (- X (get-xy self :x-center))) 34)
                 (> Y (- (get-xy self :y) 40)))))

  (step
    (comment-short "A simulated press outlives its scene, so let go while scenes change.")
    (Hold self (and (not (is-transitioning))
                    (or (not (is-empty Fingers))
                        (and (mousestate :down) (Covers self (mousexy :now :x) (mousexy :now :y)))))))

  (define Hold ((Down boolean))
    (if (and Down (not Held))
      (simulate-key :press (picked Control))
      (set-opacity self 100))
    (else-if (and Held (not Down))
      (simulate-key :release (picked Control))
      (set-opacity self 70))
    (set Held Down)))

(actor Left_Button :gid Doodads :bodytype static
  (animation Up :image "left" :shapeless true)
  (use Touch_Button :Control left))

(actor Right_Button :gid Doodads :bodytype static
  (animation Up :image "right" :shapeless true)
  (use Touch_Button :Control right))

(actor Jump_Button :gid Doodads :bodytype static
  (animation Up :image "jump" :shapeless true)
  (use Touch_Button :Control jump))

(behavior Level :type scene
  (var Caption text)
  (var Next scene)
  (var First_Score number 0 :hidden true)

  (init
    (set First_Score Score)
    (play-sound-channel :loop Music 0)
    (create-actor3 Left_Button 10 (- (screen-wh :height) 62) :front)
    (create-actor3 Right_Button 78 (- (screen-wh :height) 62) :front)
    (create-actor3 Jump_Button (- (screen-wh :width) 70) (- (screen-wh :height) 62) :front))

  (draw
    (set-font-new Small)
    (set-color (color "#16213f"))
    (drawfill-roundrect :fill 8 8 (+ (get-font-width (join "SCORE " Score)) 20) 24 8)
    (draw-text (join "SCORE " Score) 19 12)
    (set-color (color "#a83f1d"))
    (drawfill-roundrect :fill (- (screen-wh :width) (get-font-width Caption) 28) 8
      (+ (get-font-width Caption) 20) 24 8)
    (draw-text Caption (- (screen-wh :width) (get-font-width Caption) 17) 12))

  (event-custom "lose"
    (dolater 0.8
      (set Score First_Score)
      (scene-reload-color :circle 0.3 (color "#16213f") :circle 0.3 (color "#16213f"))))

  (event-custom "win"
    (control-sound-channel :stop 0)
    (play-sound-channel :play Fanfare 1)
    (set Score (+ Score 100))
    (if (> Score Best)
      (set Best Score)
      (save-game))
    (dolater 1.2
      (scene-change-color (picked Next) :blinds 0.4 (color "#16213f") :blinds 0.3 (color "#16213f")))))

(actor Sheet :gid Doodads :bodytype static :physicsMode minimal
  (animation Flat :image "sheet" :shapeless true))

(actor Resting_Fox :gid Doodads :bodytype static :physicsMode minimal
  (animation Idle :image "fox-idle" :durations (500 160 500 160) :shapeless true))

(behavior Card :type scene
  (var Heading text)
  (var Prompt text)
  (var Next scene)
  (var Lit boolean true :hidden true)

  (event-periodic 0.6 (set Lit (not Lit)))
  (event-key-press-release start :pressed (say-this "leave"))
  (event-mouse-press-release :pressed (say-this "leave"))

  (event-custom "leave"
    (if (not (is-transitioning))
      (play-sound4 :play Chime)
      (scene-change-color (picked Next) :blinds 0.4 (color "#16213f") :blinds 0.3 (color "#16213f"))))

  (draw
    (set-font-new Large)
    (draw-text Heading (Centered (get-font-width Heading)) 30)
    (set-font-new Small)
    (draw-text (Tally) (Centered (get-font-width (Tally))) 70)
    (if (not Lit)
      (set-alpha 60))
    (draw-text Prompt (Centered (get-font-width Prompt)) 90))

  (define Centered ((Width number)) :return number
    (comment-short "On the stencil sheet.")
    (return (roundnew :round (- 145 (/ Width 2)))))

  (define Tally () :return text
    (if (> Score 0)
      (return (join "SCORE " Score "   BEST " Best)))
    (return (join "BEST " Best))))
