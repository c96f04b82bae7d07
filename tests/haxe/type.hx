enum Move {
	Stay;
	Walk(steps:Int);
}

class Unit {
	public var name:String;

	public function new(name:String) this.name = name;
}

class Archer extends Unit {}

class Main {
	public static function main() {
		var archer = Type.createInstance(Type.resolveClass("Archer"), ["Rob"]);
		trace(archer.name, Type.getClassName(Type.getClass(archer)), Type.getClass(archer) == Archer, Type.resolveClass("Nobody"));
		trace(Type.getClassName(Type.getSuperClass(Archer)), Type.getSuperClass(Unit), Type.getClass({}), Type.getClassName(Type.getClass("s")), Type.getClassName(Type.getClass([])));
		trace(Type.enumConstructor(Walk(2)), Type.enumParameters(Walk(2)), Type.enumParameters(Stay), Type.enumIndex(Walk(2)));
		trace(Type.enumEq(Walk(1), Walk(1)), Type.enumEq(Walk(1), Walk(2)), Type.enumEq(Stay, Stay));
		trace(Type.createEnum(Move, "Walk", [3]), Type.createEnumIndex(Move, 0), Type.allEnums(Move), Type.getEnumConstructs(Move));
		trace(Type.getEnumName(Type.getEnum(Stay)), Type.resolveEnum("Move") == Move);
		for (value in ([null, 1, 1.5, true, {}, () -> 1, "s", archer, Stay] : Array<Dynamic>)) {
			trace(switch (Type.typeof(value)) {
				case TClass(c): "class " + Type.getClassName(c);
				case TEnum(e): "enum " + Type.getEnumName(e);
				case TInt: "int";
				case other: Std.string(other);
			});
		}
		trace(Type.typeof(1) == Type.ValueType.TInt);
	}
}
