;; Whatever can still be reached outlives heaps of discarded text and lists.
(game Garbage)
(global Kept list)
(actor Box)
(scene Main
  (var Junk list) (var Table map) (var N number 0)
  (place Box 0 0 :as A)
  (init
    (set Table (create-map))
    (set-map Table (join "k" 1) (str-split (join "a," 2) ","))
    (actor-set-prop A (join "p" 1) (join "value " 3))
    (add-list Kept (create-list))
    (add-list (get-item Kept 0) (join "deep " 4))
    (comment-short "Only the timer holds this item.")
    (for-each (str-split (join "held " 5) ",") (dolater 2 (print (for-each-item)))))
  (step
    (repeat 500
      (incdec 'N :up 1)
      (set Junk (str-split (join N "," N) ","))
      (add-list Junk Junk)))
  (event-delay 2
    (log (get-item (key-value Table "k1") 1) (actor-get-prop A "p1") (get-item (get-item Kept 0) 0) (get-item Junk 1))))
