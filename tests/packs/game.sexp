;; What `format-1.pack` was made from: a little of everything that a pack holds.
(game Kept :width 160 :height 96 :all-scales true)
(control jump SPACE)
(collides Players Tiles)
(global Score number 3)
(sound Beep :seconds 0.02)
(font Bars :size (8 16) :color "#ffff00")
(tileset Ground (tile "#" :color "#00ff00"))
(background Sky :size (16 16) :color "#0000ff" :repeats true)
(behavior Counter
  (var Step number 1)
  (define Doubled ((N number)) :return number (return (* N 2)))
  (init (set Score (+ Score (Doubled self Step)))))
(actor Hero :gid Players
  (animation Idle :size (16 16) :color "#ff0000")
  (use Counter :Step 10))
(scene Main :gravy 85
  (backdrop Sky)
  (layer Front (tiles "" "" "" "" "#####") (place Hero 16 8))
  (region Goal (box 100 0 20 20)))
