// Targets differ in whether a method equals itself.

class Door {
	public var state:Void->String;

	public function new() state = shut;

	public function shut() return "shut";

	public function open() return "open";

	public function toggle() state = state == shut ? open : shut;
}

class Main {
	static function first() return 1;

	static function second() return 2;

	public static function main() {
		var listeners = [first, second];
		trace(listeners[0] == first, listeners[0] == second, listeners.remove(first), listeners.length);
		var door = new Door();
		door.toggle();
		trace(door.state(), door.state == door.open, door.state == new Door().open);
		var made = [for (i in 0...2) () -> i];
		trace(made[0] == made[1], made.indexOf(made[1]));
	}
}
