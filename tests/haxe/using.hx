using StringTools;
using Lambda;
using Main.Numbers;
using Main.Truths;
using shop.Wares;

class Numbers {
	public static function squared(n:Int) return n * n;

	public static function clamp(n:Float, low:Float, high:Float = 1) return Math.max(low, Math.min(high, n));

	public static function last<T>(items:Array<T>):T return items[items.length - 1];

	public static function describe(text:String) return "text " + text;
}

class Truths {
	public static function describe(flag:Bool) return flag ? "yes" : "no";
}

class Main {
	public static function main() {
		var n = 4;
		trace(n.squared().squared(), 2.5.clamp(0), ["a", "bc"].last().length);
		trace("  pad ".trim().replace("a", "o").startsWith("po"), "7".lpad("0", 3), 255.hex(), "abc".contains("b"));
		trace([1, 2, 3].has(2), [1, 2, 3].fold((x, sum) -> sum + x, 0), [1, 2].exists(x -> x > 1), ["k" => 1].count());
		trace("hey".shout(), "x".describe(), true.describe());
		trace([1, 2].indexOf(2), [1, 2].map(x -> x + 1));
		for (code in "ab") trace(code);
	}
}
