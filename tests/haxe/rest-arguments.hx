class Main {
	static function sum(label:String, ...numbers:Int) {
		var total = 0;
		for (n in numbers) total += n;
		return label + total + " of " + numbers.length;
	}

	public static function main() {
		trace(sum("a"), sum("b", 1), sum("c", 1, 2, 3));
	}
}
