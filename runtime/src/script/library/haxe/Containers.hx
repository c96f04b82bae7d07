class List<T> {
	var length(get, never):Int;
	var items:Array<T>;

	function new() items = [];
	function get_length():Int return items.length;
	function add(item:T):Void items.push(item);
	function push(item:T):Void items.unshift(item);
	function pop():Null<T> return items.shift();
	function first():Null<T> return items[0];
	function last():Null<T> return items[items.length - 1];
	function isEmpty():Bool return items.length == 0;
	function clear():Void items = [];
	function remove(item:T):Bool return items.remove(item);
	function join(separator:String):String return items.join(separator);
	function toString():String return "{" + items.join(", ") + "}";
	function filter(keeps:Dynamic->Bool):List<T> return Lambda.list(items.filter(keeps));
	function map(change:Dynamic->Dynamic):List<Dynamic> return Lambda.list(items.map(change));

	// Over a copy, since a loop may remove the item that it is at.
	function iterator():ArrayIterator<T> return items.copy().iterator();
	function keyValueIterator():ArrayKeyValueIterator<T> return items.copy().keyValueIterator();
}

class GenericStack<T> {
	var items:Array<T>;

	function new() items = [];
	function add(item:T):Void items.push(item);
	function pop():Null<T> return items.pop();
	function first():Null<T> return items[items.length - 1];
	function isEmpty():Bool return items.length == 0;
	function toString():String return "{" + fromTop().join(",") + "}";
	function iterator():ArrayIterator<T> return fromTop().iterator();

	function remove(item:T):Bool {
		var index = items.lastIndexOf(item);
		if (index >= 0) items.splice(index, 1);
		return index >= 0;
	}

	function fromTop():Array<T> {
		var reversed = items.copy();
		reversed.reverse();
		return reversed;
	}
}

enum Option<T> {
	Some(v:T);
	None;
}

enum Either<L, R> {
	Left(v:L);
	Right(v:R);
}
