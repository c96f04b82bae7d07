;; (operator TAG WORD): a shorter word for a block of two slots. It takes any number, from the left.
(operator plus +) (operator minus -) (operator times *) (operator div /) (operator mod %)
(operator eq =) (operator noteq !=) (operator less <) (operator lesseq <=) (operator more >)
(operator moreeq >=) (operator and and) (operator or or) (operator str-combine join)

;; (wraps N TAG ...): blocks whose body follows N slots.
(wraps 0 init step draw collide else save-game load-game collision-foreach actors-on-screen
  do-flash do-ios event-screen-fullscreen event-screen-screensize event-custom-code event-custom-import
  event-screen-gamescale event-mobile-ads-reward)
(wraps 1 if else-if while repeat repeatu dolater periodic for-each comment-wrapper do-on-platform
  actors-of-type3 actors-in-group actors-in-region addshape-polygon foreach-shape drawfill-poly
  image-wrapper visit-site event-custom receive-message event-delay event-periodic event-paused
  event-key-any-press-release event-mouse-press-release event-gamepad-any-press-release
  event-device-swipe event-device-multitouch event-focus-changed event-sound-finished
  event-channel-finished event-collide-actor image-url event-mobile-keyboard event-mobile-ads
  event-mobile-purchases event-mobile-gamecenter)
(wraps 2 for-each-map event-key-press-release event-mouse-enter-exit-actor
  event-mouse-enter-exit-region event-actor-create-kill event-type-create-kill
  event-group-create-kill event-collide-actortoactor event-collide-actortotype
  event-collide-actortogroup event-collide-typetotype event-collide-grouptogroup event-att-bool
  visit-site-post)
(wraps 3 event-actor-region event-type-region event-group-region event-actor-screen
  event-type-screen event-group-screen event-att-number event-att-equals)
(wraps 0 event-custom-import event-custom-block)
(wraps 1 event-collide-type event-collide-group)
(wraps 0 event-probe-created event-probe-position)
(wraps 1 event-probe-key)
(wraps 2 event-probe-region)

;; (shown NAME TAG): the name that the editor gives a new event.
(shown Created init) (shown Updating step) (shown Drawing draw) (shown Something_Else collide)

;; (choices (WORD ...) TAG ...): a dropdown of those blocks, in the editor's order.
(choices (pressed released moved dragged)
  event-key-press-release event-key-any-press-release event-mouse-press-release)
(choices (enters exits pressed dragged released)
  event-mouse-enter-exit-actor event-mouse-enter-exit-region)
(choices (enters exits) event-actor-region event-type-region event-group-region
  event-actor-screen event-type-screen event-group-screen)
(choices (scene screen) event-actor-screen event-type-screen event-group-screen)
(choices (created killed) event-actor-create-kill event-type-create-kill event-group-create-kill)
(choices (started dragged released) event-device-multitouch)
(choices (x y z) accelerometer)
(choices (id x y) mobile-multitouch)
(choices (up down left right) event-device-swipe swipe-detect)
(choices (lost gained) event-focus-changed)
(choices (paused unpaused) event-paused)
(choices (above below) event-att-number)
(choices (equal unequal) event-att-equals)
(choices (flash html5 desktop ios android web mobile windows mac linux) is-platform do-on-platform)

(choices (standard extended tablet) is-device)
(choices (standard extended six plus tablet x max xr) is-device2)
(choices (top bottom left right) safe-area-insets)
(choices (none full stretch letterbox fill fit-full) scalemode)

(choices (up down) incdec)
(choices (smaller larger) minmax)
(choices (round floor ceiling) roundnew)
(choices (degrees radians) to-degreesradians trig-master)
(choices (sin cos tan asin acos atan) trig-master)
(choices (ln exp) lnexp)
(choices (before after) str-beforeafter)
(choices (upper lower) str-toupperlower)
(choices (keys values) map-as-list for-each-map)
(choices (present absent) value)

(choices (x y x-center y-center screen-x screen-y) get-xy set-xy screen-xy get-region-pos get-dxy
  set-dxy grav-xy mousexy)
(choices (width height half-width half-height) get-wh screen-wh tile-wh get-region-size)
(choices (width height columns rows) scene-wh)
(choices (gently sharply) push-shove push-shove2)
(choices (enable disable) toggle-grav toggle-rot bullet-mode2 actor-enabledisable-snippet
  scene-enabledisable-snippet set-game-att-save)
(choices (friction bounciness mass angular-mass linear-damping angular-damping)
  set-fric-bounce get-fric-bounce)
(choices (sensor solid) group-setresponse shape-sensorsolid2 shape-sensorsolid)
(choices (always sometimes) ignore-screen-tolerance2)
(choices (show hide) toggle-image)
(choices (hide show) showhide-layer2 mousedisp)
(choices (backward forward to-back to-front) backforward)
(choices (down up to-bottom to-top) movewithinlayer)
(choices (by to) moveToBy spinToBy draw-transtoby)
(choices (in out) fadeInOut fade-sounds fade-sound-channel)
(choices (linear back-in back-in-out back-out elastic-in elastic-in-out elastic-out quad-in
  quad-in-out quad-out expo-in expo-in-out expo-out)
  moveToBy moveTo spinToBy fadeInOut fadeOut fadeTo scaleTo tween-number)
(choices (add alpha darken difference erase hardlight invert lighten multiply normal overlay screen
  subtract) set-blend-actor set-blend-layer2 image-draw)

(choices (front middle back) create-actor3 create-actor3-next create-recycled-actor)
(choices (id name) create-actor-on-layer setlayer2 actorswithinlayer2 set-tile-at2 tile-exists-at2
  tileID-at2 tileCollisionAt2 tileColID-at2 tilesetID-at2 remove-tile-at2 tile-data-at2 layer-exists
  set-bg-speed set-layer-scrollfactor showhide-layer2 fadeTo-layer2 layer-alpha set-blend-layer2
  remove-layer set-layer-order get-layer-order set-drawing-layer)
(choices (column row) tile-coord-at tile-position-for-collision)
(choices (fade blinds bubbles circle pixelize rectangle)
  scene-change-color scene-reload-color scene-change-new scene-reload-new)
(choices (crossfade up down left right) scene-change-through scene-reload-through)
(choices (pause unpause) pause-unpause pause-all-group)
(choices (load unload) load-unload-atlas)
(choices (left center right) label-align)
(choices (first second) collision-actorAB collision-isthisAB)

(choices (down pressed released over) keystate mousestate amousestate)
(choices (press release) simulate-key)
(wraps 1 event-device-touch) (wraps 2 event-device-touch-actor)
(choices (touched dragged released) event-device-touch event-device-touch-actor)
(choices (pressed released) event-gamepad-any-press-release)
(choices (outer inner) joystick-set-radius joystick-get-radius joystick-set-image joystick-set-alpha)
(choices (released pressed) joystick-set-alpha)
(choices (direction distance) joystick-get-distance-direction joystick-info)
(choices (x y width height) joystick-get-center joystick-get-touch-region-property joystick-set-xy)
(choices (first second both) joystick-show-hide joystick-set-xy joystick-set-style joystick-info)
(choices (enable disable) joystick-show-hide swipe-show-hide)
(choices (fixed following) joystick-set-style)
(choices (now pressed released) mousexy)
(choices (enter backspace delete shift control) keycode)

(choices (yes no) collision-top collision-left collision-bottom collision-right collision-type
  collision-type2 collision-tile collision-sensor collision-actor keydown2new keypress2 keyrelease2)
(choices (this other) collision-top collision-left collision-bottom collision-right collision-type2
  collision-shape-group2)
(choices (actor terrain tile sensor) collision-type collision-type2)
(choices (x y normal-x normal-y) collision-xynxy)

(choices (outline fill) drawfill-rect drawfill-roundrect drawfill-circle drawfill-poly)
(wraps 1 draw-shape)
(choices (outline fill) begin-drawfill-poly)
(choices (add alpha darken difference erase hardlight invert lighten multiply normal overlay screen
  subtract) set-blend set-blend-layer image-blend)
(choices (linear back-in back-in-out back-out elastic-in elastic-in-out elastic-out quad-in
  quad-in-out quad-out expo-in expo-in-out expo-out)
  fadeIn shader-tween image-tween-slide image-tween-spin image-tween-fade image-tween-scale)
(choices (grayscale invert sepia) shader-filters)
(choices (contrast saturation brightness) shader-csb)
(choices (enable disable) debug-draw image-autoscale)
(choices (smooth sharp) image-resize)
(choices (clear retain) image-mask)
(choices (front back) image-inst-actor image-inst-layer image-inst-layer2)
(choices (id name) image-inst-layer2 set-bg-image remove-bglayer)
(choices (backward forward to-back to-front) image-set-z-friendly)
(choices (by to) image-tween-slide image-tween-spin)
(choices (x y) image-set-props0)
(choices (direction) image-set-props1)
(choices (x-scale y-scale alpha) image-set-props2)
(choices (tiled once) create-bglayer-from-image)
(choices (hide show) showhide-layer)
(choices (horizontal vertical) image-flip)
(choices (x y direction width height x-scale y-scale alpha) image-get-props)
(choices (play loop) play-sound4 play-sound-channel)
(choices (stop pause resume) control-sound-channel)

(choices (hide show) show-hide-keyboard iad-show-hide)
(choices (typed done shown hidden) event-mobile-keyboard)
(choices (bottom top) admob-initialize admob-initialize2 admob-setbanner-position)
(choices (show hide) admob-show-hide-banner)
(choices (load show) admob-show-fullscreen admob-show-rewarded admob-show-rewardedinterstitial
  iad-load-show)
(choices (banner-opened banner-closed banner-loaded banner-failed banner-clicked
  opened closed loaded failed clicked) event-mobile-ads)
(choices (banner interstitial rewarded rewarded-interstitial) admob-ad-is-type)
(choices (buy use) iap-buy-use)
(choices (consumable lasting) iap-set-product-type)
(choices (title description price) iap-title-desc-price)
(choices (production sandbox) iap-validated)
(choices (ready bought failed restored cancelled described validated) event-mobile-purchases)
(choices (name id) gamecenter-id-name)
(choices (show reset) gamecenter-achievement-show-reset)
(choices (ready score achievement reset ready-failed score-failed achievement-failed reset-failed)
  event-mobile-gamecenter)
(choices (sign-in sign-out) gpg-initialize)
