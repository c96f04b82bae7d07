(game Tile_Joins :physicsMode box2d)
(include "../tile-joins.sexp")
