(game Old_Touches)
(actor Button)
(scene Main
  (place Button 100 100 :as A)
  (step
    (if (began-dragged-released-touch 0)
      (log "began" (touch-drag-release 0 0) (mousex) (mousey) (mousep 0) (touch-drag-release-actor A 0) (amoused 0 A) (amousep 1 A)))
    (if (began-dragged-released-touch 2)
      (log "ended" (touch-drag-release 2 1) (touch-drag-release-actor A 2)))))
