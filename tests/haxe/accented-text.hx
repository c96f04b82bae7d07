// Targets differ in what a letter is.
class Main {
	public static function main() {
		var script = "Zoë: 😀 ça va?\n";
		for (n in 0...12) script += script;
		var sum = 0, lines = 0, at = 0;
		while (at < script.length) sum += script.charCodeAt(at++);
		while (at > 0) {
			at = script.lastIndexOf("Z", at - 1);
			if (script.substr(at + 2, 5) == "ë: 😀" && script.indexOf("ç", at) == at + 8) lines++;
		}
		trace(script.length, sum, lines);
		var short = "a😀é";
		trace([for (index in -1...6) short.substring(index, 4).length]);
		trace([for (index in -1...6) short.substring(2, index).length]);
		trace([for (index in -1...6) short.charAt(index).length]);
		trace([for (index in -1...6) short.indexOf("é", index)], short.charCodeAt(9) == null);
	}
}
