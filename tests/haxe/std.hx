class Main {
	public static function main() {
		trace(Std.int(3.9), Std.int(-3.9), Std.string(12), Std.string(1.5), Std.string(null), Std.string(true), Std.string([[1], []]));
		trace([for (text in ["42", "-7", " 8", "3.9", "12px", "0x1F", "-0x10", "007", "x", ""]) Std.string(Std.parseInt(text))].join(" "));
		trace(Std.parseInt("x") == null, Std.parseInt(null), Std.parseInt("4") + 1);
		trace(Std.parseFloat("2.5"), Std.parseFloat("-1e2"), Std.parseFloat("3.5kg"), Math.isNaN(Std.parseFloat("x")));
		var seen = [for (i in 0...3) false];
		for (i in 0...200) seen[Std.random(3)] = true;
		trace(seen, Std.random(1), Std.random(0));
		trace(["1", "2"].map(Std.parseInt), [1.5, 2.5].map(Std.int), [1, 2].map(Std.string).join("+"));
	}
}
