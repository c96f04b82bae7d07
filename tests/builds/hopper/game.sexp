;; Its blocks and the Haxe beside this file mean the same.
(game Hopper)
(control jump SPACE)
(global Hops number 0)
(collides Actors Tiles)
(tileset Ground (tile "#"))
(behavior Hop
  (var Force number 10)
  (var Key control)
  (var Label text "hop")
  (define Twice ((N number)) :return number :global true (return (* N 2)))
  (init (do-on-platform 2 (set Hops 100)))
  (step
    (if (keystate :pressed Key)
      (set-dxy self :y (- 0 Force))
      (set Hops (+ Hops 1))
      (dolater 0.1 (log Label (Twice Force) (get-xy self :y))))))
(actor Frog (use Hop :Key jump :Force 12.5))
(scene Main :gravy 85
  (tiles "" "" "" "######")
  (place Frog 4 10)
  (place Frog 50 10 (use Hop :Key jump :Label "own")))
