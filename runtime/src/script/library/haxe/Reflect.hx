class Reflect {
	static function field(object:Dynamic, name:String):Dynamic return object == null ? null : native.getField(object, name);
	static function getProperty(object:Dynamic, name:String):Dynamic return field(object, name);
	static function setField(object:Dynamic, name:String, value:Dynamic):Void native.setField(object, name, value);
	static function setProperty(object:Dynamic, name:String, value:Dynamic):Void native.setField(object, name, value);
	static function hasField(object:Dynamic, name:String):Bool return native.hasField(object, name);
	static function deleteField(object:Dynamic, name:String):Bool return native.deleteField(object, name);
	static function fields(object:Dynamic):Array<String> return object == null ? [] : native.fieldNames(object);
	static function callMethod(object:Dynamic, method:Dynamic, arguments:Array<Dynamic>):Dynamic return native.apply(method, arguments);
	static function isFunction(value:Dynamic):Bool return native.kindOf(value) == "Closure";
	static function isEnumValue(value:Dynamic):Bool return native.enumIndex(value) >= 0;
	static function compare(a:Dynamic, b:Dynamic):Int return a == b ? 0 : a > b ? 1 : -1;
	static function compareMethods(a:Dynamic, b:Dynamic):Bool return a == b;

	static function isObject(value:Dynamic):Bool {
		var kind:String = native.kindOf(value);
		return kind != "Null" && kind != "Number" && kind != "Boolean" && kind != "Closure" && !isEnumValue(value);
	}

	static function copy(object:Dynamic):Dynamic {
		if (object == null) return null;
		var result:Dynamic = {};
		for (name in fields(object)) setField(result, name, field(object, name));
		return result;
	}
}
