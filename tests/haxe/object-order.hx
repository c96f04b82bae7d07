// Targets differ in the order of an object's fields.

class Save {
	public var level:Int;
	public var name:String;

	public function new() {
		level = 2;
		name = "x";
	}
}

class Main {
	public static function main() {
		var object = {z: 1, a: "two", m: [3]};
		trace(haxe.Json.stringify(object), Reflect.fields(object), Reflect.fields(haxe.Json.parse('{"b": 1, "a": 2}')));
		trace(haxe.Json.stringify(new Save()), haxe.Json.stringify({f: () -> 1, n: 1}));
	}
}
