class Main {
	static function greet(name:String, ?title:String, mark = "!") {
		return (title == null ? "" : title + " ") + name + mark;
	}

	static function scale(x:Float, by:Float = 2, round:Bool = false):Float return round ? Math.round(x * by) : x * by;

	static function count(?n:Int) return n == null ? "none" : "" + n;

	static function skipping(?n:Int, ?word:String) return (n == null ? 0 : n) + "/" + (word == null ? "none" : word);

	static function change(n:Int, list:Array<Int>) {
		n++;
		list.push(n);
	}

	static function noted(n:Int) {
		trace("argument " + n);
		return n;
	}

	public static function main() {
		trace(greet("Al"), greet("Al", "Sir"), greet("Al", null, "?"), greet("Al", "Dr", null));
		trace(scale(1.25), scale(1.25, 3), scale(1.25, 3, true));
		trace(count(), count(0), count(null));
		trace(skipping("word"), skipping(1));
		var n = 1, list = [];
		change(n, list);
		trace(n, list);
		trace(scale(noted(1), noted(2)));
		var local = function(a:Int, b:Int = 7) return a + b;
		trace(local(1), local(1, 1));
	}
}
