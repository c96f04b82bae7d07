class Purse {
	public static var coins = 0;

	public static function buy():Int {
		var row = openfl.Assets.getText("assets/data/prices.csv").split(",");
		return coins -= Std.parseInt(row[1]);
	}
}
