;; A fast shot hits a crate, and the floor under the crate feels that in the same step.
;; The expected figures are those of Stencyl 4.1.
(game Shot_Crate :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Shot_Type :ignoreg true :continuous true :mass 0.2 :fric 0
  (animation Idle :size (4 4) (polygon 0 0 4 0 4 4 0 4)))
(actor Crate_Type :fric 0.5
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(scene Main :gravy 85
  (outline 0 416 0 480 1216 480 1216 416)
  (place Shot_Type 110 395 :as Shot)
  (place Crate_Type 400 384 :as Crate)
  (init (set-dxy Shot :x 170))
  (define Report ()
    (log (get-xy Shot :x) (get-xy Shot :y) (roundnew :round (getdir Shot)))
    (log (get-xy Crate :x) (get-xy Crate :y) (roundnew :round (getdir Crate))))
  (event-delay 0.31 (Report)) (event-delay 0.46 (Report)) (event-delay 0.61 (Report)))
