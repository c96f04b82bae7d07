;; A shake moves the picture by up to a tenth of the screen, and never the camera.
;; The frames are those before it, two during it, and two after it has been stopped.
(game Shake :width 80 :height 60)
(actor Post (animation Idle :size (20 20) :color "#ff0000"))
(scene Main (color "#ffffff")
  (place Post 30 20)
  (event-delay 0.02 (shake-start 10 1))
  (event-delay 0.04 (log (screenx) (screeny)) (shake-stop)))
