class Link {
	public var next:Link;
	public var label:String;

	public function new(label, next) {
		this.label = label;
		this.next = next;
	}
}

class Main {
	static var kept = new Map<Link, {text:String, read:Void->String}>();
	static var chain:Link;

	static function churn(round:Int) {
		for (i in 0...2000) new Link("waste" + i, null);
		var link = chain = new Link("round" + round, chain), option = haxe.ds.Option.Some(["inner" + round]);
		kept[link] = {text: "kept" + round, read: () -> link.label + option};
		if (round < 5) haxe.Timer.delay(churn.bind(round + 1), 10) else report();
	}

	static function report() {
		while (chain != null) {
			trace(kept[chain].text, kept[chain].read());
			chain = chain.next;
		}
	}

	public static function main() {
		churn(1);
	}
}
