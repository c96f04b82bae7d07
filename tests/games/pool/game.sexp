(game Pool)
(actor Shot :fixedrot false
  (var Age number 0)
  (init
    (log "created: age" Age "value" (actor-get-prop self "mark") "opacity" (get-opacity self) "angle" (getdir self))
    (set Age 5))
  (event-actor-create-kill :killed self (log "killed at" (get-xy self :x) (isalive self))))
(actor Rock)
(scene Main
  (var Old actor)
  (event-type-create-kill :created Shot (log "type created at" (get-xy (actor-created-killed) :x)))
  (event-type-create-kill :killed Shot (print "type killed"))
  (event-group-create-kill :killed Actors (print "group killed"))
  (event-delay 0.01
    (create-actor3 Shot 10.75 0 :front)
    (set Old last-created)
    (actor-set-prop Old "mark" 1)
    (set-opacity Old 50)
    (setangle Old 90)
    (create-actor3 Shot 40 0 :front))
  (event-delay 0.02
    (recycle Old)
    (log (isalive Old) (> (get-xy Old :x) 999000))
    (die Old)
    (create-actor3 Rock 70 0 :front))
  (event-delay 0.03
    (create-recycled-actor Shot 100.75 0 :front)
    (log "same actor:" (= Old (actor last-created)) (isalive Old))))
