;; Frames that hold several steps, or none. The expected lines were recorded on Stencyl 4.1.
(game Uneven_Frames)
(control fire SPACE)
(global Steps number)
(actor Button (animation Idle :size (40 20) :color ("#ff0000" "#00ff00" "#0000ff") :durations (20 20 20))
  (event-mouse-enter-exit-actor self :enters (log Steps "enters"))
  (event-mouse-enter-exit-actor self :pressed (log Steps "pressed on"))
  (event-mouse-enter-exit-actor self :dragged (log Steps "dragged on"))
  (event-mouse-enter-exit-actor self :released (log Steps "released on")))
(actor Runner
  (init (set-dxy self :x 100))
  (step (camera-follow self) (if (= Steps 5) (die self)))
  (draw (log Steps "runner drawn at" (get-xy self :x))))
(scene Main :width 640
  (place Button 10 10 :as Target) (place Runner 200 100) (place Button 100 200 :as Slider)
  (init (anchor-screen Target) (moveToBy Slider :by 100 0 0.1 :linear))
  (event-key-press-release fire :pressed (log Steps "pressed"))
  (event-key-press-release fire :released (log Steps "released"))
  (event-mouse-press-release :moved (log Steps "moved"))
  (event-periodic 0.04 (log Steps "timer"))
  (step
    (set Steps (+ Steps 1))
    (if (= Steps 9) (scene-change-color Next :fade 0.02 (color "#000000") :fade 0.03 (color "#000000"))))
  (draw (log Steps "drawn" (keystate :pressed fire) (mousestate :pressed) (screen-xy :x)
    (get-xy Slider :x) (get-frame Target) (is-transitioning))))
(scene Next
  (init (log Steps "next scene"))
  (step (set Steps (+ Steps 1)))
  (draw (log Steps "drawn" (is-transitioning))))
