class Button {
	public var clicks = 0;
	public var onClick:Void->Void = null;
	public var describe = function(n:Int) return "#" + n;

	var listeners:Array<Int->Void> = [];

	public function new() {
		onClick = function() {
			clicks++;
			for (listener in listeners) listener(this.clicks);
		};
	}

	public function listen(listener:Int->Void):Void->Void {
		listeners.push(listener);
		return () -> listeners.remove(listener);
	}

	public function nested() return () -> () -> clicks * 100;
}

class Main {
	static function memo(f:Int->Int):Int->Int {
		var known = new Map<Int, Int>();
		return n -> known.exists(n) ? known[n] : known[n] = f(n);
	}

	static function adder(sum:Int) return function(n:Int) return sum += n;

	public static function main() {
		var button = new Button(), heard = [];
		var stops = [for (name in ["a", "b"]) button.listen(n -> heard.push(name + n))];
		button.onClick();
		stops[0]();
		button.onClick();
		trace(heard, button.nested()()(), button.describe(3));
		var calls = 0;
		var square = memo(n -> {
			calls++;
			n * n;
		});
		trace(square(4), square(4), calls);
		var add = adder(10);
		add(1);
		trace(add(2), adder(0)(1));
		var fib:Int->Int = null;
		fib = n -> n < 2 ? n : fib(n - 1) + fib(n - 2);
		trace(fib(10));
		function find(rows:Array<Array<Int>>) {
			for (row in rows) for (n in row) if (n < 0) return n;
			return 0;
		}
		trace(find([[1], [2, -3], [-4]]));
		var pairs = [];
		for (key => value in ["k" => 1]) pairs.push(() -> key + value);
		try throw "boom" catch (e:String) pairs.push(() -> e);
		switch ([1].concat([2])) {
			case [a, b]: pairs.push(() -> "" + (a + b));
			default:
		}
		trace([for (f in pairs) f()]);
		var counter = 0;
		var account = {gain: () -> counter++, read: () -> counter};
		account.gain();
		account.gain();
		trace(account.read(), (function named(n) return n == 0 ? 0 : n + named(n - 1))(3));
	}
}
