;; A little of everything that could differ between machines: tumbling contacts, random numbers,
;; trigonometry, easing, maps and the actor pool.
(game Determinism)
(control push SPACE)
(collides Actors Actors Tiles)
(global Seen map)
(tileset Ground (tile "#") (tile "/" :collision Tri_45L))
(actor Crate :fixedrot false :rest 0.3 :fric 0.6
  (init (dolater (randomfloat 0.8 2) (die self)))
  (event-key-press-release push :pressed (push-shove2 self :sharply (randint 200 340) 20))
  (collide (set-map Seen (join "x" (get-xy self :x)) (trig-master :sin (getdir self) :degrees))))
(actor Ball :fixedrot false :rest 0.7 (animation Idle (circle 8 8 8))
  (init (scaleTo self 150 150 1 :elastic-out)))
(scene Main :gravy 85
  (tiles "" "" "" "" "" ""
    "#          /#"
    "#         /##"
    "#############")
  (place Ball 160 0)
  (event-periodic 0.15 (create-actor3 Crate (randomfloat 20 170) 0 :front)))
