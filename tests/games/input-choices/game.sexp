;; A key and the mouse go down in step 2 and up in step 4.
(game Input_Choices)
(control jump SPACE)
(actor Button)
(scene Main
  (place Button 100 100 :as A)
  (step
    (log "key" (keydown2new :no jump) (keypress2 :no jump) (keyrelease2 :no jump) (keypress2 :yes jump))
    (log "mouse" (mousestate :pressed) (mousednew 1) (mousep 1) (mouser 1))
    (log "actor" (amousestate A :pressed) (amoused 1 A) (amousep 0 A) (amouser 1 A) (amouseh 1 A))
    (log "touch" (began-dragged-released-touch 1) (began-dragged-released-touch 3)
      (touch-drag-release 1 0) (touch-drag-release 3 1)
      (touch-drag-release-actor A 1) (touch-drag-release-actor A 3))))
