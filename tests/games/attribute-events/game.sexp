;; They fire on each assignment for which the condition holds, changed or not.
(game Attribute_Events)
(scene Main
  (var N number 0)
  (var Goal number 5)
  (var Lit boolean false)
  (init (set N 9) (set N 0))
  (event-att-number 'N :above 3 (log "above" N))
  (event-att-equals 'N :equal 'Goal (log "equal" N))
  (event-att-bool 'Lit true (print "lit"))
  (event-delay 0.01 (set N 2) (set N 4) (set N 4) (print "done"))
  (event-delay 0.02 (incdec 'N :up 1))
  (event-delay 0.03 (set N 1) (set Goal 1))
  (event-delay 0.04 (set Lit false) (set Lit true)))
