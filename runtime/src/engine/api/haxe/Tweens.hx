// Tweens of what the engine cannot tween itself. They advance with the scene's timers.

class TweenFloat {
	var value:Float = 0;
	var active = false;
	var paused = false;
	var onUpdate:Dynamic;
	var onComplete:Dynamic;
	var task:TimedTask;

	function new() {}

	function doOnUpdate(listener:Dynamic):TweenFloat {
		onUpdate = listener;
		return this;
	}

	function doOnComplete(listener:Dynamic):TweenFloat {
		onComplete = listener;
		return this;
	}

	function tween(from:Float, to:Float, easing:Int, milliseconds:Int):TweenFloat {
		cancel();
		value = from;
		active = true;
		var elapsed = 0;
		task = Script.runPeriodically(0, _ -> {
			if (paused) return;
			elapsed += Engine.STEP_SIZE;
			var ends = elapsed >= milliseconds;
			value = ends ? to : from + (to - from) * native.Easing.apply(easing, elapsed / milliseconds);
			if (ends) cancel();
			if (onUpdate != null) onUpdate();
			if (ends && onComplete != null) onComplete();
		});
		return this;
	}

	function cancel() {
		if (task != null) task.done = true;
		active = false;
	}
}

class TweenManager {
	static function cancel(tween:Dynamic) tween.cancel();
}

// A behaviour's `attributeTweens`. Every attribute has one, which is the engine's own.
class AttributeTweens {
	var script:Script;

	function new(script:Script) this.script = script;

	function get(name:String):Dynamic return new AttributeTween(script, name);
	function set(name:String, tween:Dynamic) throw "an attribute's tween cannot be replaced";
}

class AttributeTween {
	var script:Script;
	var name:String;

	function new(script:Script, name:String) {
		this.script = script;
		this.name = name;
	}

	function get_value():Float return native.getField(script, name);
	function cancel() script.abortTweenNumber(name);
	function tween(from:Float, to:Float, easing:Int, milliseconds:Int) {
		native.setField(script, name, from);
		script.tweenNumber(name, to, (milliseconds + 0.5) / 1000, easing);
	}
}

// The library that Stencyl 3 tweened with.
class Actuate {
	static var running:Array<Actuator> = [];

	static function tween(target:Dynamic, seconds:Float, properties:Dynamic, overwrite:Bool = true):Actuator {
		var names:Array<String> = native.fieldNames(properties);
		if (overwrite && target != null) stop(target, names);
		var actuator = new Actuator(target, seconds, properties, names);
		running.push(actuator);
		return actuator;
	}

	static function timer(seconds:Float):Actuator return tween(null, seconds, {});

	static function apply(target:Dynamic, properties:Dynamic) {
		var names:Array<String> = native.fieldNames(properties);
		stop(target, names);
		for (name in names) native.setField(target, name, native.getField(properties, name));
	}

	static function pauseAll() for (one in running) one.progress.paused = true;
	static function resumeAll() for (one in running) one.progress.paused = false;
	static function reset() {
		for (one in running) one.progress.cancel();
		running = [];
	}

	static function stop(target:Dynamic, ?properties:Dynamic, completes:Bool = false, tells:Bool = true) {
		var names:Array<String> = properties == null || properties is Array ? properties
			: properties is String ? [properties] : native.fieldNames(properties);
		for (one in running.copy())
			if (one.target == target && (names == null || one.names.filter(name -> names.contains(name)).length > 0))
				one.stop(completes, tells);
		// Those of an earlier scene never end.
		running = running.filter(one -> one.progress.active && one.visit == native.getSceneVisit());
	}
}

class Actuator {
	var target:Dynamic;
	var names:Array<String>;
	var progress = new TweenFloat();
	var visit:Float = native.getSceneVisit();
	var easing = Easing.expoOut;
	var milliseconds:Int;
	var waiting = 0;
	var updated:Dynamic;
	var completed:Dynamic;

	function new(target:Dynamic, seconds:Float, properties:Dynamic, names:Array<String>) {
		this.target = target;
		this.names = names;
		milliseconds = Std.int(seconds * 1000);
		var starts:Array<Float> = null;
		progress.doOnUpdate(() -> {
			if (progress.value < waiting) return;
			if (starts == null) starts = [for (name in names) native.getField(target, name)];
			var share = progress.active ? native.Easing.apply(easing, (progress.value - waiting) / milliseconds) : 1;
			for (index in 0...names.length) {
				var to:Float = native.getField(properties, names[index]);
				native.setField(target, names[index], starts[index] + (to - starts[index]) * share);
			}
			if (updated != null) updated();
		});
		progress.doOnComplete(() -> {
			Actuate.running.remove(this);
			if (completed != null) completed();
		});
		delay(0);
	}

	function delay(seconds:Float):Actuator {
		waiting = Std.int(seconds * 1000);
		progress.tween(0, waiting + milliseconds, Easing.linear, waiting + milliseconds);
		return this;
	}

	function stop(completes:Bool, tells:Bool) {
		var ends = completes && progress.active && visit == native.getSceneVisit();
		progress.cancel();
		if (!ends) return;
		progress.value = waiting + milliseconds;
		progress.onUpdate();
		if (tells) progress.onComplete();
	}

	function ease(easing:Int):Actuator {
		this.easing = easing;
		return this;
	}

	function onUpdate(listener:Dynamic, ?arguments:Array<Dynamic>):Actuator {
		updated = () -> native.apply(listener, arguments == null ? [] : arguments);
		return this;
	}

	function onComplete(listener:Dynamic, ?arguments:Array<Dynamic>):Actuator {
		completed = () -> native.apply(listener, arguments == null ? [] : arguments);
		return this;
	}
}
