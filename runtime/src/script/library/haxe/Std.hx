class Std {
	static function string(value:Dynamic):String return native.text(value);
	static function is(value:Dynamic, type:Dynamic):Bool return native.isOfType(value, type);
	static function isOfType(value:Dynamic, type:Dynamic):Bool return native.isOfType(value, type);
	static function downcast(value:Dynamic, type:Dynamic):Dynamic return native.isOfType(value, type) ? value : null;
	static function instance(value:Dynamic, type:Dynamic):Dynamic return downcast(value, type);
	static function parseInt(text:String):Null<Int> return native.Std.parseInt(text);
	static function random(bound:Int):Int return bound <= 0 ? 0 : Math.floor(Math.random() * bound);
}

class Math {
	static inline var PI:Float = 3.141592653589793;
	static inline var NaN:Float = 0.0 / 0.0;
	static inline var POSITIVE_INFINITY:Float = 1.0 / 0.0;
	static inline var NEGATIVE_INFINITY:Float = -1.0 / 0.0;

	static function random():Float return native.randomFloat();
	static function isNaN(x:Float):Bool return x != x;
	static function isFinite(x:Float):Bool return x - x == 0;
	static function ffloor(x:Float):Float return native.Math.floor(x);
	static function fceil(x:Float):Float return native.Math.ceil(x);
	static function fround(x:Float):Float return native.Math.round(x);
}

class Log {
	static function trace(value:Dynamic, ?position:Dynamic):Void native.trace(native.text(value));
}
