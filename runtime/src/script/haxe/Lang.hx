// What the compiler calls where it knows no type. A game cannot name this class.
class Lang {
	static function text(value:Dynamic):String
		return native.isCompound(value) ? describe(value, "") : native.plainText(value);

	static function add(a:Dynamic, b:Dynamic):Dynamic return native.add(a, b) ?? glued(a, b);

	static function glued(a:Dynamic, b:Dynamic):String {
		var first = text(a);
		return first + text(b);
	}

	// As on Haxe's JavaScript target, which indents by tabs and gives up at the fifth.
	static function describe(value:Dynamic, indent:String):String {
		if (value == null) return "null";
		if (native.String.length(indent) >= 5) return "<...>";
		var kind:String = native.kindOf(value);
		if (kind == "List") return "[" + joined(value, indent + "\t") + "]";
		if (kind == "Map") return "{" + entries(value, indent + "\t") + "}";
		if (kind == "Class") return native.className(value);
		if (kind != "Record" && kind != "Object") return native.plainText(value);
		if (native.enumIndex(value) >= 0) {
			var arguments:Array<Dynamic> = native.enumArguments(value);
			var name:String = native.enumName(value);
			return native.Array.length(arguments) == 0 ? name : name + "(" + joined(arguments, indent + "\t") + ")";
		}
		if (native.hasField(value, "toString")) return value.toString();
		if (kind == "Object") return native.className(native.classOf(value));
		var fields = "";
		for (name in native.fieldNames(value)) {
			var field = describe(native.getField(value, name), indent + "\t");
			fields += (fields == "" ? "" : ", \n") + indent + "\t" + (name : String) + " : " + field;
		}
		return "{\n" + fields + "\n" + indent + "}";
	}

	static function joined(items:Array<Dynamic>, indent:String):String {
		var all = "";
		for (index => item in items) all += (index > 0 ? "," : "") + describe(item, indent);
		return all;
	}

	static function entries(map:Map<Dynamic, Dynamic>, indent:String):String {
		var all = "";
		for (key in native.Map.keys(map)) {
			all += (all == "" ? "" : ", ") + describe(key, indent) + " => " + describe(map[key], indent);
		}
		return all;
	}

	static function item(holder:Dynamic, key:Dynamic):Dynamic
		return native.isList(holder) ? native.Array.get(holder, key) : entry(holder, key);

	static function entry(holder:Dynamic, key:Dynamic):Dynamic {
		if (holder == null) return native.Array.get(holder, key);
		if (native.isOfType(holder, Map)) return native.Map.get(holder, key);
		return native.getField(holder, native.plainText(key));
	}

	static function setItem(holder:Dynamic, key:Dynamic, value:Dynamic) {
		if (holder == null || native.isList(holder)) return native.Array.set(holder, key, value);
		if (native.isOfType(holder, Map)) return native.Map.set(holder, key, value);
		native.setField(holder, native.plainText(key), value);
	}

	static function iterator(over:Dynamic):Dynamic
		return native.isList(over) || !native.hasField(over, "iterator") ? over : over.iterator();

	static function keyValueIterator(over:Dynamic):Dynamic
		return native.hasField(over, "keyValueIterator") ? over.keyValueIterator() : over;

	static function limit(over:Dynamic):Float
		return native.isList(over) ? native.Array.length(over) : over.hasNext() ? Math.POSITIVE_INFINITY : 0;

	static function next(over:Dynamic, index:Int):Dynamic
		return native.isList(over) ? native.Array.get(over, index) : over.next();

	static function checked(value:Dynamic, type:Dynamic):Dynamic {
		if (value != null && !native.isOfType(value, type)) throw "cannot cast to " + (native.className(type) : String);
		return value;
	}

	// What a `catch` of another type than Exception is tried against.
	static function unwrapped(thrown:Dynamic):Dynamic
		return native.isOfType(thrown, ValueException) ? thrown.value : thrown;

	// This class stands for each `_` among the arguments. What is no function has its own `bind`.
	static function bind(target:Dynamic, given:Array<Dynamic>):Dynamic {
		if (!Reflect.isFunction(target)) return native.apply(native.getField(target, "bind"), given);
		var bound = function(a, b, c, d, e, f) {
			var later:Array<Dynamic> = [a, b, c, d, e, f];
			var used = 0;
			var all:Array<Dynamic> = [for (one in given) one == Lang ? later[used++] : one];
			for (index in used...6) native.Array.push(all, later[index]);
			return native.apply(target, all);
		};
		return bound;
	}
}

class ActorScript extends Script {
	var actor(get, never):Actor;

	function new(?actor:Actor, ?engine:Dynamic) {}

	function get_actor():Actor return native.ownerOf(this);
}

class SceneScript extends Script {
	function new(?engine:Dynamic) {}
}
