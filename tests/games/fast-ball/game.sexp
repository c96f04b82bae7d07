;; A fast ball bounces between thin walls, each time at the moment when it reaches one.
;; The expected figures are those of Stencyl 4.1.
(game Fast_Ball :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Ball_Type :continuous true :fric 0.1 :rest 0.5
  (animation Idle :size (32 32) (circle 16 16 16)))
(actor Right_Type :bodytype static :fric 0.5
  (animation Idle :size (4 700) (polygon 0 0 4 0 4 700 0 700)))
(actor Left_Type :bodytype static :fric 0
  (animation Idle :size (4 700) (polygon 0 0 4 0 4 700 0 700)))
(scene Main :gravy 40
  (place Ball_Type 110 300 :as Ball)
  (place Right_Type 400 0 :as Right)
  (place Left_Type 50 0 :as Left)
  (init (setvel Ball -7 167))
  (define Report ()
    (log (get-xy Ball :x) (get-xy Ball :y) (roundnew :round (getdir Ball))))
  (event-delay 0.21 (Report)) (event-delay 0.41 (Report)) (event-delay 0.61 (Report)))
