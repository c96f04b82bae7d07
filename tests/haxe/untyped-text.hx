using StringTools;

enum Kind {
	Sword;
	Potion(size:Int);
}

class Owner {
	public function new() {}

	public function toString() return "Ann";
}

class Main {
	static function label() return "item ";

	static function rest(text) return text + "";

	public static function main() {
		var item = {name: "a ", kind: Potion(2), owner: new Owner(), list: [Sword]};
		trace(label() + Sword, item.name + item.kind, item.owner + item.name, label() + item.list);
		item.name += item.owner;
		trace(item.name);
		trace([for (code in rest("ab")) code], rest(" x ").trim(), [" a", "b "].map(StringTools.trim), [72, 105].map(String.fromCharCode).join(""));
	}
}
