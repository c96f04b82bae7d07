;; (element KIND TAG :attribute default ...): what the editor saves for each kind of thing.
;; A form's options replace these defaults by name.

(element game game
  :accelFramerate 0 :androidMinVersion 5 :androidTargetVersion 24 :antialias true :appType 0
  :atlasBindingDefault false :author "" :authorURL "" :autoRotate false :backgroundColor -16777216
  :barBackgroundColor -16777216 :barColor -1 :barHeight 8 :barLocation 0 :barOffsetX 0
  :barOffsetXPhone 0 :barOffsetXTablet 0 :barOffsetY 0 :barOffsetYPhone 0 :barOffsetYTablet 0
  :barScalePhone 1.0 :barScaleTablet 2.0 :barWidth 120 :bindAllAtlasesDefault false
  :borderColor -16777216 :borderThickness 2 :checksum none :cws-desc "" :cws-icon128 ""
  :cws-icon16 "" :cws-name "" :cws-version 1.0 :defaultFramerate 60 :defaultProjectScale "1x"
  :defaultSceneID 0 :desc "" :desktopScale "1x" :disableBackButton false :disposeImages false
  :forceHiResAssets false :format "4.1.0" :gameid -1 :haxeExtras "" :height 240
  :hxcppDebugLink false :hxcppDebugger false :iosLaunchBackground -16777216 :iosLaunchScaleMode 0
  :kit false :lockURL "" :maxScaleAndroid "4x" :maxScaleDesktop "4x" :maxScaleIOS "4x"
  :maxScaleWeb "4x" :multitouch true :openflExtras "" :orientation 1 :physicsMode 0
  :pixelsnap false :preloaderClass "com.stencyl.loader.StencylPreloader" :preloaderstyle 0
  :scaleModeAndroid 0 :scaleModeDesktop 0 :scaleModeIOS 0 :scaleModeWeb 0 :simulatorOS 0.0
  :simulatorTargetOS 0.0 :splashStyle 0 :startInFullScreenDesktop false :startInFullScreenWeb false
  :swfHeight 0 :swfWidth 0 :swfX 0 :swfY 0 :swfloc "" :telemetry false :webScale "1x" :width 320)
(element keys keys :androidAlias "" :androidCert "" :androidPassword "" :iosTeamID "" :p12 ""
  :p12pwd "" :prov-adhoc "" :prov-store "")
(element bundle bundle :id "org.example.game" :internalVersion 1 :version "1.0.0")
(element atlas atlas :allScenes true :desc "" :dirty true :id 0 :name "Main Atlas" :pvr false
  :resize 0 :target 0)

(element actor actor :adamp 0.0 :ascale true :atlasID 0 :bodytype 2 :continuous false :desc ""
  :fixedrot true :fric 0.2 :gid 3 :ignoreg false :inertia 1.0 :ldamp 0.0 :mass 1.0 :oid -1
  :pausable true :physicsMode 0 :rest 0.0 :shared false)
(element sprite sprite :atlasID 0 :default 0 :defaultAnimation 0 :desc "" :readable false
  :shared false)
(element animation anim :down 1 :loop true :originx 0 :originy 0 :sync false :version 2)
(element shape poly :density 0.1 :fric 0.2 :gid -1000 :rest 0.0 :sensor false)
(element tileset tileset :atlasID 0 :desc "" :oid -1 :readable false :shared false)
(element tile tile :collision 0 :data "" :order -1)
(element background background :atlasID 0 :desc "" :dx 0.0 :dy 0.0 :oid -1 :readable false
  :repeats false :resized false :shared false :xpf 1.0 :ypf 1.0)
(element sound music :atlasID 0 :desc "" :loop true :oid -1 :pan 0 :shared false :stream false
  :type mp3 :volume 1)
(element font font :alphabet "" :atlasID 0 :desc "" :height 0 :offsets "" :oid -1 :prerendered true
  :readable false :rowHeight 0 :shared false)
(element define custom-block :code "" :desc "" :global false :oid -1 :return void :shared false)

(element behavior snippet :attachedevent false :desc "" :description "" :design true :drawOrder 0
  :oid -1 :package scripts :shared false :type actor)
(element attribute attribute :desc "" :dropdown "" :hidden false)
(element event event :enabled true :repeats true)

(element scene scene :desc "" :format "4.1.0" :gravx 0.0 :gravy 0.0 :height 0 :revision ""
  :savecount 0 :tiled 1 :tileh 16 :tilew 16 :type standard :width 0)
(element layer layer :blendMode normal :color "0,0,255" :locked false :opacity 100
  :scrollFactorX 1.0 :scrollFactorY 1.0 :visible true)
(element backdrop background :blendMode normal :customScrollFactor false :locked false :opacity 100
  :scrollFactorX 1.0 :scrollFactorY 1.0 :visible true)
(element place actor :a 0.0 :sx 1.0 :sy 1.0)
(element region region :b 64 :g 64 :r 64)
(element terrain terrainRegion :b 64 :g 64 :group 1 :r 64)
(element hinge HINGE_JOINT :anchor1 center :anchor2 center :collide false :limit false :lower 0.0
  :motor false :speed 0.0 :torque 0.0 :upper 0.0)
(element stick STICK_JOINT :anchor1 center :anchor2 center :collide false :damping 0.0 :freq 0.0)
(element slider SLIDING_JOINT :anchor1 center :anchor2 center :collide false :force 0.0 :limit false
  :lower 0.0 :motor false :speed 0.0 :upper 0.0 :x 1.0 :y 0.0)

;; (values (WORD ...) ATTRIBUTE ...): words for the numbers from 0 that those attributes take.
(values (static kinematic dynamic) bodytype)
(values (box2d simple minimal) physicsMode)
(values (none full stretch letterbox fill fit-full)
  scaleModeAndroid scaleModeDesktop scaleModeIOS scaleModeWeb)

;; (key CODE NAME): Java's code for each key that is not a letter or a digit.
(key 8 BACKSPACE) (key 9 TAB) (key 10 ENTER) (key 16 SHIFT) (key 27 ESCAPE) (key 32 SPACE)
(key 37 LEFT) (key 38 UP) (key 39 RIGHT) (key 40 DOWN) (key 127 DELETE)

;; (tile-shape NAME x y ...): the editor's first tile shapes, by id from 0, in half tiles.
(tile-shape Square 0 0 0 2 2 2 2 0)
(tile-shape Rect_Up 0 0 0 1 2 1 2 0)
(tile-shape Rect_Down 0 1 0 2 2 2 2 1)
(tile-shape Rect_Left 0 0 0 2 1 2 1 0)
(tile-shape Rect_Right 1 0 1 2 2 2 2 0)
(tile-shape Tri_45R 0 0 0 2 2 2)
(tile-shape Tri_45L 2 0 0 2 2 2)
(tile-shape Tri_45R_Inv 0 0 0 2 2 0)
(tile-shape Tri_45L_Inv 0 0 2 2 2 0)
(tile-shape Tri_30R 0 2 2 2 2 1)
(tile-shape Tri_30L 0 1 0 2 2 2)
(tile-shape Tri_30-2R 0 1 0 2 2 2 2 0)
(tile-shape Tri_30-2L 0 0 0 2 2 2 2 1)

;; What an actor type that lists no animation gets.
(plain-animation (animation Idle))

