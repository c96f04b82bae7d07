class Hero {
	public static var count = 1;

	public var health = 3;

	public function new() {}

	public function hurt(by:Int, times:Int) return health -= by * times;
}

class Main {
	public static function main() {
		var object:Dynamic = {a: 1};
		Reflect.setField(object, "b", 2);
		trace(Reflect.field(object, "b"), Reflect.field(object, "c"), Reflect.hasField(object, "a"), Reflect.hasField(object, "c"), Reflect.field(null, "a"));
		var copy = Reflect.copy(object);
		trace(Reflect.deleteField(object, "a"), Reflect.deleteField(object, "a"), Reflect.fields(object), copy.a);
		var hero = new Hero();
		Reflect.setField(hero, "health", 20);
		trace(Reflect.callMethod(hero, Reflect.field(hero, "hurt"), [2, 3]), Reflect.getProperty(hero, "health"), Reflect.field(Hero, "count"));
		trace(Reflect.isFunction(hero.hurt), Reflect.isFunction(hero), Reflect.isObject(hero), Reflect.isObject(copy), Reflect.isObject(1), Reflect.isEnumValue(hero));
		trace(Reflect.compare(1, 2) < 0, Reflect.compare("b", "a") > 0, Reflect.compare(2.5, 2.5));
		trace(Reflect.compareMethods(hero.hurt, hero.hurt), Reflect.compareMethods(hero.hurt, new Hero().hurt));
	}
}
