class Lambda {
	static function array(items:Dynamic):Array<Dynamic> return [for (item in items) item];
	static function concat(a:Dynamic, b:Dynamic):Array<Dynamic> return array(a).concat(array(b));
	static function has(items:Dynamic, sought:Dynamic):Bool return indexOf(items, sought) >= 0;
	static function exists(items:Dynamic, fits:Dynamic->Bool):Bool return findIndex(items, fits) >= 0;
	static function indexOf(items:Dynamic, sought:Dynamic):Int return (native.isList(items) ? (items : Array<Dynamic>) : array(items)).indexOf(sought);
	static function flatten(lists:Dynamic):Array<Dynamic> return [for (items in lists) for (item in items) item];
	static function flatMap(items:Dynamic, change:Dynamic->Dynamic):Array<Dynamic> return flatten(map(items, change));
	static function map(items:Dynamic, change:Dynamic->Dynamic):Array<Dynamic> return [for (item in items) change(item)];
	static function filter(items:Dynamic, keeps:Dynamic->Bool):Array<Dynamic> return [for (item in items) if (keeps(item)) item];

	static function list(items:Dynamic):List<Dynamic> {
		var result = new List<Dynamic>();
		for (item in items) result.add(item);
		return result;
	}

	static function mapi(items:Dynamic, change:Int->Dynamic->Dynamic):Array<Dynamic> {
		var index = 0;
		return [for (item in items) change(index++, item)];
	}

	static function iter(items:Dynamic, visit:Dynamic->Void):Void {
		for (item in items) visit(item);
	}

	static function foreach(items:Dynamic, fits:Dynamic->Bool):Bool {
		for (item in items) if (!fits(item)) return false;
		return true;
	}

	static function fold(items:Dynamic, add:Dynamic->Dynamic->Dynamic, sum:Dynamic):Dynamic {
		for (item in items) sum = add(item, sum);
		return sum;
	}

	static function foldi(items:Dynamic, add:Dynamic->Dynamic->Int->Dynamic, sum:Dynamic):Dynamic {
		var index = 0;
		for (item in items) sum = add(item, sum, index++);
		return sum;
	}

	static function count(items:Dynamic, ?fits:Dynamic->Bool):Int {
		var total = 0;
		for (item in items) if (fits == null || fits(item)) total += 1;
		return total;
	}

	static function empty(items:Dynamic):Bool {
		for (item in items) return false;
		return true;
	}

	static function find(items:Dynamic, fits:Dynamic->Bool):Dynamic {
		for (item in items) if (fits(item)) return item;
		return null;
	}

	static function findIndex(items:Dynamic, fits:Dynamic->Bool):Int {
		var index = 0;
		for (item in items) {
			if (fits(item)) return index;
			index += 1;
		}
		return -1;
	}
}
