enum Token {
	Number(value:Float);
	Sign(letter:String);
}

enum Term {
	Value(n:Float);
	Apply(f:Float->Float->Float, a:Term, b:Term);
}

class Main {
	static var tokens:Array<Token>;

	static function read(text:String):Array<Token> {
		var found = [], at = 0;
		while (at < text.length) {
			switch (text.charCodeAt(at++)) {
				case " ".code:
				case code if (code >= "0".code && code <= "9".code):
					found.push(Number(code - "0".code));
				case code:
					found.push(Sign(String.fromCharCode(code)));
			}
		}
		return found;
	}

	static function sum():Term {
		var left = atom();
		while (true) switch (tokens[0]) {
			case null | Sign(")"): return left;
			case Sign(sign = "+" | "*"):
				tokens.shift();
				left = Apply(sign == "+" ? (a, b) -> a + b : (a, b) -> a * b, left, atom());
			case other: throw "unexpected " + other;
		}
	}

	static function atom():Term {
		return switch (tokens.shift()) {
			case Number(n): Value(n);
			case Sign("("):
				var inner = sum();
				tokens.shift();
				inner;
			case _: throw "no value";
		}
	}

	static function value(term:Term):Float return switch term {
		case Value(n): n;
		case Apply(f, a, b): f(value(a), value(b));
	}

	public static function main() {
		for (text in ["2 * (3 + 4)", "1 2"]) {
			tokens = read(text);
			try trace(value(sum())) catch (why:String) trace(why);
		}
	}
}
