;; Something of every kind that a build holds.
(game Sampler :all-scales true :width 64 :height 48 :pixelsnap true :antialias false
  :scaleModeAndroid letterbox :scaleModeIOS fill :desktopScale "2x" :disableBackButton true)
(control jump SPACE Z)
(control pick 7 ENTER)
(group Coins)
(collides Players Tiles Coins)
(global Score number 0.1)
(global Motto text "<a & \"b\">\n\tü")
(global Won boolean true)
(global Bag list (1.5 "two"))
(global Empty list)
(global Prices map ((key 3) (map "none")))

(actor Hero :gid Players :mass 2.5 :inertia 3 :fric 0.3 :rest 0.4 :ldamp 0.5 :adamp 0.6
  :continuous true :pausable false
  (animation Run :size (8 6) :color ("#ff0000" "#00ff00") :durations (120 35) :originx 1 :sync true
    (box 0 1 8 5) (circle 4 3 2 :sensor true :gid Coins) (polygon 0 0 4 6 8 0))
  (use Walk :Speed 0.3 :Tint "#102030" :Drop Coin :Names ("x" 2)))
(actor Coin :bodytype kinematic :physicsMode simple (use Walk :off true))
(tileset Ground (tile "#" :data "rock")
  (tile "~" :collision -1 :color ("#0000ff" "#00ffff") :durations (100 200)))
(background Sky :size (8 8) :color "#336699" :repeats true :dx 1 :dy 2 :xpf 0.25 :ypf 0.5)
(sound Ding)
(sound Tune :stream true)
(font Small :size (4 6))
(atlas Later Tune)

(behavior Walk
  (var Speed number 0.1) (var Tint color "#aabbcc") (var Drop actortype) (var Key control "jump")
  (var Names list ("a")) (var Table map ((k 1))) (var Next scene End) (var Noise sound Ding)
  (var Seen boolean true :hidden true)
  (define Pace ((steps number)) (log steps))
  (init (log Speed)))

(scene Main :gravx 1.5 :gravy 85 :atlases (Later)
  (gradient "#112233" "#445566")
  (backdrop Sky :customScrollFactor true :scrollFactorX 0.5)
  (layer Floor :opacity 80 :blendMode screen :scrollFactorY 0.75 (tiles "" " ##~"))
  (layer Front
    (place Hero 3 4 :as First :a 30 :sx 2 :sy 0.5)
    (place Hero 20 4 :as Second (use Walk :Speed 7 :Table ((j "z")))))
  (region Pit (box 1 2 30 4))
  (region Pond (circle 20 20 5))
  (terrain Ramp (polygon 10 40 40 40 40 20) :group Coins)
  (hinge First :limit true :lower -1 :upper 2 :motor true :speed 3 :torque 4)
  (stick First Second :collide true)
  (slider Second :x 0.6 :y 0.8 :motor true :speed 5 :force 6))
(scene End (color "#778899"))
