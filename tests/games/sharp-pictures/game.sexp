;; What is drawn pixel for pixel starts on a whole pixel. The expected picture is Stencyl 4.1's.
;; The camera and the red actor are between pixels, and the blue actor has odd sides.
(game Sharp_Pictures :width 96 :height 48 :antialias true)
(tileset Ground (tile "#" :collision -1))
(actor Even (animation Idle :size (10 10) :color "#ff0000"))
(actor Odd (animation Idle :size (11 9) :color "#0000ff"))
(scene Main :width 160 :height 48
  (color "#ffffff")
  (tiles "" "" " # # #")
  (place Even 0 8 :as Between) (place Odd 30 8)
  (init (camera-move 50.25 24) (set-xy Between :x 10.9) (set-xy Between :y 8.4)))
