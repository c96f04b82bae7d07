package shop;

class Till {
	public static function sell(name:String):Wares {
		Wares.sold++;
		return new Wares(name);
	}
}
