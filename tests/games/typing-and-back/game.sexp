;; Typed text reaches only "any key" events. Back is Escape, held for one step.
(game Typing :disableBackButton true)
(control left A)
(control menu ESCAPE)
(scene Main
  (event-key-any-press-release :pressed (log "key" (key-code) (join "[" (key-char) "]")))
  (event-key-press-release left :pressed (print "never"))
  (event-key-press-release menu :pressed (log "menu" (keystate :down menu)))
  (event-key-press-release menu :released (print "menu released")))
