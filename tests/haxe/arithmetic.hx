class Main {
	public static function main() {
		var a = 17, b = 5, half = 0.5;
		trace(a + b, a - b, a * b, a / b, a % b);
		trace(-a % b, a % -b, 7.5 % 2, a + half, -a, - -a);
		trace(2 + 3 * 4, (2 + 3) * 4, 10 - 4 - 3, 64 / 4 / 2, 2 * a % b);
		trace(10 / 4, 10 / 5, Std.int(10 / 4), Std.int(-10 / 4));
		trace(1e3, 1.5e-2, .25, 3., 0xFF, 0xFFFFFFFF, 2147483647, -2147483648);
		var whole:Float = 3;
		whole /= 2;
		trace(whole);
		var n = 10;
		n += 5;
		n -= 3;
		n *= 4;
		n %= 7;
		trace(n);
		trace(n++, n, ++n, n--, --n);
		var first = n++ + n++;
		trace(first, n);
		var x, y;
		x = y = 4;
		trace(x + y, (x = 9) + x);
	}
}
