class Base {
	public function new() {}
}

class Derived extends Base {
	public var extra = 7;
}

class Main {
	public static function main() {
		var base:Base = new Derived();
		var unsafe:Derived = cast base;
		trace(unsafe.extra, cast(base, Derived).extra, (cast base : Derived).extra);
		try {
			cast(new Base(), Derived);
			trace("passed");
		} catch (error:Dynamic) {
			trace("refused");
		}
		var value:Dynamic = 3;
		trace(cast(value, Int) + 1, cast(value, Float) / 2);
		for (one in ([1, 1.5, "s", true, [1], base, null] : Array<Dynamic>)) {
			trace(one is Int, one is Float, one is String, one is Bool, one is Array, one is Base);
		}
		trace(Std.is("s", String), Std.isOfType(1, Dynamic));
	}
}
