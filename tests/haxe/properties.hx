class Health {
	public static var cap(get, set):Int;
	static var stored = 100;

	public var points(default, set):Int = 50;
	public var alive(get, never):Bool;
	public var hits(default, null) = 0;
	@:isVar public var label(get, set):String = "hero";

	public function new() {}

	function set_points(value:Int) {
		hits++;
		return points = value < 0 ? 0 : value > cap ? cap : value;
	}

	function get_alive() return points > 0;

	function get_label() return "[" + label + "]";

	function set_label(value:String) return label = value.toUpperCase();

	static function get_cap() return stored;

	static function set_cap(value:Int) return stored = value;
}

class Undead extends Health {
	override function get_alive() return !super.get_alive();
}

class Main {
	public static function main() {
		var health = new Health();
		trace(health.points, health.alive, health.label);
		trace(health.points = 500);
		health.points -= 30;
		trace(health.points++, health.points, --health.points);
		Health.cap += 100;
		health.points *= 9;
		trace(health.points, Health.cap);
		health.points = -1;
		health.label = "ghost";
		trace(health.alive, health.label, health.hits);
		var other:Health = new Undead();
		trace(other.alive);
		trace(Reflect.getProperty(health, "alive"));
		Reflect.setProperty(health, "points", 999);
		trace(health.points);
	}
}
