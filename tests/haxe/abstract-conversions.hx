abstract Color(Int) from Int {
	@:from static function named(name:String):Color return name == "red" ? 0xFF0000 : 0;

	@:to function text():String return "#" + StringTools.hex(this, 6);
}

@:forward(length, push)
abstract Stack(Array<Int>) from Array<Int> {
	public function top() return this[this.length - 1];

	public function twice() return top() * 2;
}

enum abstract Side(Int) {
	var Left = -1;
	var Right = 1;

	public function opposite():Side return this == -1 ? Right : Left;

	public function toString() return this < 0 ? "left" : "right";
}

class Main {
	static function show(color:Color):String return color;

	public static function main() {
		trace(show("red"), show(255));
		var stack:Stack = [1];
		stack.push(4);
		trace(stack.length, stack.twice());
		var side = Left;
		trace("to the " + side.opposite(), Right.opposite() == side);
		trace(switch (side) {
			case Left: "L";
			case Right: "R";
		});
	}
}
