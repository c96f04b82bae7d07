;; Drawn at twice the size, with the camera 40 to the right.
(game Scenery :width 160 :height 96 :all-scales true)
(tileset Blocks (tile "r" :color "#ff0000") (tile "g" :color "#00ff00")
  (tile "*" :color ("#000000" "#ffff00") :durations (20 500)))
(background Stripes :size (20 96) :color ("#0000ff" "#ffffff") :repeats true :xpf 0.25)
(actor Chip (animation Idle :color ("#000000" "#ff00ff") :durations (20 500)))
(actor Badge (animation Idle :color "#00ffff") (init (anchor-screen self)))
(scene Main :width 400
  (backdrop Stripes)
  (layer Slow :scrollFactorX 0.5 (tiles "" "    g"))
  (layer Ground (tiles "" "" "" "    rr  *") (place Chip 72 40) (place Badge 140 4))
  (layer Veil :opacity 40 (tiles "" "" "" "     g"))
  (layer Hidden (tiles "rrrrrrrrrrrrrr"))
  (init (camera-move 120 0) (showhide-layer2 :hide :name "Hidden") (print (engine-scale))))
