interface Comparable<T> {
	function compareTo(other:T):Int;
}

interface Sized {
	var size(get, never):Int;
}

class Version implements Comparable<Version> implements Sized {
	public var size(get, never):Int;

	var n:Int;

	public function new(n) this.n = n;

	function get_size() return n * 2;

	public function compareTo(other:Version) return n - other.n;
}

class Pool<T> {
	var free:Array<T> = [];
	var make:Void->T;

	public function new(make) this.make = make;

	public function take():T return free.length > 0 ? free.pop() : make();

	public function give(item:T) free.push(item);
}

class TextPool extends Pool<String> {
	public function new() super(() -> "fresh");

	override public function take() return super.take().toUpperCase();
}

@:generic class Pair<A, B> {
	public var a:A;
	public var b:B;

	public function new(a:A, b:B) {
		this.a = a;
		this.b = b;
	}
}

@:structInit class Options {
	public var width:Int;
	public var title:String = "untitled";

	public function describe() return title + width;
}

abstract class Figure {
	public function new() {}

	abstract function sides():Int;

	public function describe() return sides() + " sides";
}

final class Square extends Figure {
	function sides() return 4;
}

class Main {
	static function largest<T:Comparable<T>>(items:Array<T>):T return Lambda.fold(items, (a:T, b:T) -> a.compareTo(b) > 0 ? a : b, items[0]);

	static function sizeOf(thing:{var length(default, null):Int;}) return thing.length;

	public static function main() {
		var sized:Sized = largest([new Version(1), new Version(5), new Version(2)]);
		trace(sized.size, sizeOf([1, 2]), sizeOf("abc"));
		var pool = new TextPool();
		pool.give("used");
		trace(pool.take(), pool.take(), new Pool<Int>(() -> 1).take() + 1);
		var pair = new Pair(1, "b"), blank = new Pair<Null<Int>, Bool>(null, true);
		trace(pair.a + 1, pair.b + 1, blank.a);
		trace(new Square().describe());
		var options:Options = {width: 3};
		trace(options.describe());
	}
}
