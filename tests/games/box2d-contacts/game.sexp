;; Things come to rest on tiles, terrain regions and outlines. A conveyor carries and a ball bounces.
(game Box2D_Contacts)
(collides Actors Tiles Actors)
(tileset Ground (tile "#") (tile "_" :collision Rect_Down) (tile "," :collision -1))
(actor Crate :fric 1)
(actor Ghost :gid Doodads)
(actor Ball :rest 1 :ignoreg true (animation Idle (circle 8 8 8)))
(actor Belt :bodytype static :fric 1 (animation Idle :size (100 16)) (init (set-dxy self :x 3)))
(scene Main :gravy 85
  (tiles "" "" "" ""
    "       ,,"
    "##  __"
    "       ## ##")
  (terrain Shelf (box 0 200 40 10))
  (outline 60 180 100 180 100 190 60 190)
  (place Crate 8 50 :as A) (place Crate 72 50 :as B) (place Crate 120 30 :as C) (place Crate 10 150 :as D)
  (place Crate 70 150 :as E) (place Ghost 8 50 :as F) (place Ball 168 40 :as G)
  (place Belt 200 200) (place Crate 210 184 :as H)
  (init (set-dxy G :y 5))
  (event-delay 0.5 (print (> (get-xy F :y) 150)))
  (event-delay 1
    (log (get-xy A :y) (get-xy B :y) (get-xy C :y) (get-xy D :y) (get-xy E :y))
    (log (roundnew :round (get-dxy G :y)) (roundnew :round (get-dxy H :x)))))
