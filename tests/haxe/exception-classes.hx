import haxe.Exception;

class Empty extends Exception {
	public var slot:Int;

	public function new(slot:Int) {
		super('slot $slot is empty');
		this.slot = slot;
	}
}

class Main {
	public static function main() {
		try throw new Empty(3) catch (e:Empty) trace(e.message, e.slot);
		try throw new Empty(4) catch (e:Exception) trace(e.message, e is Empty, e.toString());
		try throw "plain" catch (e) trace(e.message);
		try throw 12 catch (e:haxe.ValueException) trace((e.value : Int) + 1);
		try {
			try throw new Exception("first") catch (e) throw new Exception("second", e);
		} catch (e) {
			trace(e.message, e.previous.message);
		}
		try {
			try throw "again" catch (e) throw e;
		} catch (text:String) {
			trace(text);
		}
	}
}
