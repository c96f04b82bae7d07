package scripts;

class Tally {
	static var count = 100;

	public static function next():Int return count++;

	public static function fail() {
		throw "no more";
	}
}
