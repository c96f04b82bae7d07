;; Custom blocks recurse thousands deep, and a long text is built up within one event.
(game Deep_Calls)
(scene Main
  (var Line text "") (var Nobody actor)
  (define Depth ((N number)) :return number
    (if (= N 0) (return 0))
    (return (+ 1 (Depth (- N 1)))))
  (define Broken () :return number (set-xy Nobody :x 1) (return 7))
  (init
    (print (Depth 3000))
    (print (+ 1 (Broken)))
    (repeat 200000 (set Line (join Line "ab")))
    (print (str-length Line))))
