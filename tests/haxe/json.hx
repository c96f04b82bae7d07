import haxe.Json;

class Main {
	public static function main() {
		var data = Json.parse('{"name": "A\\u00e9\\n", "level": 3, "ratio": -1.5e1, "tags": ["x", null, true], "at": {"x": 1}}');
		trace(data.name.length, data.level + 1, data.ratio, data.tags.length, data.tags[1], data.tags[2], data.at.x, data.missing);
		for (tag in (data.tags : Array<Dynamic>)) trace(tag);
		trace(Json.parse("4") + 1, Json.parse("null"), Json.parse(" [] ").length);
		trace(Json.stringify(([1, 2.5, "q\"\\\n", null, true, [], {}] : Array<Dynamic>)), Json.stringify({a: {b: [1]}}), Json.stringify(Math.NaN));
		trace(Json.stringify({list: [1, 2]}, null, "  "));
		trace(Json.stringify({n: 2}, (key, value) -> key == "n" ? (value * 2 : Dynamic) : value));
		trace(Json.parse(Json.stringify(data)).at.x);
		for (bad in ["{", "[1,]x", "", "{a: 1}"]) try Json.parse(bad) catch (e:Dynamic) trace("invalid");
	}
}
