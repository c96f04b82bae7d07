;; An actor is made with its centre on an outline's edge. Rounding in metres picks its side.
;; The expected figures are those of Stencyl 4.1.
(game Centred_On_An_Edge :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Walker_Type :fric 0.2
  (animation Idle :size (24 40) (polygon 0 0 24 0 24 40 0 40)))
(scene Main :gravy 0
  (outline 320 320 320 352 416 352 416 320)
  (init (create-actor3 Walker_Type 404 301 0))
  (define Report ()
    (log (get-xy last-created :x) (get-xy last-created :y) (roundnew :round (getdir last-created))))
  (event-delay 0.02 (Report)) (event-delay 0.06 (Report)) (event-delay 0.61 (Report)))
