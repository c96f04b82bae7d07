class Main {
	public static function main() {
		trace([for (i in 0...5) i * i]);
		trace([for (i in 0...10) if (i % 3 == 0) i]);
		trace([for (i in 0...4) if (i < 2) "low" else "high"]);
		trace([for (x in 1...3) for (y in 1...3) x * 10 + y]);
		trace([for (y in 0...2) [for (x in 0...3) x + y]]);
		var n = 1;
		trace([while (n < 20) n *= 2]);
		trace([
			for (word in ["a", "bb"]) {
				var size = word.length;
				word + size;
			}
		]);
		var sizes = [for (word in ["one", "three"]) word => word.length];
		trace(sizes["one"], sizes["three"]);
		var flipped = [for (word => size in sizes) if (size > 3) size => word];
		trace(flipped[5], flipped.exists(3));
		trace([for (i in 0...0) i].length);
	}
}
