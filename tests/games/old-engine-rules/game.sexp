;; Before 3.4, Players and Actors collided with Tiles unasked, and scrolling backgrounds wrapped.
(game Old_Engine_Rules :format "3.3.0")
(tileset Ground (tile "#"))
(background Sky :size (320 240) :color "#0000ff" :dy 100)
(actor Hero :gid Players)
(actor Crate)
(actor Leaf :gid Doodads)
(scene Main :gravy 85
  (color "#ffffff") (backdrop Sky)
  (layer Floor (tiles "" "" "" "########"))
  (place Hero 0 20 :as H) (place Crate 40 20 :as C) (place Leaf 80 20 :as L)
  (event-delay 0.6 (log (get-xy H :y) (get-xy C :y) (> (get-xy L :y) 64))))
