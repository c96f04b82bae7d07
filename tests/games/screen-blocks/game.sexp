;; It starts on a surface of 800x480, which takes the 2x set, and keeps that set throughout.
(game Screen_Blocks :all-scales true :scaleModeDesktop 5)
(scene Main :width 500 :height 300
  (event-custom "report"
    (log "mode" (get-scalemode) "set" (engine-scale) "size" (screenw) (screenh) "camera" (screenx) (screeny)
      "safe" (safe-area-insets :left) (safe-area-insets :top) (safe-area-insets :right) (safe-area-insets :bottom)))
  (event-screen-screensize (log "resized to" (screenw) (screenh)))
  (event-screen-fullscreen (log "full screen" (is-fullscreen)))
  (event-screen-gamescale (print "another scale set"))
  (init
    (camera-move 500 300)
    (say-this "report")
    (log (is-fullscreen) (get-windowscale) (is-device :standard) (is-device2 :standard))
    (comment-short "Only the host can say that the screen is full.")
    (toggle-fullscreen)
    (set-windowscale 2)
    (set-windowscale -1)
    (log (is-fullscreen) (get-windowscale)))
  (event-delay 0.02 (say-this "report"))
  (event-delay 0.03 (set-scalemode (scalemode :fill)) (set-scalemode 6) (say-this "report"))
  (event-delay 0.04 (set-screen-wh 480 240) (set-screen-wh 0 10) (say-this "report")))
