class String {
	var length(get, never):Int;

	static function new(text:String):String return text;
	function get_length():Int return native.String.length(this);
	function charCodeAt(index:Int):Null<Int> return native.String.charCodeAt(this, index);
	function indexOf(part:String, from:Int = 0):Int return native.String.indexOf(this, part, from);
	function lastIndexOf(part:String, from:Int = 0x7FFFFFFF):Int return native.String.lastIndexOf(this, part, from);
	function substring(start:Int, end:Int = 0x7FFFFFFF):String return native.String.substring(this, start, end);
	function split(separator:String):Array<String> return native.String.split(this, separator);
	function toString():String return this;
	// `using StringTools` gives a text these, also where its type is unknown here.
	function iterator():ArrayIterator<Int> return StringTools.iterator(this);
	function keyValueIterator():ArrayKeyValueIterator<Int> return StringTools.keyValueIterator(this);
	static function fromCharCode(code:Int):String return native.String.fromCharCode(code);

	function substr(position:Int, count:Int = 0x7FFFFFFF):String {
		var size = this.length;
		if (count < 0) return position == 0 ? this.substring(0, size + count) : "";
		var start = position >= 0 ? position : position > -size ? size + position : 0;
		return this.substring(start, count > size - start ? size : start + count);
	}
}

class StringBuf {
	var length(get, never):Int;
	var text:String = "";

	function new() {}
	function get_length():Int return text.length;
	function add(value:Dynamic):Void text += native.text(value);
	function addChar(code:Int):Void text += String.fromCharCode(code);
	function addSub(whole:String, position:Int, count:Int = 0x7FFFFFFF):Void text += whole.substr(position, count);
	function toString():String return text;
}

class StringTools {
	static function contains(text:String, part:String):Bool return text.indexOf(part) >= 0;
	static function fastCodeAt(text:String, index:Int):Int return index < text.length ? text.charCodeAt(index) : -1;
	static function unsafeCodeAt(text:String, index:Int):Int return fastCodeAt(text, index);
	static function isEof(code:Int):Bool return code == -1;
	static function iterator(text:String):ArrayIterator<Int> return codes(text).iterator();
	static function keyValueIterator(text:String):ArrayKeyValueIterator<Int> return codes(text).keyValueIterator();
	static function lpad(text:String, fill:String, length:Int):String return padding(fill, length - text.length) + text;
	static function rpad(text:String, fill:String, length:Int):String return text + padding(fill, length - text.length);

	private static function codes(text:String):Array<Int> return [for (index in 0...text.length) text.charCodeAt(index)];

	private static function padding(fill:String, length:Int):String {
		var text = "";
		while (fill != "" && length > 0) {
			text += fill;
			length -= fill.length;
		}
		return text;
	}

	static function isSpace(text:String, index:Int):Bool {
		var code:Int = text.charCodeAt(index);
		return code == 32 || code >= 9 && code <= 13;
	}

	static function ltrim(text:String):String {
		var start = 0;
		while (isSpace(text, start)) start += 1;
		return text.substring(start);
	}

	static function rtrim(text:String):String {
		var end = text.length;
		while (isSpace(text, end - 1)) end -= 1;
		return text.substring(0, end);
	}

	static function hex(number:Int, digits:Int = 0):String {
		var text = "";
		do {
			text = "0123456789ABCDEF".charAt(number & 15) + text;
			number >>>= 4;
		} while (number > 0);
		return lpad(text, "0", digits);
	}

	static function htmlEscape(text:String, quotes:Bool = false):String {
		text = replace(replace(replace(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
		return quotes ? replace(replace(text, '"', "&quot;"), "'", "&#039;") : text;
	}

	static function htmlUnescape(text:String):String {
		text = replace(replace(text, "&quot;", '"'), "&#039;", "'");
		return replace(replace(replace(text, "&lt;", "<"), "&gt;", ">"), "&amp;", "&");
	}
}
