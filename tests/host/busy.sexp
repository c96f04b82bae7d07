;; Its state, picture and saves all follow from its seed.
(game Busy)
(global Total number 0)
(actor Ball (animation Rolling :size (16 16) :color "#ff8000")
  (init (set-dxy self :x (randint -20 20))))
(scene Main :gravy 20
  (event-periodic 0.05
    (create-actor3 Ball (randint 0 300) (randint 0 100) :front)
    (set Total (+ Total (random)))
    (save-game)))
