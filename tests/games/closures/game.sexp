;; A timer's body keeps the locals around it, and shares the attributes.
(game Closures)
(actor Crate)
(scene Main
  (var Shared text "before")
  (define Later ((Word text))
    (dolater 0.03 (log "parameter" Word)))
  (init
    (repeat 2 (dolater 0.01 (log "index" (loopindex) Shared)))
    (for-each (str-split "a,b" ",")
      (dolater 0.01 (dolater 0.02 (log "item" (for-each-item)))))
    (Later "one")
    (Later "two")
    (create-actor3 Crate 10 0 :front)
    (dolater 0.04 (log "last created" (get-xy last-created :x)))
    (create-actor3 Crate 50 0 :front)
    (actors-of-type3 Crate (dolater 0.05 (log "actor" (get-xy (actor-of-type) :x))))
    (set Shared "after")))
