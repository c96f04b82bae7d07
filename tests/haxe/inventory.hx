using StringTools;

enum Effect {
	Heal(points:Int);
	Boost(stat:String, by:Float);
	Nothing;
}

typedef Item = {name:String, weight:Float, effect:Effect, ?tags:Array<String>};

class Pack {
	public static var instance(get, null):Pack;

	public var weight(get, null):Float;
	public var onChange:Null<String->Void>;

	final slots:Map<String, {item:Item, count:Int}> = new Map();

	private function new() {}

	static function get_instance() {
		if (instance == null) instance = new Pack();
		return instance;
	}

	function get_weight() {
		var sum = 0.0;
		for (slot in slots) sum += slot.item.weight * slot.count;
		return sum;
	}

	public function add(item:Item, count = 1) {
		if (slots.exists(item.name)) slots[item.name].count += count; else slots[item.name] = {item: item, count: count};
		if (onChange != null) onChange(item.name);
	}

	public function use(name:String):String {
		var slot = slots.get(name);
		if (slot == null) throw 'no $name';
		if (--slot.count == 0) slots.remove(name);
		return switch slot.item.effect {
			case Heal(points) if (points > 50): "healed fully";
			case Heal(points): 'healed $points';
			case Boost("speed", by): 'faster by ${by * 100}%';
			case Boost(stat, _): stat.toUpperCase().rpad(".", 6);
			case Nothing: "nothing happens";
		}
	}
}

class Main {
	public static function main() {
		var changes = [];
		Pack.instance.onChange = changes.push;
		var items:Array<Item> = [
			{name: "herb", weight: 0.25, effect: Heal(5), tags: ["green"]},
			{name: "boots", weight: 2, effect: Boost("speed", 0.5)},
			{name: "ring", weight: 0, effect: Boost("luck", 1)},
		];
		for (item in items) Pack.instance.add(item, item.tags != null ? 2 : 1);
		Pack.instance.add(items[0]);
		trace(Pack.instance.weight, changes);
		for (name in "herb boots ring ring".split(" ")) trace(try Pack.instance.use(name) catch (why:String) why);
		trace(Pack.instance.weight);
	}
}
