// Targets differ in whether a Dynamic may be matched so.
class Main {
	public static function main() {
		var all:Array<Dynamic> = ["1", 1, 0, "", false, null];
		for (one in all) trace(switch (one) {
			case 1: "one";
			case "1": "text";
			case false: "false";
			case "": "empty";
			case 0: "zero";
			default: "other";
		});
	}
}
