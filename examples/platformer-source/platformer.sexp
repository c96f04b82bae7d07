;; Paper Fox. `cargo xtask example` turns this folder into the editor project beside it.
;; tests/README.md describes the notation.

(game Paper_Fox :width 480 :height 320 :all-scales true :bundle "org.example.paperfox"
  :desktopScale "2x" :scaleModeDesktop letterbox :scaleModeAndroid letterbox
  :scaleModeIOS letterbox :scaleModeWeb letterbox)

(control left LEFT A)
(control right RIGHT D)
(control jump SPACE UP W Z)
(control start ENTER SPACE)

(group Enemies)
(group Prizes)
(group Boats)
(collides Players Tiles Enemies Prizes Boats)

(global Score number 0)
(global Best number 0)

(font Small :file "small")
(font Large :file "large")

(sound Music :file "music" :stream true)
(sound Hop :file "jump")
(sound Chime :file "blossom")
(sound Thump :file "stomp")
(sound Yelp :file "hurt")
(sound Fanfare :file "gate")

(include "fox.sexp")
(include "things.sexp")
(include "interface.sexp")
(include "scenes.sexp")
