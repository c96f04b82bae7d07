class Array<T> {
	var length(get, never):Int;

	function get_length():Int return native.Array.length(this);
	function push(item:T):Int return native.Array.push(this, item);
	function insert(position:Int, item:T):Void native.Array.insert(this, position, item);
	function remove(item:T):Bool return native.Array.remove(this, item);
	function pop():Null<T> return native.Array.pop(this);
	function unshift(item:T):Void native.Array.insert(this, 0, item);
	function copy():Array<T> return native.Array.copy(this);
	function concat(other:Array<T>):Array<T> return native.Array.concat(this, other);
	function slice(start:Int = 0, end:Int = 0x7FFFFFFF):Array<T> return native.Array.slice(this, start, end);
	function indexOf(item:T, from:Int = 0):Int return native.Array.indexOf(this, item, from);
	function lastIndexOf(item:T, from:Int = -1):Int return native.Array.lastIndexOf(this, item, from);
	function contains(item:T):Bool return native.Array.indexOf(this, item, 0) >= 0;
	function iterator():ArrayIterator<T> return new ArrayIterator(this);
	function keyValueIterator():ArrayKeyValueIterator<T> return new ArrayKeyValueIterator(this);
	function toString():String return native.text(this);

	function shift():Null<T> {
		var first:Dynamic = this[0];
		native.Array.splice(this, 0, 1);
		return first;
	}

	function splice(position:Int, count:Int):Array<T> {
		var start:Int = position < 0 ? Std.int(Math.max(0, this.length + position)) : position;
		var removed = this.slice(start, start + Std.int(Math.max(0, Math.min(count, this.length - start))));
		native.Array.splice(this, start, count);
		return removed;
	}

	function join(separator:String):String {
		var joined = "";
		for (index in 0...this.length) {
			if (index > 0) joined += separator;
			joined += native.text(this[index]);
		}
		return joined;
	}

	function map(change:Dynamic->Dynamic):Array<Dynamic> return Lambda.map(this, change);
	function filter(keeps:Dynamic->Bool):Array<T> return Lambda.filter(this, keeps);
	function sort(compare:Dynamic->Dynamic->Float):Void ArraySort.sort(this, compare);
}

class ArraySort {
	// Merges runs that double in length. Equal items keep their order.
	static function sort(items:Array<Dynamic>, compare:Dynamic->Dynamic->Float):Void {
		var count = items.length;
		var from = items.copy();
		var to = items.copy();
		var run = 1;
		while (run < count) {
			var out = 0;
			while (out < count) {
				var left = out;
				var middle = left + run < count ? left + run : count;
				var right = middle;
				var end = middle + run < count ? middle + run : count;
				while (out < end) {
					if (left == middle || right < end && compare(from[left], from[right]) > 0) {
						to[out] = from[right];
						right += 1;
					} else {
						to[out] = from[left];
						left += 1;
					}
					out += 1;
				}
			}
			var merged = to;
			to = from;
			from = merged;
			run *= 2;
		}
		for (index in 0...count) items[index] = from[index];
	}
}

class ArrayIterator<T> {
	var items:Array<T>;
	var index:Int = 0;

	function new(items:Array<T>) this.items = items;
	function hasNext():Bool return index < items.length;
	function next():T return items[index++];
}

class ArrayKeyValueIterator<T> {
	var items:Array<T>;
	var index:Int = 0;

	function new(items:Array<T>) this.items = items;
	function hasNext():Bool return index < items.length;
	function next():Dynamic return {key: index, value: items[index++]};
}

class IntIterator {
	var min:Int;
	var max:Int;

	function new(min:Int, max:Int) {
		this.min = min;
		this.max = max;
	}

	function hasNext():Bool return min < max;
	function next():Int return min++;
}
