// Drawing, and the parts of OpenFL's display list that show through Stencyl.

// There is one, so `g` is the class itself.
class G {
	static function get_x():Float return native.G.getPen(0) * Engine.SCALE;
	static function get_y():Float return native.G.getPen(1) * Engine.SCALE;
	static function get_scaleX():Float return Engine.SCALE;
	static function get_scaleY():Float return Engine.SCALE;
	static function get_alpha():Float return native.G.getAlpha();
	static function set_alpha(alpha:Float) native.G.setAlpha(alpha);
	static function set_blendMode(mode:Int) native.G.setBlendMode(mode);
	static function get_fillColor():Int return native.G.getFillColor();
	static function set_fillColor(color:Int) native.G.setFillColor(color);
	static function set_strokeColor(color:Int) native.G.setStrokeColor(color);
	static function set_strokeSize(width:Int) native.G.setStrokeSize(width);
	static function get_font():Font return native.G.getFont();
	static function set_font(font:Font) native.G.setFont(font);

	static function drawRect(x:Float, y:Float, width:Float, height:Float) native.G.rect(false, x, y, width, height);
	static function fillRect(x:Float, y:Float, width:Float, height:Float) native.G.rect(true, x, y, width, height);
	static function drawRoundRect(x:Float, y:Float, width:Float, height:Float, arc:Float)
		native.G.roundRect(false, x, y, width, height, arc);
	static function fillRoundRect(x:Float, y:Float, width:Float, height:Float, arc:Float)
		native.G.roundRect(true, x, y, width, height, arc);
	static function drawCircle(x:Float, y:Float, radius:Float) native.G.circle(false, x, y, radius);
	static function fillCircle(x:Float, y:Float, radius:Float) native.G.circle(true, x, y, radius);
	static function beginDrawPolygon() native.G.beginPolygon(false);
	static function beginFillPolygon() native.G.beginPolygon(true);
	// What is drawn in a shape is drawn in place, so there is nothing to end.
	static function endDrawingShape() {}
}

// The numbers are those of the blocks' dropdown.
class BlendMode {
	static inline var ADD = 0;
	static inline var ALPHA = 1;
	static inline var DARKEN = 2;
	static inline var DIFFERENCE = 3;
	static inline var ERASE = 4;
	static inline var HARDLIGHT = 5;
	static inline var INVERT = 6;
	static inline var LIGHTEN = 7;
	static inline var MULTIPLY = 8;
	static inline var NORMAL = 9;
	static inline var OVERLAY = 10;
	static inline var SCREEN = 11;
	static inline var SUBTRACT = 12;
}

class BloomShader extends BasicShader {}
class BlurShader extends BasicShader {}
class ExternalShader extends BasicShader {}
class GrainShader extends BasicShader {}
class GrayscaleShader extends BasicShader {}
class HueShader extends BasicShader {}
class InlineShader extends BasicShader {}
class InvertShader extends BasicShader {}
class ScanlineShader extends BasicShader {}
class SepiaShader extends BasicShader {}
class SharpenShader extends BasicShader {}
class TintShader extends BasicShader {}

class CSBShader extends BasicShader {
	static function create(which:String = "contrast", amount:Float = 1):BasicShader return native.CSBShader.new(
		which == "contrast" ? amount : 1,
		which != "contrast" && which != "saturation" ? amount : 1,
		which == "saturation" ? amount : 1);
}

class BasicShader {
	function tweenProperty(name:String, to:Float, seconds:Float = 1, easing:Int = 0)
		native.BasicShader.tweenProperty(this, name, to, seconds, easing);
}

// Its lengths are its own pixels, whatever the scale set.
class BitmapData {
	function get_rect():Rectangle return new Rectangle(0, 0, this.width, this.height);
	function clone():BitmapData return native.copyImage(this);
	function getPixel(x:Int, y:Int):Int return this.getPixel32(x, y) & 0xffffff;
	function setPixel32(x:Int, y:Int, argb:Int) this.fillArea(x, y, 1, 1, argb);
	function setPixel(x:Int, y:Int, color:Int) this.setPixel32(x, y, (this.getPixel32(x, y) & 0xff000000) | (color & 0xffffff));
	function fillRect(area:Rectangle, argb:Int) this.fillArea(area.x, area.y, area.width, area.height, argb);
	function copyPixels(source:BitmapData, area:Rectangle, to:Point, ?mask:BitmapData, ?maskCorner:Point, merges:Bool = false) {
		if (mask != null) throw "copyPixels takes no alpha bitmap here";
		var inside = area.intersection(source.rect);
		if (inside.isEmpty()) return;
		var x = to.x + inside.x - area.x, y = to.y + inside.y - area.y;
		var scales = Script.imageApiAutoscale;
		Script.imageApiAutoscale = false;
		var part = native.getSubImage(source, inside.x, inside.y, inside.width, inside.height);
		if (!merges) this.fillArea(x, y, inside.width, inside.height, 0);
		native.drawImageOnImage(part, this, x, y, BlendMode.NORMAL);
		Script.imageApiAutoscale = scales;
	}
	// Pixels are sent to the screen once a frame, and freed when nothing holds them.
	function lock() {}
	function unlock() {}
	function dispose() {}
}

// It is only ever wrapped in an image instance, so its image stands for it.
class Bitmap {
	function get_bitmapData():BitmapData return cast this;
}

class BitmapWrapper {
	// Stencyl keeps the pixels in a child of their own.
	function get_img():BitmapWrapper return this;
	function get_imgX():Float return this.getCorner(0);
	function get_imgY():Float return this.getCorner(1);
	function set_imgX(x:Float) this.setPosition(0, x);
	function set_imgY(y:Float) this.setPosition(1, y);
	function get_x():Float return this.getPivot(0) * Engine.SCALE;
	function get_y():Float return this.getPivot(1) * Engine.SCALE;
	function set_x(x:Float) this.setPosition(0, this.imgX + (x - this.x) / Engine.SCALE);
	function set_y(y:Float) this.setPosition(1, this.imgY + (y - this.y) / Engine.SCALE);
	function get_width():Float return this.getSize(0) * Engine.SCALE;
	function get_height():Float return this.getSize(1) * Engine.SCALE;
	function get_scaleX():Float return this.getScale(0);
	function get_scaleY():Float return this.getScale(1);
	function set_scaleX(scale:Float) this.setScale(0, scale);
	function set_scaleY(scale:Float) this.setScale(1, scale);
	function get_rotation():Float return this.getRotation();
	function set_rotation(degrees:Float) this.setRotation(degrees);
	function get_alpha():Float return this.getAlpha();
	function set_alpha(alpha:Float) this.setAlpha(alpha);
	function set_blendMode(mode:Int) this.setBlendMode(mode);
	function set_filters(filters:Array<Dynamic>) {
		native.clearFiltersForImage(this);
		if (filters != null) for (filter in filters) native.setFilterForImage(this, filter);
	}
	function setOrigin(x:Float, y:Float) native.setOriginForImage(this, x, y);
}

// The whole surface, in device pixels.
class Stage {
	// By the event's type. They outlast scenes and actors.
	static var listeners = new Map<String, Event>();

	static function get_stage():Stage return cast Stage;
	static function get_stageWidth():Int return native.Screen.getSurface(0);
	static function get_stageHeight():Int return native.Screen.getSurface(1);
	static function get_mouseX():Float return fromScreen(native.getMouse(0), 0);
	static function get_mouseY():Float return fromScreen(native.getMouse(1), 1);
	static function fromScreen(place:Float, axis:Int):Float
		return place * Engine.SCALE * native.Screen.getRootScale(axis) + native.Screen.getOffset(axis);

	static function addEventListener(type:String, listener:Dynamic, ?captures:Bool, ?priority:Int, ?weak:Bool) {
		native.Stage.listen(hear);
		if (!listeners.exists(type)) listeners.set(type, new Event(Stage));
		if (!listeners.get(type).has(listener)) listeners.get(type).add(listener);
	}
	static function removeEventListener(type:String, listener:Dynamic, ?captures:Bool)
		if (listeners.exists(type)) listeners.get(type).remove(listener);
	static function hasEventListener(type:String):Bool return listeners.exists(type) && listeners.get(type).length > 0;

	static function hear(type:String, a:Dynamic, b:Dynamic, c:Dynamic) {
		if (hasEventListener(type)) listeners.get(type).dispatch(switch (type) {
			case "keyDown" | "keyUp": new KeyboardEvent(a, b);
			case "touchBegin" | "touchMove" | "touchEnd": new TouchEvent(a, b, c);
			case "mouseDown" | "mouseUp" | "mouseMove" | "click": new MouseEvent();
			default: new Event(Stage);
		});
		if (type == "mouseUp") hear("click", a, b, c);
	}
}

// The root, which fits the game's screen to the stage.
class Universal {
	static function get_x():Float return Engine.screenOffsetX;
	static function get_y():Float return Engine.screenOffsetY;
	static function get_scaleX():Float return Engine.screenScaleX;
	static function get_scaleY():Float return Engine.screenScaleY;
	static function get_stage():Stage return cast Stage;
	static function get_windowWidth():Float return Stage.stageWidth;
	static function get_windowHeight():Float return Stage.stageHeight;
	static function get_logicalWidth():Float return native.Screen.getUnzoomedSize(0);
	static function get_logicalHeight():Float return native.Screen.getUnzoomedSize(1);
	static function get_leftInset():Float return native.getSafeInset(0);
	static function get_topInset():Float return native.getSafeInset(1);
	static function get_rightInset():Float return native.getSafeInset(2);
	static function get_bottomInset():Float return native.getSafeInset(3);
}

class Lib {
	static function get_current():Stage return cast Stage;
	static function getTimer():Int return Math.round(haxe.Timer.stamp() * 1000);
	static function getURL(request:URLRequest, ?window:String) native.openURLInBrowser(request.url);
	static function load(library:String, name:String, count:Int = 0):Dynamic return CFFI.load(library, name, count);
	static function loadLazy(library:String, name:String, count:Int):Dynamic return CFFI.load(library, name, count);
	static function postUICallback(callback:Dynamic) JNI.postUICallback(callback);
}

class URLRequest {
	var url:String;

	function new(url:String) this.url = url;
}

class Mouse {
	static function show() native.setCursorShown(true);
	static function hide() native.setCursorShown(false);
}

typedef Sys = System;

class System {
	static function exit(code:Int) native.exitGame();
	static function println(it:Dynamic) Script.print(it);
	static function time():Float return Date.now().getTime() / 1000;
}
