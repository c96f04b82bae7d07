;; A stick hangs from a static actor's origin, though its length is measured from half a frame on.
;; The expected figures are those of Stencyl 4.1.
(game Stick_On_Static :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Hook_Type :bodytype static :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Weight_Type :fixedrot false :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(scene Main :gravy 85
  (place Hook_Type 400 100 :as Hook)
  (place Weight_Type 549 120 :as Weight)
  (stick Hook Weight)
  (define Report ()
    (log (get-xy Weight :x) (get-xy Weight :y) (roundnew :round (getdir Weight))))
  (event-delay 0.26 (Report)) (event-delay 0.56 (Report)) (event-delay 1.51 (Report)))
