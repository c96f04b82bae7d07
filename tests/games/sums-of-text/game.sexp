(game Sums_Of_Text)
(scene Main
  (var Wave number 2)
  (init
    (print (plus (tostring Wave) (plus (tostring "/") 5)))
    (print (plus 1 (plus Wave (tostring 3))))
    (print (plus (plus 1 Wave) (tostring 3)))))
