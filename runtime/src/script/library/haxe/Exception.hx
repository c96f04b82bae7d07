class Exception {
	var message(get, never):String;
	var previous:Exception;
	var __message:String;

	function new(message:String, ?previous:Exception, ?cause:Dynamic) {
		__message = message;
		this.previous = previous;
	}

	function get_message():String return __message;
	function toString():String return message;
	function details():String return "Exception: " + toString();

	static function caught(value:Dynamic):Exception return Std.isOfType(value, Exception) ? value : new ValueException(value);
}

class ValueException extends Exception {
	var value:Dynamic;

	function new(value:Dynamic, ?previous:Exception, ?cause:Dynamic) {
		super(Std.string(value), previous);
		this.value = value;
	}
}

class NotImplementedException extends Exception {
	function new(message:String = "Not implemented", ?previous:Exception) super(message, previous);
}

class ArgumentException extends Exception {
	var argument:String;

	function new(argument:String, ?message:String, ?previous:Exception) {
		super(message == null ? 'Invalid argument "$argument"' : message, previous);
		this.argument = argument;
	}
}
