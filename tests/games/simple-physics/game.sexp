;; The whole game is simple: boxes, no mass, and every solid tile a full square.
(game Simple_Physics :physicsMode simple)
(collides Actors Tiles Actors)
(tileset Ground (tile "#") (tile "/" :collision Tri_45L))
(actor Faller)
(actor Glider :ignoreg true :mass 4 :ldamp 5)
(actor Wall :bodytype static (animation Idle :size (16 40)))
(actor Mote :physicsMode minimal (init (print "never")))
(scene Main :gravy 100
  (tiles "" "" "" "##/")
  (place Faller 0 10) (place Faller 32 10)
  (place Glider 100 60 :as Stopped) (place Wall 150 50)
  (place Glider 100 120 :as Pushed)
  (place Mote 100 60 :as Drifter)
  (init
    (set-dxy Stopped :x 33)
    (push-shove Pushed :sharply 1 0 10)
    (push-shove Pushed :gently 0 1 500)
    (set-dxy Drifter :x 20)))
