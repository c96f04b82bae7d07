;; Where Haxe's library meets the engine: the clock, the generator, and the maps of blocks.
(game Library)
(global Scores map)
(global Names map)
(scene First
  (init
    ;; PCG32's first two draws from the seed 0.
    (code-long "trace(Std.int(Math.random() * 1000), Std.random(1000));")
    (code-long "var timer = new haxe.Timer(25);
timer.run = () -> trace('timer', haxe.Timer.stamp(), Date.now().getTime() % 1000, Date.now());
haxe.Timer.delay(timer.stop, 80);
haxe.Timer.delay(() -> throw 'only this timer fails', 30);")
    (set-map Names "7" "text")
    (code-long "setGameAttribute('Scores', [7 => 'seven']); trace(getGameAttribute('Names')[7]);")
    (set-map Scores "8" "eight")
    (log (key-value Scores "7") (code-short "[for (key in getGameAttribute('Scores').keys()) key + 1]"))
    ;; Haxe 4.3's operators.
    (code-long "var none = null, some = {word: 'a'};
none ??= some;
trace(none?.word, some.other?.length, some.other ?? 'else', 1_000 + 0b11);"))
  (event-delay 0.01
    (pause-unpause :pause)
    (scene-change-color Second :fade 0 (color "#000000") :fade 0 (color "#000000"))))
(scene Second (init (print "second")))
