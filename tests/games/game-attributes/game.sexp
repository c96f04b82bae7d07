(game Game_Attributes)
(global High_Score number 10)
(global Name text "fox")
(global Won boolean false)
(global Bag list ("key"))
(scene Main
  (init
    (set High_Score (+ High_Score 5))
    (set-game-att "Name" "crab")
    (set-game-att (join "Level " 2) 30)
    (set Won true)
    (add-list Bag "map")
    (log (get-game-att "High Score") Name (get-game-att "Level 2") (get-game-att "Level 3")))
  (event-delay 0.02
    (restore-game-attributes)
    (log High_Score Name Won (length-list Bag) (get-game-att "Level 2"))))
