;; Two boxes that overlap turn as they are eased apart.
;; The expected figures are those of Stencyl 4.1.
(game Turned_Overlap :width 1280 :height 720)
(collides Actors Actors Tiles)
(actor First_Type :fixedrot false :mass 2 :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(actor Second_Type :fixedrot false :mass 2 :fric 0
  (animation Idle :size (32 32) (polygon 0 0 32 0 32 32 0 32)))
(scene Main :gravy 0
  (place First_Type 200 200 :as First :a 6)
  (place Second_Type 212 219 :as Second)
  (define Report ()
    (log (get-xy First :x) (get-xy First :y) (roundnew :round (getdir First)))
    (log (get-xy Second :x) (get-xy Second :y) (roundnew :round (getdir Second))))
  (event-delay 0.02 (Report)) (event-delay 0.06 (Report)) (event-delay 0.41 (Report)))
