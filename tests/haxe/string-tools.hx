class Main {
	public static function main() {
		trace("[" + StringTools.trim(" \t a b \n") + "]", "[" + StringTools.ltrim("  a ") + "]", "[" + StringTools.rtrim(" a  ") + "]", StringTools.rtrim("  ") == "");
		trace(StringTools.startsWith("katana", "kat"), StringTools.endsWith("katana", "kat"), StringTools.endsWith("katana", "na"), StringTools.contains("katana", "tan"));
		trace(StringTools.replace("a-b-c", "-", "+"), StringTools.replace("abc", "", "."), StringTools.replace("aaa", "aa", "b"));
		trace(StringTools.lpad("5", "0", 3), StringTools.rpad("5", ".", 3), StringTools.lpad("long", "0", 2), StringTools.lpad("5", "ab", 4), StringTools.lpad("5", "", 4));
		trace(StringTools.hex(255), StringTools.hex(10, 4), StringTools.hex(0), StringTools.hex(-1));
		trace(StringTools.isSpace("a b", 1), StringTools.isSpace("a b", 0), StringTools.fastCodeAt("a", 0), StringTools.isEof(StringTools.fastCodeAt("a", 1)));
		trace(StringTools.urlEncode("a b&c=é/_"), StringTools.urlDecode("a%20b+c%C3%A9"));
		trace(StringTools.htmlEscape("<a href=\"x\">&'"), StringTools.htmlEscape("\"'", true), StringTools.htmlUnescape("&lt;&amp;lt;&quot;&#039;&gt;"));
		var buffer = new StringBuf();
		buffer.add("n=");
		buffer.add(1.5);
		buffer.add(null);
		buffer.addChar(33);
		buffer.addSub("abcdef", 1, 2);
		buffer.addSub("abcdef", 4);
		trace(buffer.toString(), buffer.length, '$buffer');
	}
}
