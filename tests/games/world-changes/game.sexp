;; Gravity, rotation and the simulated area, all changed by blocks.
(game World_Changes)
(actor Body)
(actor Wheel :fixedrot false :ignoreg true :inertia 2)
(scene Main :width 640
  (place Body 100 100) (place Body 350 100) (place Body 500 100)
  (place Wheel 0 0 :as Twisted) (place Wheel 40 0 :as Locked)
  (init
    (setgrav -80 0)
    (offscreen 0 0 0 100)
    (twist Twisted 2000)
    (toggle-rot Locked :disable)
    (twist Locked 2000)
    (log (grav-xy :x) (grav-xy :y)))
  (event-delay 0.1
    (actors-of-type3 Body (print (get-xy (actor-of-type) :x)))
    (log (roundnew :round (getangvel Twisted)) (getangvel Locked))))
