class Keys {
	public static inline var LEFT = 37;
	public static inline var NAME = "left";
}

enum Shape {
	Dot;
	Circle(radius:Float);
	Group(shapes:Array<Shape>, ?label:String);
}

class Main {
	static function area(shape:Null<Shape>):Float {
		return switch (shape) {
			case null: -1;
			case Shape.Circle(r) if (r < 0): 0;
			case Circle(1.5): 100;
			case Circle(r): r * r;
			case Group([], _): 0;
			case Group([only], null): area(only);
			case Group(all, label): all.length + (label == null ? 0 : label.length);
			case Dot: 1;
		}
	}

	public static function main() {
		for (code in [37, 38]) trace(switch (code) {
			case Keys.LEFT: Keys.NAME;
			case _: "?";
		});
		trace([for (shape in [null, Circle(-1), Circle(1.5), Circle(3), Group([]), Group([Dot]), Group([Dot, Dot], "abc")]) area(shape)]);
		var limit = 3;
		switch (7) {
			case limit: trace("captured", limit);
		}
		trace(limit, switch ({at: [1, 2], shape: Circle(2)}) {
			case {at: [x, 2], shape: Circle(r)}: x + r;
			case _: 0;
		});
		trace(switch ([limit > 1, "a"]) {
			case [true, "a" | "b"]: "both";
			case [_, _]: "not";
		});
	}
}
