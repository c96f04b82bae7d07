;; It has no events: the game polls signed in, connecting, error and cancelled.
(game Play_Games)
(global Coins number 4)
(scene Main
  (var Last text "") (var Now text "")
  (init (repeat 2 (gpg-initialize :sign-in)))
  (step
    (set Now (join (gpg-connection 0) " " (gpg-connection 1) " " (gpg-connection 2) " " (gpg-connection 3)))
    (if (!= Now Last) (print Now))
    (set Last Now))
  (event-delay 0.03 (gpg-force-login2))
  (event-delay 0.05
    (gpg-submit-score "best" 12.9)
    (gpg-unlock-achievments "first")
    (repeat 2 (gpg-increment-achievments "many" 2))
    (gpg-update-event "jumps" 3)
    (gpg-show 0) (gpg-show 1) (gpg-show 2)
    (gpg-show-leaderboard "best")
    (gpg-show-saves-ui "Saves")
    (log "quests" (gpg-check-quests) (str-length (gpg-get-reward "quest")))
    (for-each (gpg-completed-quests) (log "a quest"))
    (save-game (gpg-save-cloud "mySave.sol" "slot" "Level 1"))
    (gpg-load-cloud "slot" "mySave"))
  (event-delay 0.08
    (load-game (log "coins" Coins))
    (gpg-initialize :sign-out)))
