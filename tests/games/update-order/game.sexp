;; A new actor updates last, unless it takes the place that a killed one has freed.
(game Update_Order)
(behavior Report (step (log "update" (get-xy self :x))))
(actor Child (use Report))
(actor Parent (use Report)
  (step (create-actor3 Child (+ (get-xy self :x) 1) 0 :front) (die self) (print "runs on after dying")))
(scene Main
  (place Parent 10 0)
  (place Child 20 0)
  (place Parent 30 0))
