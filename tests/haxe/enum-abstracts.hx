enum abstract Way(Int) from Int to Int {
	var North;
	var East;
	var South = 10;
	var West;
}

@:enum abstract Mode(String) to String {
	var Easy = "easy";
	var Hard = "hard";
}

enum abstract Suit(String) {
	var Hearts;
	var Clubs;
}

class Main {
	public static function main() {
		var way = East;
		trace(way, Way.West, (South : Int) + 1, way == East);
		trace(switch (way) {
			case North | South: "along";
			case East, West: "across";
		});
		var mode:Mode = Hard;
		trace(mode, Mode.Easy, Clubs);
	}
}
