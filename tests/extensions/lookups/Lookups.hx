import openfl.utils.JNI;

class Lookups {
	static inline var OWNER = "a/B";

	public static function callAll() {
		var plain = JNI.createStaticMethod(OWNER, "plain", "(I[[FLjava/lang/Long;)Z");
		trace(JNI.callStatic(plain, [1, [2], null, "one too many"]).got);
		var member:(Dynamic, Bool) -> Void = nme.JNI.createMemberMethod("a.B", "member", "(Z)V");
		member.bind("it")(true);
		var field = JNI.createStaticField(Lookups.OWNER, "FIELD", "I");
		field.get();
		field.set(5);
		nme.Loader.load("old", 1)({x: 1});
		cpp.Prime.load("lib", "prime", "ov")({onDone: () -> trace("done")});
		openfl.Lib.load("lib", "any", -1)(null, 8);
		helper("one")();
		helper("two")();
		for (index in 0...1) cpp.Lib.load("lib", "computed_" + index, 0)();
	}

	static function helper(name:String):Dynamic return cpp.Lib.load("lib", 'helped_$name', 0);
}
