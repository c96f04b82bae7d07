;; What cannot run is reported where it stands, and only if the game can reach it.
(game Code_Problems)
(code-file "Tools.hx")
(scene Main
  (var Thing anything)
  (event-delay 0.01 (print "name") (custom-code "noSuchFunction();") (print "never"))
  (event-delay 0.02 (print "syntax") (custom-code "var = ;") (custom-code "FlxG.play(1);"))
  (event-delay 0.03 (print "member") (custom-code "getLastCreatedActor().fly();"))
  (event-delay 0.04 (print "untyped") (custom-code "_Thing.GetFixtureList();"))
  (event-delay 0.05 (print (code-short "Tools.fine()")) (custom-code "Tools.reached();"))
  (event-delay 0.06 (custom-code "while (true) try { while (true) {} } catch (e:Dynamic) {}"))
  (event-delay 0.07 (custom-code "function down(n) return down(n + 1); down(0);"))
  (event-delay 0.08 (custom-code "var s = 'x'; for (n in 0...22) s += s; while (s.indexOf('y') < 0) {}"))
  (event-delay 0.09 (custom-code "while (true) try [][100000000] = 1 catch (e:Dynamic) trace('never');")))
