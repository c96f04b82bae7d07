(game Images :width 80 :height 40)
(scene Main
  (var Canvas image) (var Stamp image) (var Shown image-instance)
  (init
    (set Canvas (image-create 20 20))
    (image-fill Canvas (color "#ff0000"))
    (set Stamp (image-subimage Canvas 0 0 10 10))
    (image-swap Stamp (color "#ff0000") (rgb-to-color 0 0 255))
    (image-draw Stamp Canvas 0 0 :normal)
    (image-clear Canvas 10 10 10 10)
    (image-flip :horizontal Canvas)
    (set Shown (image-inst-create Canvas))
    (image-inst-hud Shown 30 10)
    (log (image-get-props Shown :x) (image-get-props Shown :width))))
