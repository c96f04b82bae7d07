// Targets differ in how deep calls may go.
class Main {
	static var grid = [for (y in 0...70) [for (x in 0...70) 0]];

	static function fill(x:Int, y:Int):Int {
		if (x < 0 || y < 0 || x >= 70 || y >= 70 || grid[y][x] != 0) return 0;
		grid[y][x] = 1;
		var filled = 1;
		for (step in [[1, 0], [-1, 0], [0, 1]]) filled += fill(x + step[0], y + step[1]);
		return filled;
	}

	public static function main() trace(fill(0, 0));
}
