;; No call of Haxe's library runs away. Each of these ends its own event, or is caught.
(game Limits)
(scene Main
  (event-delay 0.01 (code-long "[].resize(0x7FFFFFFF);"))
  (event-delay 0.01 (code-long "var loop:Dynamic = {}; loop.self = loop; try haxe.Json.stringify(loop) catch (e:String) trace(e);"))
  (event-delay 0.01 (code-long "try haxe.Json.parse(StringTools.lpad('', '[', 1000)) catch (e:Dynamic) trace('too deep');"))
  (event-delay 0.01 (code-long "trace(~/^(a+)+$/.match(StringTools.lpad('!', 'a', 500)));"))
  (event-delay 0.01 (code-long "try new EReg('(a{999}){999}', '').match('') catch (e:Dynamic) trace('too large');"))
  (event-delay 0.01 (code-long "try new Date(100000, 0, 1, 0, 0, 0) catch (e:String) trace(e);"))
  (event-delay 0.01 (code-long "trace(Date.fromTime(Math.NaN), Date.fromTime(-1), [3, 1, 2].slice(-0x7FFFFFFF, 0x7FFFFFFF), 'é'.indexOf('', 9));"))
  (event-delay 0.01 (code-long "var list = [3, 1, 2]; list.sort((a, b) -> { list.pop(); Math.NaN; }); trace(list);"))
  (event-delay 0.01 (code-long "trace(~/a(?=b)/.match('ab'));")))
