// The engine's clock has no time zone: local time is also taken for UTC.
class Date {
	var time:Float;

	function new(year:Int, month:Int, day:Int, hour:Int, minute:Int, second:Int) {
		time = DateTools.makeUtc(year, month, day, hour, minute, second);
	}

	static function now():Date return fromTime(native.Date.clock());

	static function fromTime(time:Float):Date {
		var date = new Date(1970, 0, 1, 0, 0, 0);
		date.time = time;
		return date;
	}

	static function fromString(text:String):Date {
		var whole = text.length == 8 ? "1970-01-01 " + text : text.length == 10 ? text + " 00:00:00" : text;
		if (whole.length != 19) throw "Invalid date format : " + text;
		var part = function(at:Int):Int return Std.parseInt(whole.substr(at, at == 0 ? 4 : 2));
		return new Date(part(0), part(5) - 1, part(8), part(11), part(14), part(17));
	}

	function getTime():Float return time;
	function getFullYear():Int return native.Date.year(time);
	function getMonth():Int return native.Date.month(time);
	function getDate():Int return native.Date.day(time);
	function getDay():Int return native.Date.weekday(time);
	function getHours():Int return native.Date.hour(time);
	function getMinutes():Int return native.Date.minute(time);
	function getSeconds():Int return native.Date.second(time);
	function getUTCFullYear():Int return getFullYear();
	function getUTCMonth():Int return getMonth();
	function getUTCDate():Int return getDate();
	function getUTCDay():Int return getDay();
	function getUTCHours():Int return getHours();
	function getUTCMinutes():Int return getMinutes();
	function getUTCSeconds():Int return getSeconds();
	function getTimezoneOffset():Int return 0;
	function toString():String return native.Date.text(time);
}

class DateTools {
	static function seconds(count:Float):Float return count * 1000;
	static function minutes(count:Float):Float return count * 60000;
	static function hours(count:Float):Float return count * 3600000;
	static function days(count:Float):Float return count * 86400000;
	static function delta(date:Date, milliseconds:Float):Date return Date.fromTime(date.getTime() + milliseconds);
	static function getMonthDays(date:Date):Int return new Date(date.getFullYear(), date.getMonth() + 1, 0, 0, 0, 0).getDate();
	static function make(span:Dynamic):Float return days(span.days) + hours(span.hours) + minutes(span.minutes) + seconds(span.seconds) + span.ms;

	static function makeUtc(year:Int, month:Int, day:Int, hour:Int, minute:Int, second:Int):Float {
		return native.Date.startOfMonth(year, month) + days(day - 1) + hours(hour) + minutes(minute) + seconds(second);
	}

	static function parse(time:Float):Dynamic {
		return {
			ms: time % 1000,
			seconds: Std.int(time / seconds(1)) % 60,
			minutes: Std.int(time / minutes(1)) % 60,
			hours: Std.int(time / hours(1)) % 24,
			days: Std.int(time / days(1))
		};
	}

	static function format(date:Date, form:String):String {
		var result = "";
		var rest = 0;
		var mark = form.indexOf("%");
		while (mark >= 0) {
			result += form.substring(rest, mark) + field(date, form.charAt(mark + 1));
			rest = mark + 2;
			mark = form.indexOf("%", rest);
		}
		return result + form.substring(rest);
	}

	private static function two(number:Int, fill:String = "0"):String return StringTools.lpad(Std.string(number), fill, 2);

	private static function field(date:Date, letter:String):String {
		return switch (letter) {
			case "%": "%";
			case "n": "\n";
			case "t": "\t";
			case "A": ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"][date.getDay()];
			case "B": "January February March April May June July August September October November December".split(" ")[date.getMonth()];
			case "a": field(date, "A").substring(0, 3);
			case "b", "h": field(date, "B").substring(0, 3);
			case "C": two(Std.int(date.getFullYear() / 100));
			case "Y": Std.string(date.getFullYear());
			case "y": two(date.getFullYear() % 100);
			case "m": two(date.getMonth() + 1);
			case "d": two(date.getDate());
			case "e": Std.string(date.getDate());
			case "w": Std.string(date.getDay());
			case "u": Std.string((date.getDay() + 6) % 7 + 1);
			case "H", "k": two(date.getHours(), letter == "H" ? "0" : " ");
			case "I", "l": two((date.getHours() + 11) % 12 + 1, letter == "I" ? "0" : " ");
			case "p": date.getHours() < 12 ? "AM" : "PM";
			case "M": two(date.getMinutes());
			case "S": two(date.getSeconds());
			case "s": Std.string(Std.int(date.getTime() / 1000));
			case "D": format(date, "%m/%d/%y");
			case "F": format(date, "%Y-%m-%d");
			case "R": format(date, "%H:%M");
			case "T": format(date, "%H:%M:%S");
			case "r": format(date, "%I:%M:%S %p");
			default: throw "DateTools.format has no %" + letter;
		};
	}
}
