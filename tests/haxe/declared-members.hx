interface Speaker {
	function say(?times:Int, words:String):String;
	function count(...all:Int):Int;
}

class Plain implements Speaker {
	public function new() {}

	public function say(?times:Int, words:String) return '${times == null} $words';

	public function count(...all:Int) return all.length;
}

class Loud extends Plain {
	override public function say(?times:Int, words:String) return words.toUpperCase();
}

class Keys {
	public function new() {}

	public function bind(control:String, key:Int) trace(control, key);
}

abstract Metres(Float) {
	public function new(length:Float) this = length;

	public function doubled() return this * 2;
}

typedef Place = {x:Int, ?y:Int};
typedef Room = {
	> Place,
	var items:Map<String, Int>;
	var notes:haxe.DynamicAccess<String>;
	var width:Metres;
	@:optional var next:Room;
}
typedef Sized = {var length(default, null):Int;};
typedef Box<T> = {content:T};

class Main {
	static function keys() {
		var made = new Keys();
		return made;
	}

	static function size(?first:Sized, ?second:Int) return first.length;

	static function label(size = 3, ?text:String) return size + text;

	public static function main() {
		var speaker:Speaker = new Plain(), plain:Plain = new Loud();
		trace(speaker.say("hello"), plain.say("hello"), speaker.count(1, 2, 3));
		keys().bind("jump", 32);

		var room:Room = {x: 1, items: [], notes: {door: "shut"}, width: new Metres(3)};
		room.items["key"] = 2;
		trace(room.items.exists("key"), room.notes.get("door"), room.width.doubled());
		var place:Place = room;
		var y = place.y;
		trace(room.x, y == null, room.next == null, size("abc"), size([1]));
		var box:Box<Array<Int>> = {content: [4, 5]};
		trace([for (item in box.content) item + 1]);
		trace(label("x"), [new Metres(4)].map(one -> one.doubled()));
	}
}
