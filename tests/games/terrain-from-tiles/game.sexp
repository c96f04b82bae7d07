;; A scene saved without outlines is solid all the same, slopes included.
(game Terrain_From_Tiles)
(collides Actors Tiles)
(tileset Ground (tile "#") (tile "/" :collision Tri_45L))
(actor Runner :fric 0 (step (set-dxy self :x 10)))
(scene Main :gravy 85 :unmerged true
  (tiles "" "" ""
    "              #"
    "              #"
    "     /#########"
    "###############")
  (place Runner 0 70 :as Hero)
  (event-delay 0.4 (print (get-xy Hero :y)))
  (event-delay 3 (log (get-xy Hero :x) (get-xy Hero :y))))
