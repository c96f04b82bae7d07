;; Each kind of block, field and template that a blocks.xml can have.
(game Extended)
(extension toolbox "../../extensions/toolbox")
(extension absent)
(actor Box (animation Idle :size (8 8) :color "#ff0000")
  (init (tool-nudge self) (log "x" (get-xy self :x)))
  (event-tool-later 25 :body (log "later" (get-xy self :x))))
(scene Main
  (place Box 10 10)
  (var Total number 4)
  (init
    (tool-say 123 (tool-count))
    (log (tool-pick 0 "3" 4) (tool-pick 1 3 (+ 2 2)) (tool-less 1 7.9))
    (log (tool-square (+ 1 2)) (tool-square (tool-count)))
    (log (tool-label 1 7) (tool-pair "01x" true))
    (tool-double 'Total)
    (tool-remember "_Total + 1")
    (tool-letters "ab" :body
      (set Total (+ Total 1))
      (log (tool-letter) Total (tool-remembered)))
    (repeat 4
      (tool-unless (< (loopindex) 2) :body (break))
      (log "turn" (loopindex)))
    (print (code-short "Toolbox.units() + ' ' + new shapes.Square(5).area()"))
    (print (code-short "Camera.owner")))
  (event-tool-said :body (print "heard"))
  (event-delay 0.01 (tool-say "hello" "")))
