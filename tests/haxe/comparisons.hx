class Main {
	static function noted(name:String, result:Bool):Bool {
		trace(name);
		return result;
	}

	public static function main() {
		var one = 1, two = 2.0, word = "apple";
		trace(one < two, one <= 1, one > two, two >= 2, one == 1.0, one != two);
		trace(word == "app" + "le", word != "pear", word < "banana", word > "Apple", word <= "apple", "10" < "9");
		trace(noted("a", false) && noted("b", true));
		trace(noted("c", true) || noted("d", true));
		trace(noted("e", false) || noted("f", true) && !noted("g", false));
		var list = [1], same = list;
		trace(list == same, list == [1], list != null);
		var point = {x: 1};
		trace(point == point, point == {x: 1});
		trace(one > 0 ? "up" : "down", one < 0 ? "below" : one == 0 ? "level" : "above");
		var p:Dynamic = "b", q:Dynamic = "a";
		trace(p > q, p < q);
	}
}
