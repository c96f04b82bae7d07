;; A sliding box rocks and does not tip over. On an outline both of its corners start each step
;; from the impulse of the first.
;; The expected figures are those of Stencyl 4.1.
(game Tumbling_On_Outline :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Box_Type :fixedrot false :fric 1
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(scene Main :gravy 85
  (outline 0 416 0 480 1216 480 1216 416)
  (place Box_Type 200 350 :as Box)
  (init (set-dxy Box :x 36))
  (define Report ()
    (log (get-xy Box :x) (get-xy Box :y) (roundnew :round (getdir Box))))
  (event-delay 0.41 (Report)) (event-delay 0.71 (Report)) (event-delay 1.51 (Report)))
