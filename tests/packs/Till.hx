package scripts;

class Till extends SceneScript {
	@:attribute("id='1' name='coins' desc=''")
	public var coins:Int;

	override public function init() runLater(10, task -> trace("till " + (Purse.coins = coins)));
}
