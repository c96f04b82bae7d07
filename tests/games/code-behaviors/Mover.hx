package scripts;

import com.stencyl.behavior.ActorScript;

class Mover extends ActorScript {
	public static var all:Array<Mover> = [];

	var steps:Int;

	override public function init() {
		all.push(this);
		addWhenUpdatedListener(null, advance);
	}

	function advance(elapsed:Float, list:Array<Dynamic>) {
		steps++;
		actor.setX(actor.getX() + pace());
	}

	public function pace():Float return 0;
}
