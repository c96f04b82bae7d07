final GREETING = "hello";
var calls = 0;

function greet(name:String) {
	calls++;
	return GREETING + " " + name;
}

class Main {
	public static function main() {
		trace(greet("a"), greet("b"), calls);
	}
}
