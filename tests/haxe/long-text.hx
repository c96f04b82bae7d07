class Main {
	public static function main() {
		var text = "", buffer = new StringBuf();
		for (i in 0...20000) {
			text += i % 10;
			buffer.addChar(97 + i % 26);
		}
		var sum = 0;
		for (at in 0...text.length) sum += text.charCodeAt(at) - 48;
		trace(text.length, sum, buffer.toString().substr(-3), text.split("").join("-").length, ~/9/g.replace(text, "").length);
		var counts = new Map<Int, Int>();
		for (i in 0...50000) counts[i % 1000] = counts.exists(i % 1000) ? counts[i % 1000] + 1 : 1;
		trace(counts[999]);
	}
}
