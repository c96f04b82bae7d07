class Main {
	static function counter():Void->Int {
		var count = 0;
		return function() return ++count;
	}

	static function compose(f:Int->Int, g:Int->Int):Int->Int return x -> g(f(x));

	static function add(a:Int, b:Int) return a + b;

	public static function main() {
		var a = counter(), b = counter();
		trace(a(), a(), b(), a());
		trace(compose(x -> x + 1, x -> x * 10)(4));
		var each = [for (i in 0...3) () -> i];
		trace([for (f in each) f()]);
		var made = [], n = 0;
		while (n < 2) {
			var own = n++;
			made.push(() -> own++ + ":" + n);
		}
		trace(made[0](), made[0](), made[1]());
		var total = 0;
		function gain(by:Int) total += by;
		gain(2);
		gain(3);
		total *= 2;
		gain(1);
		trace(total);
		function factorial(n:Int):Int return n < 2 ? 1 : n * factorial(n - 1);
		trace(factorial(10));
		var curried = a -> b -> c -> a * 100 + b * 10 + c;
		trace(curried(1)(2)(3), (function(x) return x * 2)(21));
		var op:(Int, Int) -> Int = add;
		trace(op(1, 2), add.bind(10)(5), add.bind(_, 1)(5), add.bind(2, 2)());
		var table = ["max" => Math.max, "min" => Math.min];
		trace(table["max"](1, 2), table["min"](1, 2));
		var later:Void->Void = null;
		trace(later == null);
	}
}
