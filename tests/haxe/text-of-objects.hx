class Named {
	public function new() {}

	public function toString() return "named";
}

enum Holder {
	Holds(what:Dynamic);
}

class Main {
	public static function main() {
		var named = new Named(), loose:Dynamic = named, prefix:Dynamic = "is ";
		trace(loose, "is " + loose, prefix + Std.string(loose), '$loose', [[named]], Holds(named), [named, named].join("+"));
		var text = "";
		text += named;
		trace(text, Std.string([named]), Std.string(Holds([1])));
	}
}
