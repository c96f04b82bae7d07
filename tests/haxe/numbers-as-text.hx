// Targets differ in how they print numbers, and in whether sums wrap.

class Main {
	public static function main() {
		var zero = 0, most = 2147483647;
		trace(0.1 + 0.2, 1 / 3, 1e21, 1e-7, 123456789012.0, 5.0);
		trace(1 / zero, -1 / zero, zero / zero, most + 1, (most + 1) | 0, Std.int(4294967301.0));
	}
}
