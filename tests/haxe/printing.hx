// Targets differ in how they print objects.

class Plain {
	public var n = 1;

	public function new() {}
}

class Main {
	public static function main() {
		trace({a: 1, b: "x"}, {});
		trace({outer: {inner: [1, {deep: true}]}});
		trace(new Plain());
		trace("sum " + [1, 2], "" + [["a"], []]);
	}
}
