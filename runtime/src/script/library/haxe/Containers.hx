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

// Also OpenFL's, which grows as an array does.
class Vector<T> extends Array<T> {
	static function new(length:Int = 0, ?fixed:Bool, ?items:Array<T>):Dynamic return items != null ? items.copy() : [for (index in 0...length) null];
	static function fromArrayCopy(items:Array<Dynamic>):Vector<Dynamic> return cast items.copy();
	static function ofArray(items:Array<Dynamic>):Vector<Dynamic> return fromArrayCopy(items);
	function toArray():Array<T> return this.copy();
}

// Its values are anonymous objects.
class DynamicAccess<T> {
	static function new():Dynamic return {};
	function get(name:String):Null<T> return Reflect.field(this, name);
	function set(name:String, value:Dynamic):Void Reflect.setField(this, name, value);
	function exists(name:String):Bool return Reflect.hasField(this, name);
	function remove(name:String):Bool return Reflect.deleteField(this, name);
	function keys():Array<String> return Reflect.fields(this);
	function copy():DynamicAccess<T> return Reflect.copy(this);
	function iterator():Array<T> return [for (name in keys()) get(name)];
	function keyValueIterator():Array<Dynamic> return [for (name in keys()) {key: name, value: get(name)}];
}

enum Option<T> {
	Some(v:T);
	None;
}

enum Either<L, R> {
	Left(v:L);
	Right(v:R);
}
