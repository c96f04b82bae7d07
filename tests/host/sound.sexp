(game Sound)
(sound Music :file "../../examples/platformer/resources/2" :stream true)
(sound Tone :seconds 0.24)
(scene Main
  (event-custom "music" (play-sound4 :loop Music))
  (event-custom "effect" (play-sound4 :play Tone))
  (event-custom "hum" (play-sound4 :loop Tone)))
