;; Only the box around the ball's shape is drawn, 5 pixels wide.
(game Debug_Drawing :width 64 :height 64)
(actor Ball (animation Idle :size (32 32) :color "#444444" (circle 16 16 16)))
(scene Main
  (color "#000000")
  (place Ball 16 16)
  (init (custom-code "
    enableDebugDrawing();
    Engine.debugDrawer.setFlags(B2DebugDraw.e_shapeBit | B2DebugDraw.e_aabbBit);
    Engine.debugDrawer.clearFlags(B2DebugDraw.e_shapeBit);
    Engine.debugDrawer.setLineThickness(5);
    trace(Engine.DEBUG_DRAW, Engine.debugDrawer.getFlags());")))
