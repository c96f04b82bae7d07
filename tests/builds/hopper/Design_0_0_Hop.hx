package scripts;

import com.stencyl.Engine;
import com.stencyl.behavior.ActorScript;
import com.stencyl.behavior.Script.*;
import com.stencyl.behavior.TimedTask;
import com.stencyl.models.Actor;
import openfl.ui.Mouse;

class Design_0_0_Hop extends ActorScript {
	public var _Force:Float;
	public var _Key:String;
	public var _Label:String;

	public static function _customBlock_Twice(__N:Float):Float {
		return __N * 2;
	}

	public function new(id:Int, actor:Actor, engine:Engine) {
		super(actor);
		nameMap.set("Force", "_Force");
		_Force = 10.0;
		nameMap.set("Key", "_Key");
		nameMap.set("Label", "_Label");
		_Label = "hop";
	}

	override public function init() {
		#if (windows || linux || mac)
		setGameAttribute("Hops", 100);
		#end
		#if (windows || mac)
		setGameAttribute("Hops", 200);
		#end
		addWhenUpdatedListener(null, function(elapsed:Float, listeners:Array<Dynamic>):Void {
			if (wrapper.enabled && !scene.isPaused() && isKeyPressed(_Key)) {
				actor.setYVelocity(0 - _Force);
				setGameAttribute("Hops", asNumber(getGameAttribute("Hops")) + 1);
				runLater(1000 * 0.1, function(task:TimedTask):Void {
					trace(_Label + " " + scripts.Design_0_0_Hop._customBlock_Twice(_Force) + " " + actor.getY());
				}, actor);
			}
		});
	}

	override public function forwardMessage(message:String) {}
}
