class Main {
	static var place = "moon";

	public static function main() {
		var name = "Ann", n = 3, point = {x: 1.5};
		trace('$name has $n, ${n * 2} and ${point.x} on the $place.');
		trace('$n$n', '${n}${n}', '$name.length ${name.length}', "$name", '$$name costs $ 5');
		trace('${n > 2 ? 'many ${name.toUpperCase()}s' : "few"} ${[1, 2]} ${null} ${true}');
		trace(1 + 2 + "a" + 1 + 2, "" + 1.0 + true, "a" + (1 + 2));
		trace("tab\tquote\" slash\\ \x41\u0042\u{43}", 'it\'s', "A".code);
		var text = "x";
		text += 1;
		text += 2.5;
		text += false;
		trace(text);
		trace("two
		lines".split("\n").length);
	}
}
