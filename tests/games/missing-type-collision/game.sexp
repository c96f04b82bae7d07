;; Stencyl compares the type with the other's, and terrain has none: a missing type matches it alone.
(game Missing_Type)
(collides Actors Tiles Actors)
(tileset Ground (tile "#"))
(actor Crate
  (var No_Type actortype)
  (event-collide-actortotype self No_Type (log "hit at" (get-xy self :x)) (die self)))
(scene Main :gravy 85
  (tiles "" "#")
  (place Crate 0 0)
  (place Crate 100 0)
  (place Crate 108 0))
