enum Slot {
	Head;
	Hand(side:Int);
}

class Key {
	public function new() {}
}

class Main {
	static function sorted<T>(items:Iterator<T>) {
		var list = [for (item in items) item];
		list.sort(Reflect.compare);
		return list;
	}

	public static function main() {
		var ages = ["ann" => 30, "bo" => 4];
		ages.set("cy", 9);
		ages["bo"] += 1;
		ages["di"] = 1;
		trace(ages["bo"], ages.get("zed"), ages["zed"] == null, ages.exists("cy"), ages.remove("cy"), ages.remove("cy"));
		trace(sorted(ages.keys()), sorted(ages.iterator()), Lambda.count(ages));
		var total = 0;
		for (age in ages) total += age;
		for (name => age in ages) total += name.length * age;
		trace(total);
		var copy = ages.copy();
		ages.clear();
		trace(ages.keys().hasNext(), copy["ann"]);
		for (name in copy.keys()) copy.remove(name);
		trace(Lambda.empty(copy));
		var squares = new Map<Int, String>();
		for (n in [10, -1, 2]) squares[n] = "#" + n * n;
		trace(sorted(squares.keys()), squares[10], squares.exists(3), sorted(squares.keys())[2] + 1);
		var lists:Map<String, Array<Int>> = [];
		if (!lists.exists("k")) lists["k"] = [];
		lists["k"].push(1);
		trace(lists["k"]);
		var a = new Key(), b = new Key();
		var owners = [a => "first", b => "second"];
		trace(owners[a], owners[b], owners[new Key()], [for (key in owners.keys()) key == a || key == b]);
		var worn = [Head => "hat", Hand(1) => "ring"];
		worn[Hand(1)] += "s";
		trace(worn[Head], worn[Hand(1)], worn.exists(Hand(2)), Lambda.count(worn));
		var texts = new haxe.ds.StringMap<Int>(), ints = new haxe.ds.IntMap<Int>(), objects = new haxe.ds.ObjectMap<Key, Int>();
		texts.set("1", 1);
		ints.set(1, 2);
		objects.set(a, 3);
		trace(texts.get("1"), texts.get("01"), ints.get(1), objects.get(a), texts.keys().next() + 1, ints.keys().next() + 1);
	}
}
