;; Zoomed by 2, so the red square lies at 20 to 52. The anchored blue one stays at 100 to 116.
(game Display :width 160 :height 120)
(font Bars :size (8 12) :color "#00ff00")
(actor Red :bodytype static (animation Idle :color "#ff0000"))
(actor Blue :bodytype static (animation Idle :color "#0000ff")
  (event-mouse-enter-exit-actor self :pressed (print "pressed on the HUD")))
(scene Main
  (var Picture image)
  (color "#000000")
  (place Red 10 10) (place Blue 100 10 :as Badge)
  (init (anchor-screen Badge) (custom-code "
    _Picture = new BitmapData(8, 8, true, 0xffffff00);
    _Picture.fillRect(new Rectangle(4, 0, 4, 8), 0xff00ffff);
    _Picture.setPixel(0, 0, 0x123456);
    var copy = new BitmapData(4, 4, true, 0);
    copy.copyPixels(_Picture, new Rectangle(3, 0, 2, 2), new Point(1, 1));
    trace(_Picture.width, StringTools.hex(_Picture.getPixel32(0, 0)), [for (x in 0...4) StringTools.hex(copy.getPixel(x, 1))]);

    var shown = new BitmapWrapper(new Bitmap(_Picture)), hidden = new BitmapWrapper(new Bitmap(_Picture));
    attachImageToLayer(shown, engine.topLayer, 0, 40);
    attachImageToLayer(hidden, engine.topLayer, 60, 40);
    shown.x = 10;
    shown.scaleX = 2;
    shown.filters = [new ColorMatrixFilter([0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0])];
    hidden.visible = false;
    trace(shown.imgX, shown.width, shown.parent == engine.topLayer, shown.img.bitmapData == _Picture);

    var font:Font = Data.get().resourceMap.get('Bars');
    font.letterSpacing = 2;
    trace(font.font.getTextWidth('abc', font.letterSpacing) / Engine.SCALE, font.getHeight(), font.letterSpacing);

    var area = new Rectangle(0, 0, 10, 10).intersection(new Rectangle(5, 2, 10, 4));
    var matrix = new Matrix();
    matrix.rotate(Math.PI / 2);
    matrix.translate(10, 0);
    var back = matrix.invert().transformPoint(new Point(10, 3));
    trace(area, area.contains(9, 5), area.contains(10, 5), Point.distance(new Point(), new Point(3, 4)), Math.round(back.x));

    engine.setZoom(2);
    engine.moveCamera(0, 0);
    trace(getScreenWidth(), engine.root.scaleX, Universal.logicalWidth, Lib.current.stage.stageWidth);"))
  (draw (custom-code "
    g.drawImage(_Picture, 40, 40);
    g.fillColor = Utils.convertColor(Utils.getColorRGB(255, 255, 255));
    g.fillRect(60, 20, 4, 4);")))
