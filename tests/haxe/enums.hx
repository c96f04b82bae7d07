enum Color {
	Red;
	Green;
	Mix(a:Color, b:Color);
	Gray(level:Int, ?name:String);
}

enum Result<T> {
	Ok(value:T);
	Failed(why:String);
}

class Main {
	static function root(n:Float):Result<Float> return n < 0 ? Failed("negative") : Ok(Math.sqrt(n));

	public static function main() {
		var color = Red;
		trace(color, color == Red, color == Color.Green, color != Green, "is " + color);
		trace(Mix(Red, Gray(3, "ash")), [Red, Green]);
		switch (Gray(4)) {
			case Gray(level, name): trace(level, name);
			case Color.Red: trace("red");
			default:
		}
		for (n in [9, -1]) switch (root(n)) {
			case Ok(value): trace(value);
			case Failed(why): trace(why);
		}
		trace([1, 2].map(Ok));
		trace(Green.getName(), Green.getIndex(), Gray(1, "x").getParameters());
		trace(Mix(Red, Green).equals(Mix(Red, Green)), Mix(Red, Green).equals(Mix(Red, Red)));
		trace(color.match(Red), Gray(2).match(Gray(_)), color.match(Green | Mix(_, _)));
		trace(Color.createByName("Green"), Color.createByIndex(0), Color.getConstructors(), Color.createAll());
		var some:haxe.ds.Option<Int> = Some(3);
		trace(switch (some) {
			case Some(n): n;
			case None: 0;
		});
	}
}
