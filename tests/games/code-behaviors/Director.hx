package scripts;

class Director extends SceneScript {
	override public function init() {
		runLater(50, function(_) {
			for (mover in Mover.all) trace(mover.pace(), mover.actor.say("Walker", "scaled", [3]), mover is Walker);
		}, null);
	}
}
