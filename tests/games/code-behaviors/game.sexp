;; Behaviours that are written wholly in code, and blocks that talk to them.
(game Code_Behaviors)
(code-file "Mover.hx")
(behavior Walker :class Walker (var speed number 1) (var label text "none"))
(behavior Director :type scene :class Director)
(actor Slow (animation Idle) (use Walker :speed 2 :label "slow"))
(actor Fast (animation Idle) (use Walker :speed 5 :label "fast"))
(scene Main
  (use Director)
  (place Slow 0 0 :as First)
  (place Fast 0 50)
  (event-delay 0.03
    (log "steps" (get-attribute First "Walker" "steps"))
    (set-attribute First "Walker" "speed" "10")
    (shout First "report")
    (shout First "other")))
