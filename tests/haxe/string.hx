class Main {
	public static function main() {
		var text = "Hello, World";
		trace(text.length, text.charAt(1), text.charAt(99) == "", text.charCodeAt(0), text.charCodeAt(99));
		trace(text.indexOf("o"), text.indexOf("o", 5), text.indexOf("z"), text.indexOf(""), text.indexOf("o", 99));
		trace(text.lastIndexOf("o"), text.lastIndexOf("o", 7), text.lastIndexOf("Wo", 7), text.lastIndexOf("z"));
		trace(text.substr(7), text.substr(0, 5), text.substr(-5), text.substr(-5, 2), text.substr(7, 99), text.substr(99) == "", text.substr(0, -1));
		trace(text.substring(7), text.substring(0, 4), text.substring(4, 1), text.substring(-3, 2), text.substring(7, 99));
		trace(text.toUpperCase(), text.toLowerCase(), text.toString(), String.fromCharCode(65), new String("made"));
		trace(text.split(", "), "abc".split(""), "a,,b,".split(",").length, "".split(",").length, "abc".split("x"));
		var accented = "héllo wörld";
		trace(accented.length, accented.charCodeAt(1), accented.indexOf("l", 4), accented.lastIndexOf("ö"), accented.substr(1, 4), String.fromCharCode(233));
	}
}
