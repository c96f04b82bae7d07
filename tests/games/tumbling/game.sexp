;; A thrown box tumbles along a floor. Each round of the solver takes friction first.
;; The expected figures are those of Stencyl 4.1.
(game Tumbling :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Box_Type :fixedrot false :fric 0.5 :rest 0.3
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Floor_Type :bodytype static :fric 0.1
  (animation Idle :size (1200 32) (polygon 0 0 1200 0 1200 32 0 32)))
(scene Main :gravy 85
  (place Box_Type 300 310 :as Box)
  (place Floor_Type 0 400 :as Floor)
  (init (set-dxy Box :x 12))
  (init (setav Box 130))
  (define Report ()
    (log (get-xy Box :x) (get-xy Box :y) (roundnew :round (getdir Box))))
  (event-delay 0.61 (Report)) (event-delay 1.16 (Report)) (event-delay 2.01 (Report)))
