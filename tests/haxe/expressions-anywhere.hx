class Main {
	static function noted<T>(value:T):T {
		trace("noted " + value);
		return value;
	}

	static function early(n:Int) {
		var half = if (n % 2 == 0) n >> 1 else return "odd";
		var checked = half > 0 ? half : throw "not positive";
		return "half " + checked;
	}

	public static function main() {
		trace(early(4), early(3), try early(0) catch (e:String) e);
		trace([1, switch (2) {
			case 2: 20;
			default: 0;
		}, try Std.parseInt("3") catch (e:Dynamic) 0, {var t = 2; t * t;}]);
		var kept = [];
		for (i in 0...5) kept.push(if (i == 1) continue else if (i == 3) break else i);
		trace(kept);
		var n = 0;
		while ({n++; n < 3;}) trace(n);
		var line:String, lines = ["x", "y"];
		while ((line = lines.shift()) != null) trace(line);
		trace(noted(1) + ({noted(2); 5;}) * noted(3));
		trace([for (i in 0...6) {
			if (i == 1) continue;
			if (i == 4) break;
			i;
		}]);
		trace([for (i in 0...3) switch (i) {
			case 0: "zero";
			case _: "more";
		}]);
		var flag = !(n > 2) == false && !false;
		trace(flag, -n % 2, -(n - 5), !flag ? 1 : 2, n > 1 ? n > 2 ? "a" : "b" : "c", "n" + -n, 5 - -n, 2 * -n);
		trace(0 * -1 == 0, Std.int(-0.5), Math.round(-0.2) + 0, 7 % 0.5, 1 / 2 * 2);
	}
}
