class Point {
	public var x = 1;

	public function new() {}

	public function randomInt(text:String) return "own " + text;

	public function show() return randomInt("one");
}

class Actor {
	public var name = "mine";

	public function new() {}
}

class List {
	public static var own = true;
}

enum Event {
	Key(code:Int);
	Point;
	None;
}

enum Weather {
	None;
	Rain;
}

class Main {
	static var actor = "field";

	static function getScreenWidth() return "own";

	static function describe(weather:Weather) return switch (weather) {
		case None: "dry";
		case Rain: "wet";
	}

	public static function main() {
		trace(new Point().show(), new Actor().name, List.own, actor, getScreenWidth());
		var event:Event = None, weather:Weather = None;
		trace(event == None, weather == None, describe(None), Type.enumIndex(event), Type.enumIndex(weather));
		var all:Array<Event> = [Key(1), Point, None];
		trace(all.indexOf(None), all);
		var length = 2, flash = {Json: 1}, native = "word", item = 5, g = 6, engine = 7;
		trace(length + "abc".length, flash.Json, native.length, item + g + engine);
	}
}
