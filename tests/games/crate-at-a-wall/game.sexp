;; A walker keeps pushing a crate that has reached a wall.
;; The expected figures are those of Stencyl 4.1.
(game Crate_At_A_Wall :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Walker_Type :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Crate_Type :mass 0.5 :fric 0.1
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Floor_Type :bodytype static :fric 0.2
  (animation Idle :size (1200 32) (polygon 0 0 1200 0 1200 32 0 32)))
(actor Wall_Type :bodytype static :fric 0
  (animation Idle :size (32 100) (polygon 0 0 32 0 32 100 0 100)))
(scene Main :gravy 85
  (place Walker_Type 100 368 :as Walker)
  (place Crate_Type 150 368 :as Crate)
  (place Floor_Type 0 400 :as Floor)
  (place Wall_Type 240 300 :as Wall)
  (step (set-dxy Walker :x 20))
  (define Report ()
    (log (get-xy Walker :x) (get-xy Walker :y) (roundnew :round (getdir Walker)))
    (log (get-xy Crate :x) (get-xy Crate :y) (roundnew :round (getdir Crate))))
  (event-delay 0.61 (Report)) (event-delay 1.01 (Report)))
