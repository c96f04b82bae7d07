class Main {
	static var seed = 12345;

	static function next():Int {
		seed ^= seed << 13;
		seed ^= seed >>> 17;
		seed ^= seed << 5;
		return seed;
	}

	public static function main() {
		trace(next(), next(), next() & 0xFF);
		var hash = 5381;
		for (at in 0...8) hash = ((hash << 5) + hash + "katagami".charCodeAt(at)) & 0xFFFFFF;
		trace(hash, StringTools.hex(hash, 8), Std.int(7 / 2) * 2 + 7 % 2, Math.floor(-7 / 2));
	}
}
