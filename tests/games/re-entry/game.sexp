(game Re_Entry)
(actor Child)
(actor Parent (init (create-actor3 Child 99 0 :front)))
(actor Phoenix
  (event-actor-create-kill :killed self (print "killed once") (die self)))
(scene Main
  (var Depth number 0)
  (var Dead actor)
  (place Phoenix 0 0 :as Bird)
  (define Fibonacci ((N number)) :return number
    (if (< N 2) (return N))
    (return (+ (Fibonacci (- N 1)) (Fibonacci (- N 2)))))
  (define Bump () :return number (incdec 'Depth :up 10) (return 1))
  (event-custom "nest"
    (incdec 'Depth :up 1)
    (repeat 2
      (if (< Depth 2) (scene-shout "nest"))
      (log "index" (loopindex) "depth" Depth))
    (incdec 'Depth :down 1))
  (event-delay 0
    (create-actor3 Parent 10 0 :front)
    (log "outside" (get-xy last-created :x))
    (print (Fibonacci 15))
    (say-this "nest")
    (comment-short "Slots are read from the left, before what comes later can change them.")
    (log (+ Depth (Bump) Depth))
    (set Dead Bird)
    (die Bird)
    (comment-short "A killed actor is no longer found by its place in the scene.")
    (log (isalive Dead) (= (actor Bird) null))))
