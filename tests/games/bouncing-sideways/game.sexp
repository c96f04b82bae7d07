;; Bounciness that is set in play counts. The normal points from the wall to the ball.
(game Bouncing_Sideways)
(collides Actors Tiles)
(actor Ball (animation Idle (circle 8 8 8))
  (init (set-fric-bounce self :bounciness 0.5) (set-dxy self :x 40) (setdy self 3))
  (collide (collision-foreach (print (roundnew :round (collision-nx))))))
(scene Main
  (terrain Wall (box 100 0 20 200))
  (place Ball 74 50 :as A)
  (event-delay 0.01 (print (getdy A)))
  (event-delay 0.1 (print (roundnew :round (get-dxy A :x)))))
