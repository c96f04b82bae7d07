;; ActionScript's own forms, as the games of the Flash era have them.
(game ActionScript)
(scene Main
  (init
    (code-long "import flash.geom.Point
var whole:int = 7 / 2, unset:uint
const names:Array = new Array()
names.push('a'); names.push('b')
trace(whole, unset, int(-2.5), Number('1.5') + 1, String(4) + 1, names as Array, whole === 3, names instanceof Array)")
    (code-long "var seen:String = '';
for (var i:int = 0, j:int = 10; i < 5; i++, j--) {
  if (i == 1) continue;
  if (i == 4) break;
  seen += i + '' + j + ' ';
}
for (i = 0; i < 2; ++i);
for each (var name:* in names) seen += name;
for (var index in names) seen += index;
trace(seen, i, j);")
    (code-long "function sort(n:int):String {
  var text:String = '';
  switch (n) {
    case 0:
    case 1: text = 'low'; break;
    default: return 'other';
    case whole: { if (unset == 0) break; text = 'never'; break; }
    case 9:
  }
  return text + '.';
}
trace(sort(0), sort(1), sort(2), sort(3), sort(9));
for (i = 0; i < 3; i++) switch (i) { case 0: break; case 1: continue; default: trace('turn', i); }")
    ;; Within a loop, and with no sign of ActionScript, `break` is Haxe's.
    (repeat 3
      (code-long "switch (index0) { case 1: break; default: }")
      (print "once"))))
