(game Custom_Blocks)
(behavior Library :type scene
  (define Factorial ((N number)) :return number :global true
    (if (<= N 1) (return 1))
    (return (* N (Factorial (- N 1)))))
  (define Nothing () :return text :global true (return null)))
(behavior Health
  (var Points number 10)
  (define Hurt ((Amount number))
    (if (<= Amount 0) (stop))
    (incdec 'Points :down Amount)
    (log "hurt at" (get-xy self :x) (get-xy Self :x)))
  (define Left () :return number (return Points)))
(actor Knight (use Health))
(scene Main
  (place Knight 10 0 :as First)
  (place Knight 50 0 :as Second (use Health :Points 99))
  (define Pair ((A text) (B anything)) :return text (return (join A "+" B)))
  (event-delay 0
    (log (Factorial 10) (Pair (Pair "01" "02") true) (str-length (Nothing)))
    (Hurt Second 4)
    (Hurt First -1)
    (log (Left First) (Left Second))
    (actor-enabledisable-snippet First :disable Health)
    (Hurt First 1)
    (actor-enabledisable-snippet First :enable Health)
    (print (Left First))))
