;; Along an odd side a scene's region lies half a pixel further on. The steps are Stencyl 4.1's.
(game Odd_Regions)
(collides Actors Tiles)
(actor Walker (init (set-dxy self :x 10)))
(actor Faller (init (set-dxy self :y 10)) (collide (log "lands at" (get-xy self :x)) (die self)))
(scene Main
  (region Even (box 20 0 4 16)) (region Odd (box 20 40 5 16))
  (terrain Thick (box 100 20 40 20)) (terrain Thin (box 200 20 40 19))
  (place Walker 0 0) (place Walker 0 40) (place Faller 110 0) (place Faller 210 0)
  (event-type-region :enters Even Walker (print "enters the even one"))
  (event-type-region :exits Even Walker (print "exits the even one"))
  (event-type-region :enters Odd Walker (print "enters the odd one"))
  (event-type-region :exits Odd Walker (print "exits the odd one")))
