;; A slider is put back just short of its upper limit, so it goes on gaining speed there.
;; The expected figures are those of Stencyl 4.1.
(game Slider_Limit :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Hook_Type :bodytype kinematic :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Weight_Type :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(scene Main :gravy 85
  (place Hook_Type 400 100 :as Hook)
  (place Weight_Type 400 140 :as Weight)
  (slider Hook Weight :x 1 :y 2 :limit true :lower -50 :upper 48)
  (define Report ()
    (log (get-xy Weight :x) (get-xy Weight :y) (roundnew :round (get-dxy Weight :y))))
  (event-delay 0.41 (Report)) (event-delay 0.81 (Report)) (event-delay 1.51 (Report)))
