import haxe.Timer;

class Main {
	public static function main() {
		var start = Timer.stamp();
		Timer.delay(() -> trace("late", Timer.stamp() - start > 0.69), 700);
		Timer.delay(() -> trace("soon"), 0);
		Timer.delay(() -> trace("never"), 50).stop();
		var ticks = 0, timer = new Timer(100);
		timer.run = function() {
			trace("tick " + ++ticks);
			if (ticks == 3) timer.stop();
		};
		trace("first");
	}
}
