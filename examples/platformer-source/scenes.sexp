;; The tiles, the backgrounds and the four scenes.

(tileset Ground :image "tiles" :size (32 32)
  (tile "[" :cell 8) (tile "=" :cell 14) (tile "]" :cell 15)
  (tile "{" :cell 16) (tile "#" :cell 18) (tile "}" :cell 23)
  (tile "1" :cell 1 :collision Tri_30R) (tile "2" :cell 2 :collision Tri_30-2R)
  (tile "3" :cell 4 :collision Tri_30-2L) (tile "4" :cell 5 :collision Tri_30L)
  (tile "5" :cell 9) (tile "6" :cell 13)
  (tile "<" :cell 24 :collision Rect_Up) (tile "-" :cell 25 :collision Rect_Up)
  (tile ">" :cell 26 :collision Rect_Up))

(mark "F" Fox) (mark "r" Resting_Fox) (mark "c" Crab) (mark "f" Carp) (mark "o" Blossom)
(mark "b" Boat) (mark "G" Gate)

(background Day :image "day")
(background Night :image "night")
(background Mist :image "mist" :repeats true :dx -0.6 :xpf 0.12)
(background Islands :image "islands" :repeats true :xpf 0.3)
(background Far_Waves :image "far-waves" :repeats true :dx -0.8 :xpf 0.5)
(background Night_Islands :image "night-islands" :repeats true :xpf 0.3)
(background Night_Waves :image "night-waves" :repeats true :dx -0.8 :xpf 0.5)
(background Near_Waves :image "near-waves" :repeats true :dx 1.2 :xpf 1.25)

(scene Title :tilew 32 :tileh 32
  (gradient "#f9f1dc" "#f3c58f")
  (backdrop Day) (backdrop Mist :opacity 85) (backdrop Islands) (backdrop Far_Waves)
  (layer Land
    (place Sheet 12 12) (place Lantern 262 208)
    (tiles
      ""
      ""
      ""
      ""
      ""
      ""
      "   r"
      " 12==34     G"
      "[5####6=======]"
      "{#############}"))
  (backdrop Near_Waves)
  (use Card :Heading "PAPER FOX" :Prompt "TAP OR PRESS ENTER" :Next Shore)
  (init
    (load-game)
    (set Score 0)
    (play-sound-channel :loop Music 0)))

(scene Shore :tilew 32 :tileh 32 :gravy 130
  (gradient "#f9f1dc" "#f3c58f")
  (backdrop Day) (backdrop Mist :opacity 85) (backdrop Islands) (backdrop Far_Waves)
  (layer Scenery
    (place Bamboo 4 152) (place Lantern 174 208) (place Bamboo 1094 152) (place Lantern 1428 176)
    (place Bamboo 1558 152) (place Lantern 1968 208) (place Bamboo 2118 152))
  (layer Land
    (tiles
      ""
      ""
      ""
      "                              ooo"
      "                              <->      o      oo      oooo"
      "         ooo        oo    ooo"
      "                          <->              o           c"
      "  F o  12===34  c               c        [===]      12====34    G"
      "[======5#####6=====]  [==============]   {###}  [===5######6=======]"
      "{##################}  {##############} f {###}  {##################}"))
  (backdrop Near_Waves)
  (outline 0 -320 0 320) (outline 2176 -320 2176 320)
  (use Level :Caption "1 - THE SHORE" :Next Night_Sea))

(scene Night_Sea :tilew 32 :tileh 32 :gravy 130
  (gradient "#111a36" "#33508a")
  (backdrop Night) (backdrop Mist :opacity 14) (backdrop Night_Islands) (backdrop Night_Waves)
  (layer Scenery
    (place Lantern 14 176) (place Bamboo 236 120) (place Lantern 636 176) (place Lantern 940 208)
    (place Bamboo 1256 152) (place Lantern 2100 176) (place Bamboo 2246 120))
  (layer Land
    (tiles
      ""
      ""
      "                                                   oo"
      "                                                   <>"
      "                ooo              oooo          ooo         o"
      "                                           o   <->"
      "  F  oo          c     o o o      c       <->          c       oo   G"
      "[========]   [======]          12====34             [====]   [=========]"
      "{########}   {######}   b    [=5######6=]           {####}   {#########}"
      "{########} f {######}        {##########}     f     {####} f {#########}"))
  (backdrop Near_Waves)
  (outline 0 -320 0 320) (outline 2304 -320 2304 320)
  (use Level :Caption "2 - THE NIGHT SEA" :Next Home))

(scene Home :tilew 32 :tileh 32
  (gradient "#111a36" "#33508a")
  (backdrop Night) (backdrop Mist :opacity 14) (backdrop Night_Islands) (backdrop Night_Waves)
  (layer Land
    (place Sheet 12 12) (place Lantern 262 208)
    (tiles
      ""
      ""
      ""
      ""
      ""
      ""
      "   r"
      " 12==34     G"
      "[5####6=======]"
      "{#############}"))
  (backdrop Near_Waves)
  (use Card :Heading "HOME!" :Prompt "TAP OR PRESS ENTER" :Next Title))
