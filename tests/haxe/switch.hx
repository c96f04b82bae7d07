class Main {
	static inline var TOP = 9;

	static function size(n:Int):String {
		return switch (n) {
			case 0: "none";
			case 1, 2: "few";
			case 3 | 4: "some";
			case -1: "debt";
			case TOP: "top";
			case big if (big > 100): "lots " + big;
			case _ if (n % 2 == 0): "even";
			default: "odd";
		}
	}

	static function once():String {
		trace("evaluated");
		return "b";
	}

	public static function main() {
		trace([for (n in [0, 2, 4, -1, 9, 101, 6, 7]) size(n)].join(" "));
		switch once() {
			case "a":
				trace("A");
			case "b":
				trace("B");
				trace("and no more");
			case "c":
				trace("C");
		}
		switch (1) {
			case 1:
			case 2: trace("cases do not run on");
		}
		for (i in 0...5) {
			switch (i) {
				case 1: continue;
				case 3: break;
				default:
			}
			trace(i);
		}
		var nothing:String = null;
		trace(switch (nothing) {
			case null: "null";
			case var other: other;
		});
		trace(switch (2.5 > 1) {
			case true: 1.5;
			case false: 0;
		});
	}
}
