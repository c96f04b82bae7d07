class Main {
	public static function main() {
		var a = 0xF0, b = 0x3C, minus = -16;
		trace(a & b, a | b, a ^ b, ~a, ~minus);
		trace(1 << 4, a >> 2, minus >> 2, minus >>> 28, 1 << 31);
		trace(a & b == 0x30, 1 | 2 & 4, 1 + 2 << 3);
		var flags = 0;
		flags |= 1 << 3;
		flags |= 1;
		flags &= ~1;
		flags ^= 6;
		flags <<= 2;
		flags >>= 1;
		flags >>>= 1;
		trace(flags);
		var color = 0xFF8040;
		trace(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF);
	}
}
