class Item {}

class Box<T> {
	public function new(content:T) {}

	public function pass<T>(value:T):T return value;
}

class Main {
	static function same<Item>(value:Item):Item return value;

	public static function main() trace(new Box<Int>(1).pass("a") + 1, same("abc").length);
}
