;; An actor made inside terrain comes out twice as fast through the outline's first edge.
;; The expected figures are those of Stencyl 4.1.
(game Out_Of_First_Edge :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Walker_Type :fric 0.2
  (animation Idle :size (48 48) (polygon 0 0 48 0 48 48 0 48)))
(scene Main :gravy 85
  (outline 320 320 320 352 416 352 416 320)
  (init (create-actor3 Walker_Type 304 304 0))
  (event-delay 0.02 (set Walks true)) (var Walks boolean false) (step (if Walks (set-dxy last-created :x 8)))
  (define Report ()
    (log (get-xy last-created :x) (get-xy last-created :y) (roundnew :round (getdir last-created))))
  (event-delay 0.02 (Report)) (event-delay 0.03 (Report)) (event-delay 0.11 (Report)))
