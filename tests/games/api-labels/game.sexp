;; Stencyl numbers the sides left, right, centre. A letter is a bar of 6 in a cell of 8.
(game Aligned)
(font Bars :size (8 12) :color "#00ff00")
(actor Sign (animation Idle :color "#ff0000")
  (init (custom-code "
    Labels.create(actor);
    Labels.setFont(actor, getFont(0));
    Labels.setText(actor, 'a');
    Labels.enableTextWrap(actor, 64);
    Labels.setAlignment(actor, Std.int(actor.getY() / 20));")))
(scene Main (color "#000000") (place Sign 0 20) (place Sign 0 40) (place Sign 0 60))
