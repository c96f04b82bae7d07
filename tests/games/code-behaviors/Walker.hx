package scripts;

class Walker extends Mover {
	@:attribute("id='1' name='Speed'")
	public var speed:Float = 100;
	@:attribute("id='2' name='Label'")
	public var label:String;

	public function new(dummy:Int, actor:Actor, engine:Engine) {
		super(actor);
		trace('new $speed');
	}

	override public function init() {
		super.init();
		trace('init $label $speed');
	}

	override public function pace():Float return speed;

	public function _customEvent_report() trace('$label is at ${actor.getX()}');

	public function scaled(by:Float):Float return speed * by;

	override public function forwardMessage(message:String) trace('$label ignores $message');
}
