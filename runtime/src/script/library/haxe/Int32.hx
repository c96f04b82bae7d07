// An Int that wraps. Everything but these operators is an Int's.
abstract Int32(Int) from Int to Int {
	@:op(A + B) static function add(a:Int32, b:Int32):Int32 return ((a : Int) + (b : Int)) | 0;
	@:op(A - B) static function subtract(a:Int32, b:Int32):Int32 return ((a : Int) - (b : Int)) | 0;
	@:op(-A) static function negate(a:Int32):Int32 return -(a : Int) | 0;
	@:op(A & B) static function and(a:Int32, b:Int32):Int32 return (a : Int) & (b : Int);
	@:op(A | B) static function or(a:Int32, b:Int32):Int32 return (a : Int) | (b : Int);
	@:op(A ^ B) static function xor(a:Int32, b:Int32):Int32 return (a : Int) ^ (b : Int);
	@:op(A << B) static function shiftLeft(a:Int32, b:Int32):Int32 return (a : Int) << (b : Int);
	@:op(A >> B) static function shiftRight(a:Int32, b:Int32):Int32 return (a : Int) >> (b : Int);
	@:op(A >>> B) static function shiftInZeros(a:Int32, b:Int32):Int32 return ((a : Int) >>> (b : Int)) | 0;

	// By halves, since the whole product can have more bits than a Float holds.
	@:op(A * B) static function multiply(a:Int32, b:Int32):Int32
		return ((a : Int) * ((b : Int) & 0xFFFF) + ((a : Int) * ((b : Int) >>> 16) << 16)) | 0;
}
