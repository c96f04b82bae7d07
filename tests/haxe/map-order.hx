// Targets differ in the order of a map's keys, and in how they print a map.

class Main {
	public static function main() {
		var names = ["z" => 1, "10" => 2, "a" => 3, "2" => 4];
		trace([for (key in names.keys()) key]);
		var numbers = [5 => "a", -1 => "b", 2 => "c"];
		trace([for (key => value in numbers) key + value], numbers);
	}
}
