// Targets differ in the brackets.
enum Loot { Gold(amount:Int); }

class Named {
	public function new() {}

	public function toString() return "named";
}

class Main {
	public static function main() {
		trace(["a" => new Named()], ["b" => Gold(2)], [1 => [Gold(3)]]);
	}
}
