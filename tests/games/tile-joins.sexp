;; A box slides along 200 tiles of floor, ceiling and wall, each way, pressed against them. It must
;; keep its speed and touch nothing sideways. The second scene's tiles are set in play, and the
;; third's too, with continuous collision on. At its odd speed it meets the joins at every distance.
(collides Actors Tiles)
(tileset Ground (tile "#"))
(global Round number 0)
(actor Box :fric 0 (animation Idle :size (12 12))
  (var Axis number 0) (var Speed number 0) (var Press number 0)
  (var Faults number 0) (var Touches number 0) (var Start number 0)
  (define Place () :return number (return (+ (* (- 1 Axis) (get-xy self :x)) (* Axis (get-xy self :y)))))
  (define Go ((Along number) (Towards number) (Against number))
    (set Axis Along) (set Speed (* Towards 58.37)) (set Press (* Against 3)) (set Start (Place self))
    (if (= Along 0) (set-dxy self :x Speed))
    (else (set-dxy self :y Speed)))
  (init (ignore-screen-tolerance self))
  (step
    (if (= Axis 0)
      (if (> (abs (- (get-dxy self :x) Speed)) 0.000001) (set Faults (+ Faults 1)))
      (set-dxy self :y Press))
    (else
      (if (> (abs (- (get-dxy self :y) Speed)) 0.000001) (set Faults (+ Faults 1)))
      (set-dxy self :x Press)))
  (collide
    (set Touches (+ Touches 1))
    (if (and (= Axis 0) (or (collision-left 0 0) (collision-right 0 0))) (set Faults (+ Faults 1)))
    (if (and (= Axis 1) (or (collision-top 0 0) (collision-bottom 0 0))) (set Faults (+ Faults 1))))
  (event-delay 5.4
    (log "went" (- (Place self) Start) "faults" Faults "touching" (> Touches 500))))
(behavior Course :type scene
  (define Start ((X number) (Y number) (Along number) (Towards number) (Against number))
    (create-actor3 Box X Y 0)
    (Go last-created Along Towards Against))
  (init
    (set Round (+ Round 1))
    (if (> Round 1)
      (repeat 200
        (set-tile-at 2 (+ 4 (loopindex)) 0 'Ground 0)
        (set-tile-at (+ 4 (loopindex)) 2 0 'Ground 0)))
    (Start 70 20 0 1 1) (Start 3240 20 0 -1 1) (Start 70 48 0 1 -1) (Start 3240 48 0 -1 -1)
    (Start 20 70 1 1 1) (Start 20 3240 1 -1 1) (Start 48 70 1 1 -1) (Start 48 3240 1 -1 -1)
    (if (= Round 3) (bullet-mode last-created)))
  (event-delay 5.45 (scene-change-new Empty :fade 0 :fade 0)))
(scene Authored :width 3300 :height 3300 (use Course)
  (tiles "" ""
    "    ########################################################################################################################################################################################################"
    ""
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #" "  #"
    "  #" "  #" "  #" "  #"))
(scene Empty :width 3300 :height 3300 (use Course))
