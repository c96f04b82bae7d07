;; Each finger has its events at once, and the first is the mouse too.
(game Touches)
(scene Main
  (event-device-multitouch :started (log "start" (mobile-multitouch :id) (mobile-multitouch :x) (mobile-multitouch :y)))
  (event-device-multitouch :dragged (log "drag" (mobile-multitouch :id) (mobile-multitouch :x)))
  (event-device-multitouch :released (log "end" (mobile-multitouch :id)))
  (event-mouse-press-release :pressed (log "mouse" (mousexy :now :x)))
  (event-delay 0.04 (log (num-touches) (mousexy :now :x) (accelerometer :y))))
