(game Text)
(scene Main
  (var T text "paper fox")
  (init
    (log (str-length T) (str-char-at T 6) (str-indexof T "fox") (str-indexof T "cat"))
    (log (str-empty (str-char-at T 99)) (str-empty (str-char-at T -1)) (str-empty (str-emptystring)) (str-empty (str-space)))
    (log (str-substring T 0 5) (str-substring T 9 6) (str-substring T -4 2) (str-substring T 6 99))
    (log (str-replace "a.b.c" "." "--") (str-toupperlower T :upper) (str-toupperlower "FoX" :lower))
    (log (join "[" (str-trim "  a b ") "]" " kept "  "."))
    (log (str-beforeafter "apple" "pear" :before) (str-beforeafter "apple" "pear" :after))
    (log (length-list (str-split "a,,b," ",")) (length-list (str-split "abc" "")) (get-item (str-split-space T) 1))
    (comment-short "Lengths count UTF-16 units.")
    (log (str-length "型紙") (str-length "🦊") (str-indexof "🦊型紙" "紙") (str-char-at "型紙" 1))
    (log "<a href=\"x\">&amp;'</a>")))
