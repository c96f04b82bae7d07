class Main {
	static var shared = "field";

	public static function main() {
		var x = 1;
		{
			var x = "inner";
			trace(x);
		}
		trace(x);
		var x = x + 10;
		trace(x);
		trace(shared);
		var shared = "local";
		trace(shared, Main.shared);
		final limit = 3;
		var late:Int;
		if (limit > 2) late = 1 else late = 2;
		trace(late);
		var value = {
			var a = 2, b = 3;
			a * b;
		};
		trace(value);
		for (x in 0...2) trace(x);
		trace(x);
	}
}
