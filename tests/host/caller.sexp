;; Calls an extension's native functions when custom events ask, and says what comes back.
(game Caller)
(extension org.example.gauge "../extensions/gauge")
(scene Main
  (event-custom "describe" (print (gauge-describe "fox" 2.9)))
  (event-custom "watch" (gauge-watch))
  (event-gauge 0 :body (log "high" (gauge-level)))
  (event-gauge 1 :body (log "low" (gauge-level))))
