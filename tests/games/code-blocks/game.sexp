;; Code among blocks: what it sees, and variables and braces that span blocks.
(game Code_Blocks)
(global Score number 5)
(code-file "Tally.hx")
(behavior Helper
  (var Speed number 3)
  (event-custom-import (code-long "import haxe.ds.StringMap; using StringTools;"))
  (event-custom-code
    (code-long "var calls:Int = 10; static var made = 0;")
    (code-long "function noted(what:String):Int {")
    (log "noted" (code-short "what.trim()"))
    (code-long "return ++calls; }"))
  (define twice ((Amount number)) :return number
    (custom-code "var sum = __Amount * 2;")
    (return (code-short "sum + _Speed")))
  (define shout_it ((Words text)) :global true :return text
    (custom-code "return __Words.toUpperCase();"))
  (event-custom "ping" (log "ping" Speed))
  (init
    (custom-code "made++; _Speed += 1;")
    (log "made" (code-short "made") (code-short "noted(' a ')") (code-short "actor.getX()"))
    (custom-code "_customEvent_ping();")
    (log "block" (code-short "_customBlock_twice(4)") (twice self 1))))
(behavior Spare (event-custom-code (code-long "public static var notes = ['a' => 1];")))
(actor Thing (animation Idle) (use Helper))
(scene Main
  (var Names list ("a,b" "c"))
  (var Seen list ("a" "b"))
  (place Thing 10 0)
  (place Thing 20 0)
  (event-delay 0.01
    (custom-code "var total = 0; for (n in 1...4) {")
    (log "turn" (code-short "n"))
    (custom-code "total += n; }")
    (if (> (code-short "total") 10) (log "never"))
    (custom-code "else trace('total $total');")
    (custom-code "if (total == 0) trace('never');")
    (else (log "otherwise")))
  (event-delay 0.02
    (for-each Names (log (code-short "item.split(',').length")))
    (repeat 2 (repeat 2 (custom-code "if (index0 != index1) trace(index0, index1);")))
    (actors-on-screen (log (code-short "actorOnScreen.getValue('Helper', 'calls')"))))
  (event-delay 0.03
    (custom-code "var shared = 1;")
    (dolater 0.01 (custom-code "shared *= 7;"))
    (dolater 0.02 (log "shared" (code-short "shared")))
    (custom-code "shared++;")
    (do-on-platform 0 (custom-code "this is no code")))
  (event-delay 0.04
    (log "spare" (code-short "Design_1_1_Spare.notes['a']"))
    (periodic 0.01 (log "once") (custom-code "timeTask.repeats = false;")))
  (step (custom-code "if (_Seen.length == 2) { _Seen.push([1]); trace(elapsedTime); }"))
  (draw (custom-code "if (_Seen.length == 3) trace(x + y, _Seen[1] + _Seen[2], _Seen.push(0));"))
  (event-delay 0.06
    (log (code-short "scripts.Design_0_0_Helper._customBlock_shoutit('hi')"))
    (custom-code "setGameAttribute('Score', getGameAttribute('Score') + Tally.next() + Tally.next());")
    (log "score" Score)
    (custom-code "var gaps = new haxe.ds.Vector<Int>(2); trace('gap', gaps[0] == 0, gaps[1] == null);")
    (print (join "as text " (code-short "haxe.ds.Option.Some([1])")))
    (custom-code "var none:Actor = null; try none.getX() catch (e:Dynamic) trace('caught');")
    (custom-code "Tally.fail();")
    (log "never")))
