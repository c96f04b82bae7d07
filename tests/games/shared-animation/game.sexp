;; Synchronised actors show one frame, whenever they start and whatever frame they are given.
(game Shared_Animation)
(actor Coin (animation Spin :durations (30 55 100) :sync true))
(scene Main
  (place Coin 0 0 :as First)
  (event-delay 0.06 (create-actor3 Coin 20 0 :front) (set-frame First 2))
  (event-delay 0.07 (log (get-frame First) (get-frame last-created)))
  (event-delay 0.1 (log (get-frame First) (get-frame last-created))))
