class Early {
	public static var value = Late.value + 1;
	public static var list = [for (i in 0...value) i];
}

class Late {
	public static var value = Std.parseInt("2");
}

class Parent {
	var first = Main.noted("parent's field");

	public function new() Main.noted("parent's constructor");
}

class Child extends Parent {
	var second = Main.noted("child's field");

	public function new() {
		Main.noted("before super");
		super();
		Main.noted("after super");
	}
}

class Main {
	static var log = [];
	static var n = 1;

	public static function noted(what:String) {
		log.push(what);
		return what;
	}

	static function bump() return n *= 10;

	static function renewed() {
		log = [];
		return "stored";
	}

	static function pair(a:Int, b:Int) return a + ":" + b;

	public static function main() {
		trace(Early.value, Early.list);
		new Child();
		trace(log.join("; "));
		trace(n + bump(), bump() + n);
		var i = 0;
		trace(pair(i, ++i), pair(i++, i), [i, i += 2, i]);
		var list = [0, 0, 0];
		i = 0;
		list[i++] = i++;
		trace(list, i);
		var x = 1;
		x += (x = 5);
		trace(x);
		function twice() return x *= 2;
		trace(x + twice() + x);
		var object = {a: i++, b: i++};
		trace(object.a, object.b);
		var old = log;
		log[0] = renewed();
		trace(old[0], log);
	}
}
