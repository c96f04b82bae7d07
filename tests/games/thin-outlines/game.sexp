;; An outline of two points is solid from both sides and at its ends, and its joins catch nothing.
(game Thin_Outlines)
(collides Actors Tiles)
(actor Walker (step (set-dxy self :x 10)))
(actor Flier :ignoreg true)
(scene Main :gravy 50
  (outline 0 40 40 40) (outline 120 40 40 40) (outline 200 40 260 40) (outline 200 100 260 100)
  (place Walker 4 20 :as Crossing) (place Flier 220 60 :as Rising) (place Flier 160 90 :as Ramming)
  (init (set-dxy Rising :y -10) (set-dxy Ramming :x 10))
  (event-delay 0.8
    (log (> (get-xy Crossing :x) 70) (get-xy Crossing :y))
    (log (get-xy Rising :y) (get-xy Ramming :x) (get-xy Ramming :y))))
