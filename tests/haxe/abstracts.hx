abstract Meters(Float) from Float to Float {
	public var feet(get, never):Float;

	public inline function new(value:Float) this = value;

	function get_feet():Float return this * 4;

	public function doubled():Meters return new Meters(this * 2);

	public static function zero():Meters return new Meters(0);
}

class Main {
	public static function main() {
		var height = new Meters(1.5);
		trace(height, height.doubled(), height.doubled().feet, Meters.zero());
		var plain:Meters = 2.0;
		trace(plain.feet);
	}
}
