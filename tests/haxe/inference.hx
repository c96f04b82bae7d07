class Particle {
	public var speed = 1.0;
	public var lives = 3;
	public var best:Null<Int>;
	public var flag:Null<Bool>;
	public var tags = [];
	public var scores = new Map<String, Int>();
	public var negative = -1;
	public var colors = ["r" => 1];

	public function new() {}
}

class Main {
	static var cache = new Map();
	static var names:Map<Int, String> = [];
	static var grid = [for (i in 0...2) [for (j in 0...2) 0]];

	static function first(items) return items[0];

	static function twice(f, x) return f(f(x));

	static function identity<T>(value:T):T return value;

	static function find(items:Array<Int>, wanted:Int):Null<Int> {
		for (i in 0...items.length) if (items[i] == wanted) return i;
		return null;
	}

	static function nothing() {
		return;
	}

	public static function main() {
		var p = new Particle();
		p.speed *= 0.5;
		p.tags.push("x");
		p.scores["a"] = 1;
		p.colors["g"] = 2;
		trace(p.speed, p.lives - 1, p.best == null, p.flag == null, p.tags[0].length, p.scores["b"] == null, p.colors["g"]);
		cache["k"] = 2;
		names[3] = "three";
		grid[1][1]++;
		trace(cache["k"] + 1, names[3], grid);
		trace(first(["a"]) + 1, twice(n -> n + 1, 1), identity("a") + identity(1), identity(1) + identity(2));
		var at = find([4, 5], 5), missing = find([4], 5);
		trace(at + 1, missing, missing == null, at != null && at > 0);
		var later;
		later = 2;
		later += 1;
		trace(later / 2);
		var ints = [1, 2], popped = ints.pop();
		ints.pop();
		var none = ints.pop(), shifted = ints.shift(), code = "".charCodeAt(0), parsed = Std.parseInt("x"), found = p.scores.get("z");
		trace(popped, none, shifted, code, parsed, found);
		var outside = ints[3];
		trace((outside : Null<Int>) == null);
		var floats:Array<Float> = [1, 2];
		floats[0] /= 2;
		var mixed = [1, 2.5], widened = ints.length > 0 ? 1 : 0.5;
		trace(floats, mixed, widened);
		var total = 0.0;
		for (n in mixed) total += n;
		trace(total);
		var text:String = null;
		trace(text + "!", text == "null", Std.string(text));
		nothing();
	}
}
