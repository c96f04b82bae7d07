;; Opacity reads back from 0 to 100, whatever is set and while an easing overshoots.
(game Opacity_Range)
(actor Ghost)
(scene Main (place Ghost 0 0 :as A)
  (init (set-opacity A 150) (print (get-opacity A)) (set-opacity A -20) (print (get-opacity A))
    (fadeTo A 100 0.1 :back-out))
  (event-delay 0.06 (print (get-opacity A))))
