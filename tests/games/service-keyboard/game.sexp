;; Typing carries the whole text. With no keyboard to show, the game hears that it is hidden.
(game Keyboard)
(scene Main
  (init (set-keyboard-text "An") (show-hide-keyboard :show))
  (event-mobile-keyboard :shown (log "shown" (str-length (mobile-keyboard-text))))
  (event-mobile-keyboard :typed (log "typed" (mobile-keyboard-text)))
  (event-mobile-keyboard :done
    (log "done" (mobile-keyboard-text))
    (clear-keyboard-text)
    (show-hide-keyboard :hide))
  (event-mobile-keyboard :hidden (log "hidden" (str-length (mobile-keyboard-text))))
  (event-delay 0.02 (pause-unpause :pause) (log "a timer comes first, and a pause stops nothing")))
