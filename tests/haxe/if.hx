class Main {
	static function grade(score:Int):String {
		if (score >= 90) return "A";
		else if (score >= 80) return "B";
		else if (score >= 70) {
			return "C";
		}
		return "F";
	}

	static function sign(n:Float) return if (n < 0) -1 else if (n > 0) 1 else 0;

	public static function main() {
		trace([for (score in [95, 85, 75, 5]) grade(score)].join(""));
		trace(sign(-2.5), sign(0), sign(3));
		var word = if (sign(1) > 0) {
			var stem = "po";
			stem + "sitive";
		} else "negative";
		trace(word);
		if (word == "") if (true) trace("no"); else trace("never");
		trace(1 + (if (word.length > 3) 10 else 20));
	}
}
