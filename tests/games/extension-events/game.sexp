;; An extension's service and its event. It is for phones, so on a desktop its blocks do nothing.
(game Events)
(extension org.example.gauge "../../extensions/gauge")
(behavior Reader :type scene
  (event-periodic 0.02 (do-on-platform :mobile (code-long "org.example.Gauge.current.onLevel({level: 60});"))))
(actor Needle (animation Idle :size (8 8) :color "#ff0000")
  (var Nobody actor)
  (event-gauge 0 :body (print "needle") (set-xy Nobody :x 1)))
(scene Main
  (place Needle 0 0 :as First)
  (use Reader)
  (event-gauge 0 :body (log "main" (gauge-level)))
  (event-delay 0.03 (recycle First))
  (event-delay 0.05 (code-long "createRecycledActor(getActorTypeByName('Needle'), 0, 0, Script.FRONT);"))
  (event-delay 0.07 (code-long "switchScene(getIDForScene('Other'));")))
(scene Other
  (init
    (do-on-platform :mobile (print (code-short "org.example.Gauge.current.moments")))
    (log "described" (str-length (gauge-describe "a" 1)))))
