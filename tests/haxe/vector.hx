import haxe.DynamicAccess;
import haxe.ds.Vector;

class Main {
	public static function main() {
		var vector = new Vector<Int>(3);
		for (i in 0...vector.length) vector[i] = i * i;
		vector.set(0, 7);
		trace(vector.length, vector.get(2), vector.toArray(), [for (n in vector) n], Vector.fromArrayCopy([1, 2]).length);
		var fields:DynamicAccess<Int> = haxe.Json.parse('{"a": 1}');
		fields["b"] = 2;
		fields.set("c", fields.get("a") + fields["b"]);
		trace(fields.exists("a"), fields.remove("a"), fields.remove("b"), fields.keys());
		for (name => value in fields) trace(name, value);
	}
}
