;; A white screen that tells what it knows of the device.
(game Fitting :width 480 :height 320)
(global Name text "nobody")
(scene Main
  (init (log "created for" Name (engine-scale) (screenw) (screenh)))
  (event-device-multitouch :started (log (mobile-multitouch :x) (mobile-multitouch :y)))
  (event-custom "screen"
    (log (engine-scale) (screenw) (screenh)
      (safe-area-insets :left) (safe-area-insets :top) (safe-area-insets :right) (safe-area-insets :bottom)))
  (event-custom "model"
    (if (is-device2 :standard) (print "standard"))
    (if (is-device2 :extended) (print "extended"))
    (if (is-device2 :six) (print "six"))
    (if (is-device2 :plus) (print "plus"))
    (if (is-device2 :tablet) (print "tablet"))
    (if (is-device2 :x) (print "x"))
    (if (is-device2 :max) (print "max"))
    (if (is-device2 :xr) (print "xr")))
  (event-custom "old model" (log (is-device :standard) (is-device :extended) (is-device :tablet)))
  (event-custom "stretch" (set-scalemode (scalemode :stretch)))
  (event-custom "window" (set-windowscale 1.5) (toggle-fullscreen)))
