// What extensions are built on: their part in the engine's life, and their ways to native code.

class Extension {
	function new() {}

	function initialize() {}
	function loadScene(scene:Scene) {}
	function preSceneUpdate() {}
	function cleanupScene() {}
	function reloadGame() {}

	static function start(it:Extension) {
		native.Extension.register(scene -> it.loadScene(scene), () -> it.preSceneUpdate(), () -> it.cleanupScene());
		it.initialize();
	}
}

// `Event` has `dispatch` itself.
class EventDispatcher {}

class HostFunction {
	// With a `count` below 0, the arguments end with the last that is not null.
	static function named(name:String, count:Int):Dynamic {
		if (count > 16) throw name + " has more than the 16 arguments that a native function may have";
		return function(?a, ?b, ?c, ?d, ?e, ?f, ?g, ?h, ?i, ?j, ?k, ?l, ?m, ?n, ?o, ?p):Dynamic {
			var given:Array<Dynamic> = [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p];
			while (count < 0 && given.length > 0 && given[given.length - 1] == null) given.pop();
			return call(name, count < 0 ? given : given.slice(0, count));
		};
	}

	static function takingArray(name:String, count:Int):Dynamic {
		return function(?given:Array<Dynamic>):Dynamic return call(name, given == null ? [] : given.slice(0, count));
	}

	static function call(name:String, arguments:Array<Dynamic>):Dynamic
		return native.HostFunction.ask(name, arguments, hear);

	static function hear(target:Dynamic, method:String, arguments:Array<Dynamic>) {
		var called:Dynamic = method == null ? target : native.getField(target, method);
		if (called == null) throw "the host called " + method + ", which the object lacks";
		native.apply(called, arguments);
	}
}

class CFFI {
	static function load(library:String, name:String, count:Int = 0, ?lazy:Bool):Dynamic
		return HostFunction.named(name, count);
}

class Loader {
	static function load(name:String, count:Int):Dynamic return HostFunction.named(name, count);
}

// A signature has a letter for each argument, and one for the result.
class Prime {
	static function load(library:String, name:String, signature:String, ?lazy:Bool):Dynamic
		return HostFunction.named(name, signature.length - 1);
}

class JNI {
	static function createStaticMethod(owner:String, name:String, signature:String, useArray:Bool = false,
			?quiet:Bool):Dynamic
		return method(nameOf(owner, name), countOf(signature), useArray);
	static function createMemberMethod(owner:String, name:String, signature:String, useArray:Bool = false,
			?quiet:Bool):Dynamic
		return method(nameOf(owner, name), countOf(signature) + 1, useArray);
	static function createStaticField(owner:String, name:String, signature:String):JNIStaticField
		return new JNIStaticField(nameOf(owner, name));
	static function createMemberField(owner:String, name:String, signature:String):JNIMemberField
		return new JNIMemberField(nameOf(owner, name));
	static function callStatic(method:Dynamic, arguments:Array<Dynamic>):Dynamic
		return native.apply(method, arguments);
	static function callMember(method:Dynamic, object:Dynamic, arguments:Array<Dynamic>):Dynamic
		return native.apply(method, [object].concat(arguments));
	// The host's function chooses its own thread.
	static function postUICallback(callback:Dynamic) callback();

	static function method(name:String, count:Int, useArray:Bool):Dynamic
		return useArray ? HostFunction.takingArray(name, count) : HostFunction.named(name, count);

	static function nameOf(owner:String, name:String):String return owner.split("/").join(".") + "." + name;

	// Of the arguments in a signature such as `(I[FLjava/lang/String;)V`.
	static function countOf(signature:String):Int {
		var count = 0;
		var isInName = false;
		for (index in 1...signature.indexOf(")")) {
			var letter = signature.charAt(index);
			if (!isInName && letter != "[") count++;
			isInName = isInName ? letter != ";" : letter == "L";
		}
		return count;
	}
}

class JNIStaticField {
	var name:String;

	function new(name:String) this.name = name;

	function get():Dynamic return HostFunction.call(name, []);
	function set(value:Dynamic):Dynamic {
		HostFunction.call(name, [value]);
		return value;
	}
}

class JNIMemberField {
	var name:String;

	function new(name:String) this.name = name;

	function get(object:Dynamic):Dynamic return HostFunction.call(name, [object]);
	function set(object:Dynamic, value:Dynamic):Dynamic {
		HostFunction.call(name, [object, value]);
		return value;
	}
}
