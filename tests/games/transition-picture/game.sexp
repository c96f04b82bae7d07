;; Four tenths of the way through leaving by blinds, each of the ten strips is four tenths full.
(game Transition_Picture :width 200 :height 40)
(scene Main
  (color "#ffffff")
  (init (scene-reload-color :blinds 0.5 (color "#ff0000") :fade 0.5 (color "#000000"))))
