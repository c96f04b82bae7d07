;; Stencyl writes plus as Haxe's +, which joins once either side is text.
(game Plus_Joins_Text)
(scene Main
  (init (log (+ (tostring 1) (+ (tostring "/") (tostring 3))) (+ (+ 1 2) (join 4 5)) (+ 1 2))))
