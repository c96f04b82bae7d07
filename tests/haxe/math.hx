class Main {
	static function near(x:Float) return Math.round(x * 1000) / 1000;

	public static function main() {
		trace(Math.abs(-2.5), Math.min(1, 2), Math.max(1, 2), Math.sqrt(16), Math.pow(2, 10));
		trace(Math.floor(-1.5), Math.ceil(-1.5), Math.round(-1.5), Math.round(2.5), Math.ffloor(1.5), Math.fceil(1.5), Math.fround(1.4));
		trace(near(Math.PI), near(Math.sin(Math.PI / 6)), near(Math.cos(1)), near(Math.tan(1)));
		trace(near(Math.asin(1)), near(Math.acos(0.5)), near(Math.atan(1)), near(Math.atan2(-1, -1)), near(Math.exp(1)), near(Math.log(10)));
		trace(Math.isNaN(Math.NaN), Math.isNaN(1), Math.NaN == Math.NaN, Math.isNaN(Math.sqrt(-1)));
		trace(Math.isFinite(1), Math.isFinite(Math.POSITIVE_INFINITY), Math.isFinite(Math.NaN), Math.NEGATIVE_INFINITY < -1e308);
		var draws = [for (i in 0...100) Math.random()];
		trace(draws.filter(x -> x >= 0 && x < 1).length, draws[0] != draws[1]);
	}
}
