class Json {
	static function stringify(value:Dynamic, ?replacer:Dynamic->Dynamic->Dynamic, ?space:String):String {
		return JsonPrinter.print(value, replacer, space);
	}
}

class JsonPrinter {
	static inline var DEEPEST = 128;

	var replacer:Dynamic->Dynamic->Dynamic;
	var space:String;
	var out:String = "";

	static function print(value:Dynamic, ?replacer:Dynamic->Dynamic->Dynamic, ?space:String):String {
		var printer = new JsonPrinter();
		printer.replacer = replacer;
		printer.space = space;
		printer.write("", value, 0);
		return printer.out;
	}

	function new() {}

	function write(key:Dynamic, value:Dynamic, depth:Int):Void {
		if (depth > DEEPEST) throw "a value holds itself, or is too deep for JSON";
		if (replacer != null) value = replacer(key, value);
		var kind:String = native.kindOf(value);
		if (kind == "Null" || kind == "Boolean") {
			out += Std.string(value);
		} else if (kind == "Number") {
			out += Math.isFinite(value) ? Std.string(value) : "null";
		} else if (kind == "List") {
			var items:Array<Dynamic> = value;
			writeAll([for (index in 0...items.length) index], items, false, depth);
		} else if (kind == "Map") {
			writeAll(native.Map.keys(value), native.Map.values(value), true, depth);
		} else if (native.enumIndex(value) >= 0) {
			out += Std.string(native.enumIndex(value));
		} else if (kind == "Record" || kind == "Object" && !Std.isOfType(value, Date)) {
			var names = [for (name in Reflect.fields(value)) if (!Reflect.isFunction(Reflect.field(value, name))) name];
			writeAll(names, [for (name in names) Reflect.field(value, name)], true, depth);
		} else {
			out += native.Json.quote(Std.string(value));
		}
	}

	function writeAll(keys:Array<Dynamic>, values:Array<Dynamic>, isObject:Bool, depth:Int):Void {
		out += isObject ? "{" : "[";
		for (index in 0...keys.length) {
			if (index > 0) out += ",";
			startLine(depth + 1);
			if (isObject) out += native.Json.quote(Std.string(keys[index])) + (space == null ? ":" : ": ");
			write(keys[index], values[index], depth + 1);
		}
		if (keys.length > 0) startLine(depth);
		out += isObject ? "}" : "]";
	}

	function startLine(depth:Int):Void {
		if (space == null) return;
		out += "\n";
		for (level in 0...depth) out += space;
	}
}
