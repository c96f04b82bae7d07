package shop;

enum Metal {
	Tin;
	Gold(carats:Int);
}

typedef Price = {coins:Int};

class Wares {
	public static var sold = 0;
	public static inline var TAX = 3;

	public var name:String;

	public function new(name:String) this.name = name;

	public static function price(coins:Int):Price return {coins: coins + TAX};

	public static function shout(text:String):String return text.toUpperCase() + "!";
}

class Crate {
	public var size = 4;

	public function new() {}
}
