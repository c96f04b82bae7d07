class Main {
	public static function main() {
		var value:Dynamic = 5;
		trace(value + 1, value * 2, value > 4, -value, value == 5);
		value = "five";
		trace(value + 1, 1 + value, value.length, value.toUpperCase(), value.split("v"), value.substr(1), value.indexOf("e"));
		value = [3, 1, 2];
		value.push(0);
		value[0] += 1;
		value.sort(Reflect.compare);
		trace(value, value.length, value[1], value.join("-"));
		trace(value.pop());
		value = function(a, b) return a - b;
		trace(value(5, 3));
		var mixed:Array<Dynamic> = [1, 2.5, "x", true, [1]];
		trace(mixed, mixed[0] + mixed[1], mixed[2] + mixed[0]);
		var number:Int = mixed[0];
		var text:String = mixed[2];
		trace(number + 1, text + 1);
		var any:Any = "anything";
		trace((any : String).length, untyped mixed[4].length);
	}
}
