;; Red is tinted wholly blue, which the inversion turns yellow.
(game Shaders :width 32 :height 32)
(scene Main
  (color "#ff0000")
  (init (custom-code "
    var tint:TintShader = new TintShader(Utils.getColorRGB(0, 0, 255));
    tint.combine(CSBShader.create()).combine(new InvertShader()).enable();")))
