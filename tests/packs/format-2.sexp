;; What `format-2.pack` was made from: an extension, and code in each place where it can stand.
(game Typed :width 160 :height 96)
(extension toolbox "../extensions/toolbox")
(extra "prices.csv")
(code-file "Purse.hx")
(behavior Till :type scene :class Till (var coins number 1))
(scene Main
  (use Till :coins 12)
  (init
    (tool-say 1 "")
    (print (code-short "Toolbox.units() + ' ' + new shapes.Square(5).area()")))
  (event-delay 0.02 (custom-code "trace('left ' + Purse.buy());")))
