;; A chain of three hinges swings.
;; The expected figures are those of Stencyl 4.1.
(game Hinge_Chain :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor Hook_Type :bodytype kinematic :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Upper_Type :fixedrot false :mass 5 :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Middle_Type :fixedrot false :mass 2 :inertia 10 :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Lower_Type :fixedrot false :mass 5 :inertia 5 :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(scene Main :gravy 85
  (place Hook_Type 400 100 :as Hook)
  (place Upper_Type 436 120 :as Upper)
  (place Middle_Type 472 140 :as Middle)
  (place Lower_Type 508 160 :as Lower)
  (hinge Hook Upper)
  (hinge Upper Middle)
  (hinge Middle Lower)
  (define Report ()
    (log (get-xy Upper :x) (get-xy Upper :y))
    (log (get-xy Middle :x) (get-xy Middle :y))
    (log (get-xy Lower :x) (get-xy Lower :y)))
  (event-delay 0.31 (Report)) (event-delay 0.61 (Report)))
