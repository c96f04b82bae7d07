import haxe.Int32;

class Main {
	static var seed:Int32 = 12345;

	static function next():Int {
		seed = seed * 1103515245 + 12345;
		return (seed >> 16) & 0x7fff;
	}

	public static function main() {
		trace(next(), next(), next(), seed);
		var hash:Int32 = -2128831035;
		for (index in 0...5) {
			hash ^= "paper".charCodeAt(index);
			hash *= 16777619;
		}
		var most:Int32 = 2147483647;
		trace(hash, most + 1, -most - 2, 2 * most, most / 2, most * 0.5, most + 0.5, most > 0, (most ^ 1) * most, 5 - most, "is " + most);
	}
}
