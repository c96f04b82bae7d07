enum Trouble {
	Lost(what:String);
}

class Broken {
	public var code:Int;

	public function new(code:Int) this.code = code;
}

class Shattered extends Broken {}

class Main {
	static function sort(thrown:Dynamic):String {
		try {
			throw thrown;
		} catch (text:String) {
			return "text " + text;
		} catch (n:Int) {
			return "int " + n;
		} catch (broken:Broken) {
			return "broken " + broken.code;
		} catch (trouble:Trouble) {
			return "trouble " + trouble;
		} catch (other:Dynamic) {
			return "other " + other;
		}
	}

	static function dive(depth:Int):Int return depth == 0 ? throw "bottom" : dive(depth - 1) + 1;

	public static function main() {
		for (thrown in (["x", 4, new Shattered(2), Lost("key"), 1.5] : Array<Dynamic>)) trace(sort(thrown));
		trace(try dive(50) catch (e:String) -1, try 5 catch (e:Dynamic) 6);
		try {
			try throw 1 catch (e:String) trace("wrong");
			trace("skipped");
		} catch (e:Int) {
			try throw e + 1 catch (again:Int) trace(e, again);
		}
		var progress = 0;
		for (i in 0...5) {
			try {
				progress++;
				if (i == 0) continue;
				if (i == 1) throw "odd";
				if (i == 3) break;
				progress += 10;
			} catch (e:String) {
				progress += 100;
			}
		}
		trace(progress);
		try [1, 2].map(n -> n == 2 ? throw "from a closure" : n) catch (e:String) trace(e);
		var nothing:Broken = null;
		try trace(nothing.code) catch (e:Dynamic) trace("null access");
	}
}
