enum ValueType {
	TNull;
	TInt;
	TFloat;
	TBool;
	TObject;
	TFunction;
	TClass(c:Dynamic);
	TEnum(e:Dynamic);
	TUnknown;
}

class Type {
	static function getClass(value:Dynamic):Dynamic return Reflect.isEnumValue(value) ? null : native.classOf(value);
	static function getEnum(value:Dynamic):Dynamic return Reflect.isEnumValue(value) ? native.classOf(value) : null;
	static function getSuperClass(type:Dynamic):Dynamic return native.superClassOf(type);
	static function getClassName(type:Dynamic):String return native.className(type);
	static function getEnumName(type:Dynamic):String return native.className(type);
	static function resolveClass(name:String):Dynamic return native.resolveClass(name);
	static function resolveEnum(name:String):Dynamic return native.resolveClass(name);
	static function createInstance(type:Dynamic, arguments:Array<Dynamic>):Dynamic return native.construct(type, arguments);
	static function getEnumConstructs(type:Dynamic):Array<String> return native.enumNames(type);
	static function enumConstructor(value:Dynamic):String return native.enumName(value);
	static function enumParameters(value:Dynamic):Array<Dynamic> return native.enumArguments(value);
	static function enumIndex(value:Dynamic):Int return native.enumIndex(value);

	static function createEnum(type:Dynamic, name:String, ?arguments:Array<Dynamic>):Dynamic {
		var value:Dynamic = native.getField(type, name);
		if (value == null) throw "No such constructor " + name;
		if (!Reflect.isFunction(value)) return value;
		if (arguments == null) throw "Constructor " + name + " needs parameters";
		return native.apply(value, arguments);
	}

	static function createEnumIndex(type:Dynamic, index:Int, ?arguments:Array<Dynamic>):Dynamic {
		return createEnum(type, getEnumConstructs(type)[index], arguments);
	}

	static function allEnums(type:Dynamic):Array<Dynamic> {
		var all = [for (name in getEnumConstructs(type)) native.getField(type, name)];
		return [for (value in all) if (!Reflect.isFunction(value)) value];
	}

	static function enumEq(a:Dynamic, b:Dynamic):Bool {
		if (a == b) return true;
		if (enumIndex(a) < 0 || enumIndex(a) != enumIndex(b) || native.classOf(a) != native.classOf(b)) return false;
		var ours = enumParameters(a);
		var theirs = enumParameters(b);
		for (index in 0...ours.length) if (!enumEq(ours[index], theirs[index])) return false;
		return true;
	}

	static function typeof(value:Dynamic):ValueType {
		var kind:String = native.kindOf(value);
		if (kind == "Null") return ValueType.TNull;
		if (kind == "Number") return Std.int(value) == value ? ValueType.TInt : ValueType.TFloat;
		if (kind == "Boolean") return ValueType.TBool;
		if (kind == "Closure") return ValueType.TFunction;
		if (kind == "Record" || kind == "Class") return ValueType.TObject;
		var type:Dynamic = native.classOf(value);
		return type == null ? ValueType.TUnknown : Reflect.isEnumValue(value) ? ValueType.TEnum(type) : ValueType.TClass(type);
	}
}

class EnumTools {
	static function getName(type:Dynamic):String return Type.getEnumName(type);
	static function getConstructors(type:Dynamic):Array<String> return Type.getEnumConstructs(type);
	static function createAll(type:Dynamic):Array<Dynamic> return Type.allEnums(type);
	static function createByName(type:Dynamic, name:String, ?arguments:Array<Dynamic>):Dynamic return Type.createEnum(type, name, arguments);
	static function createByIndex(type:Dynamic, index:Int, ?arguments:Array<Dynamic>):Dynamic return Type.createEnumIndex(type, index, arguments);
}

class EnumValueTools {
	static function getName(value:Dynamic):String return Type.enumConstructor(value);
	static function getIndex(value:Dynamic):Int return Type.enumIndex(value);
	static function getParameters(value:Dynamic):Array<Dynamic> return Type.enumParameters(value);
	static function equals(a:Dynamic, b:Dynamic):Bool return Type.enumEq(a, b);
}
