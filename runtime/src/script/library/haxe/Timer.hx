// Its time is that of the game's steps.
class Timer {
	var run:Void->Void;
	var interval:Float;
	var due:Float;
	var isStopped:Bool = false;

	function new(milliseconds:Int) {
		interval = milliseconds;
		due = native.Timer.elapsed();
		wait();
	}

	function stop():Void isStopped = true;
	static function stamp():Float return native.Timer.elapsed() / 1000;

	static function delay(action:Void->Void, milliseconds:Int):Timer {
		var timer = new Timer(milliseconds);
		timer.run = function() {
			timer.stop();
			action();
		};
		return timer;
	}

	static function measure(action:Void->Dynamic):Dynamic {
		var start = stamp();
		var result = action();
		trace(stamp() - start + "s");
		return result;
	}

	private function wait():Void {
		due += interval;
		native.Timer.at(due, function() {
			if (isStopped) return;
			wait();
			if (run != null) run();
		});
	}
}
