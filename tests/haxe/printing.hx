// Targets differ in how they print objects.

class Main {
	public static function main() {
		trace({a: 1, b: "x"}, {});
		trace({outer: {inner: [{deep: true}]}});
		trace("sum " + [1, 2], "" + [["a"], []]);
	}
}
