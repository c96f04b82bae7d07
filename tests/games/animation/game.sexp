(game Animation)
(actor Flipbook
  (var Shown text)
  (animation Loop :durations (30 55 100))
  (animation Once :durations (30 55 100) :loop false)
  (step
    (if (!= Shown (join (getanim self) " " (get-frame self) " " (is-anim self)))
      (set Shown (join (getanim self) " " (get-frame self) " " (is-anim self)))
      (print Shown))))
(scene Main
  (place Flipbook 0 0 :as A)
  (init (log (get-num-frames A) (get-frame-duration A 1)))
  (event-delay 0.25 (setanim A (string-to-anim "Once")))
  (event-delay 0.3 (setanim A "Once") (setanim A "Missing"))
  (event-delay 0.47 (set-frame A 99))
  (event-delay 0.51 (set-frame-duration A 1 10) (set-frame A 1)))
