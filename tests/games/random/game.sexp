;; Each call takes one draw from PCG32, seeded with 0 on stream 54.
(game Random)
(scene Main
  (init
    (log (random))
    (log (randint 1 6) (randint 100 10) (randint -3.9 3.9))
    (log (randomfloat 5 15))))
