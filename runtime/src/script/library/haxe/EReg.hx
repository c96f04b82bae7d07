class EReg {
	var source:String;
	var isGlobal:Bool;
	var subject:String;
	// The last match: its start, its end, and the text of each group.
	var found:Array<Dynamic>;

	function new(pattern:String, flags:String) {
		source = flags + "/" + pattern;
		isGlobal = flags.indexOf("g") >= 0;
	}

	function match(text:String):Bool return matchSub(text, 0);
	function matchedLeft():String return subject.substring(0, last()[0]);
	function matchedRight():String return subject.substring(last()[1]);
	function matchedPos():Dynamic return {pos: last()[0], len: found[1] - found[0]};

	function matchSub(text:String, position:Int, length:Int = -1):Bool {
		subject = text;
		found = native.EReg.find(source, length < 0 ? text : text.substring(0, position + length), position);
		return found != null;
	}

	function matched(group:Int):Dynamic {
		if (group < 0 || group + 2 >= last().length) throw "the pattern has no group " + group;
		return found[group + 2];
	}

	function split(text:String):Array<String> {
		var parts:Array<String> = [];
		var rest:Int = 0;
		for (one in all(text)) {
			parts.push(text.substring(rest, one[0]));
			rest = one[1];
		}
		parts.push(text.substring(rest));
		return parts;
	}

	function replace(text:String, by:String):String return rewrite(text, one -> expand(by, one));

	function map(text:String, change:EReg->String):String {
		return rewrite(text, one -> {
			subject = text;
			found = one;
			return change(this);
		});
	}

	static function escape(text:String):String return new EReg("[.*+?^$(){}|[\\]\\\\]", "g").replace(text, "\\$&");

	private function last():Array<Dynamic> {
		if (found == null) throw "the pattern has matched nothing";
		return found;
	}

	// Every match if the pattern is global, and otherwise the first.
	private function all(text:String):Array<Array<Dynamic>> {
		var matches:Array<Array<Dynamic>> = [];
		var size = text.length;
		var from:Int = 0;
		while (from <= size) {
			var one:Array<Dynamic> = native.EReg.find(source, text, from);
			if (one == null) break;
			matches.push(one);
			if (!isGlobal) break;
			from = one[1];
			if (from == one[0]) from += 1;
		}
		return matches;
	}

	private function rewrite(text:String, change:Array<Dynamic>->String):String {
		var result = "";
		var rest:Int = 0;
		for (one in all(text)) {
			result += text.substring(rest, one[0]) + change(one);
			rest = one[1];
		}
		return result + text.substring(rest);
	}

	// Fills in `$1` to `$9`, `$&` and `$$`.
	private static function expand(by:String, one:Array<Dynamic>):String {
		var result = "";
		var rest = 0;
		var dollar = by.indexOf("$");
		while (dollar >= 0) {
			var mark = by.charAt(dollar + 1);
			var group = mark == "" ? -1 : "&123456789".indexOf(mark);
			result += by.substring(rest, dollar);
			if (group >= 0 && group + 2 < one.length) {
				if (one[group + 2] != null) result += one[group + 2];
				rest = dollar + 2;
			} else {
				result += "$";
				rest = dollar + (mark == "$" ? 2 : 1);
			}
			dollar = by.indexOf("$", rest);
		}
		return result + by.substring(rest);
	}
}
