class Config {
	public static inline var SIZE = 4;
	public static inline var AREA = SIZE * SIZE;
	public static inline final NAME:String = "grid" + SIZE;
	public static var cells(default, null):Array<Int> = build();
	public static var hook:Int->Int = n -> n + SIZE;
	public static var self = new Config(1);
	public static var made:Int = 0;

	public var id(default, null):Int;

	static function build() return [for (i in 0...AREA) if (i % 5 == 0) i];

	public static dynamic function rule(n:Int) return n * 2;

	public static inline function clamp(n:Int, most = SIZE) return n > most ? most : n;

	public function new(id) this.id = id;

	public function area() return AREA + id;
}

class Registry {
	public static var ready:String;

	static function __init__() ready = "ready";
}

class Main {
	public static function main() {
		trace(Config.AREA, Config.NAME, Config.cells, Config.hook(1), Config.self.area(), Config.clamp(9), Config.clamp(9, 6));
		var n = 3;
		trace(Config.clamp(n++), n, Config.rule(1));
		Config.rule = n -> n * 3;
		Config.made++;
		trace(Config.rule(1), Config.made);
		var type = Config;
		trace(type.cells.length, Registry.ready);
	}
}
