;; Many instances of one event give what they would give one at a time, in order.
(game Crowds)
(global Shared number 0)
(behavior Loner
  (var I number 0) (var N number 0)
  (init (set I (get-xy self :x)))
  (step
    (if (= (% I 3) 0) (incdec 'N :up I))
    (else-if (= (% I 3) 1) (incdec 'N :down 1))
    (else (incdec 'N :up 2))
    (if (= (% I 2) 0) (stop))
    (set N (% N 7))))
(behavior Gambler
  (var N number 0)
  (step
    (if (= (% (get-xy self :x) 2) 0) (incdec 'N :up (randint 1 6)))
    (incdec 'N :up (randint 0 2))))
(actor A :physicsMode simple (use Loner))
(actor B :physicsMode simple (use Gambler))
(actor C :physicsMode simple (step (set Shared (% (+ (* Shared 31) (get-xy self :x)) 1000003))))
(scene Main
  (var Sum number 0)
  (define Digest ((Kind actortype) (Name text)) :return number
    (set Sum 0)
    (actors-of-type3 Kind (set Sum (% (+ (* Sum 31) (get-attribute (actor-of-type) Name "_N") 1000) 1000003)))
    (return Sum))
  (init
    (repeat 300 (create-actor3 A (loopindex) 0 :front))
    (repeat 300 (create-actor3 B (loopindex) 0 :front))
    (repeat 300 (create-actor3 C (loopindex) 0 :front)))
  (event-delay 0.06 (log (Digest A Loner) (Digest B Gambler) Shared)))
