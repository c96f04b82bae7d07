(game Tile_Collisions)
(collides Actors Tiles)
(tileset Ground :size (32 32) (tile "#") (tile "~" :data "lava"))
(actor Ball (animation Idle :size (32 32) (circle 16 16 16))
  (collide
    (log (collision-type2 :yes :this :tile) (collision-type2 :yes :this :actor) (collision-bottom :yes :this))
    (collision-foreach
      (log (collision-xynxy :x) (collision-xynxy :y) (abs (collision-xynxy :normal-y)) (tile-data-for-collision)
        (tile-position-for-collision :column) (tile-position-for-collision :row)))
    (die self)))
(actor Box :physicsMode simple (animation Idle :size (32 32))
  (collide
    (log "simple" (collision-type :yes :tile) (collision-type :yes :actor) (collision-bottom :yes :this) (get-xy self :y))
    (die self)))
(scene Main :gravy 85 :tilew 32 :tileh 32
  (tiles "" "" "" "" "##~#####")
  (place Ball 64 94)
  (place Box 176 94))
