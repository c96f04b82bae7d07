(game Tile_Joins :physicsMode simple)
(include "../tile-joins.sexp")
