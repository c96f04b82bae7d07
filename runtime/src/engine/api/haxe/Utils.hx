class Utils {
	static inline var INTEGER_MAX = 100000000;
	static inline var NUMBER_MAX_VALUE = 1.79769313486231e308;
	// Stencyl cuts π short.
	static inline var DEG = 180 / 3.1415926535897;
	static inline var RAD = 3.1415926535897 / 180;

	static function toBoolean(text:String):Bool return text == "true";
	static function indexOf(list:Array<Dynamic>, item:Dynamic):Int return list.indexOf(item);
	static function removeValueFromArray(list:Array<Dynamic>, item:Dynamic) while (list.remove(item)) {}
	static function copyMap(map:Map<String, Dynamic>):Map<String, Dynamic> return map.copy();
	static function mapToList(map:Map<String, Dynamic>, part:String):Array<Dynamic>
		return part == "keys" ? [for (key in map.keys()) key] : [for (value in map) value];
	static function swap(current:Dynamic, a:Dynamic, b:Dynamic):Dynamic return current == a ? b : a;

	static function sign(number:Float):Int return number > 0 ? 1 : number < 0 ? -1 : 0;
	static function clamp(number:Float, a:Float, b:Float):Float
		return Math.max(Math.min(a, b), Math.min(number, Math.max(a, b)));
	static function approach(from:Float, to:Float, most:Float):Float return from + clamp(to - from, -most, most);
	static function lerp(from:Float, to:Float, share:Float = 1):Float return from + (to - from) * share;
	static function scale(number:Float, from:Float, to:Float, newFrom:Float, newTo:Float):Float
		return lerp(newFrom, newTo, (number - from) / (to - from));
	static function scaleClamp(number:Float, from:Float, to:Float, newFrom:Float, newTo:Float):Float
		return clamp(scale(number, from, to, newFrom, newTo), newFrom, newTo);
	static function angle(x:Float, y:Float, toX:Float, toY:Float):Float
		return (Math.atan2(toY - y, toX - x) * DEG + 360) % 360;
	static function distanceSquared(x:Float, y:Float, toX:Float = 0, toY:Float = 0):Float
		return (toX - x) * (toX - x) + (toY - y) * (toY - y);
	static function distance(x:Float, y:Float, toX:Float = 0, toY:Float = 0):Float
		return Math.sqrt(distanceSquared(x, y, toX, toY));
	static function distanceRects(x:Float, y:Float, width:Float, height:Float,
			otherX:Float, otherY:Float, otherWidth:Float, otherHeight:Float):Float
		return distance(gap(x, width, otherX, otherWidth), gap(y, height, otherY, otherHeight));
	static function distanceRectPoint(x:Float, y:Float, left:Float, top:Float, width:Float, height:Float):Float
		return distanceRects(x, y, 0, 0, left, top, width, height);
	static function gap(start:Float, length:Float, otherStart:Float, otherLength:Float):Float
		return Math.max(0, Math.max(otherStart - start - length, start - otherStart - otherLength));

	static function getRed(color:Int):Int return color >> 16 & 255;
	static function getGreen(color:Int):Int return color >> 8 & 255;
	static function getBlue(color:Int):Int return color & 255;
	static function convertColor(color:Int):Int return color < 0 ? color + 0x1000000 : color;
	static function colorLerp(from:Int, to:Int, share:Float = 1):Int {
		var color = 0;
		for (shift in [0, 8, 16, 24]) {
			var start = from >> shift & 255;
			color |= (start + Std.int(((to >> shift & 255) - start) * clamp(share, 0, 1))) << shift;
		}
		return color;
	}
}
