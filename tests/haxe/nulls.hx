class Main {
	static var text:String;
	static var list:Array<Int>;

	static function half(n:Int):Null<Int> return n % 2 == 0 ? n >> 1 : null;

	public static function main() {
		trace(text, list, text == null, "is " + text);
		var maybe:Null<Int> = null;
		trace(maybe, maybe == null, maybe == 0);
		maybe = 0;
		trace(maybe, maybe == null, maybe + 1);
		trace(half(8), half(7), half(7) == null);
		var flag:Null<Bool> = null;
		trace(flag, flag == true, flag == false);
		var names = ["a", null];
		trace(names[1] == null, names[5], names.length);
		var numbers = [1, 2];
		var missing:Null<Int> = numbers[7];
		trace(missing == null);
		var inferred = null;
		inferred = "later";
		trace(inferred.length);
	}
}
