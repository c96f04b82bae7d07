// Events, messages and timers.

// One of the `when...` fields of an actor or the engine.
class Signal {
	// Takes the listener, and up to two keys that say what it listens to.
	var listen:Dynamic;

	function new(listen:Dynamic) this.listen = listen;

	function add(listener:Dynamic) listen(listener, null, null);
	function addFor(script:Script, listener:Dynamic) add(listener);
	function getOrCreateEvent(key:Dynamic):Signal return new Signal(listener -> listen(listener, key, null));
}

// Where the engine's arguments are not those that Stencyl gives a listener.
class Listen {
	static function drawing(on:Actor, listener:Dynamic) native.whenDrawing(on, () -> listener(G, 0, 0, null));
	static function collision(on:Actor, listener:Dynamic)
		native.Actor.whenCollided(on, (_, _, event) -> listener(event, null));
	static function collisionBetween(first:Dynamic, second:Dynamic, listener:Dynamic)
		native.whenCollided(crowd(first), crowd(second), (_, _, event) -> listener(event, null));
	static function position(on:Actor, listener:Dynamic)
		native.Actor.whenPositionStateChanged(on, (_, a, b, c, d) -> listener(a, b, c, d, null));
	static function mouse(on:Dynamic, listener:Dynamic) {
		if (native.Actor.get_isRegion(on)) native.Region.whenMousedOver(on, listener);
		else native.Actor.whenMousedOver(on, listener);
	}
	static function toKeys(listener:Dynamic):Dynamic
		return (code, typed) -> listener(new KeyboardEvent(code, typed), null);
	static function toTouches(listener:Dynamic):Dynamic
		return (id, x, y) -> listener(new TouchEvent(id, x, y), null);
	static function toPage(listener:Dynamic):Dynamic
		return page -> if (listener != null) listener(new Event(new URLLoader(page)));

	// An actor type or a group, or the id of one.
	static function crowd(it:Dynamic):Dynamic {
		if (!(it is Float)) return it;
		if (it > Actor.GROUP_OFFSET / 2) return native.getActorGroup(it - Actor.GROUP_OFFSET);
		var type:Dynamic = native.Resources.get(it);
		return type is ActorType ? type : native.getActorGroup(it);
	}
}

// Two classes have this name: OpenFL's, which has a target, and Stencyl's, which has listeners.
class Event {
	static inline var ENTER_FRAME = "enterFrame";
	static inline var RESIZE = "resize";
	static inline var ACTIVATE = "activate";
	static inline var DEACTIVATE = "deactivate";

	var target:Dynamic;
	var listeners:Array<Dynamic> = [];
	// The behaviour that added each, or null. An actor's listeners go when it dies.
	var scripts:Array<Script> = [];
	var dispatched = -1;

	function new(?target:Dynamic) this.target = target;

	function get_length():Int return listeners.length;
	function has(listener:Dynamic):Bool return listeners.indexOf(listener) >= 0;
	function add(listener:Dynamic) addFor(null, listener);
	function addFor(script:Script, listener:Dynamic) {
		// So that an event that seldom comes does not gather the dead, each time that it doubles.
		var index = listeners.length;
		if (index & (index - 1) == 0) while (--index >= 0) if (hasDied(index)) removeAt(index);
		listeners.push(listener);
		scripts.push(script);
	}
	function remove(listener:Dynamic) {
		while (has(listener)) removeAt(listeners.indexOf(listener));
	}
	function removeAll() {
		while (listeners.length > 0) removeAt(listeners.length - 1);
	}

	// An error ends only that listener's call.
	function dispatch(?a:Dynamic, ?b:Dynamic, ?c:Dynamic, ?d:Dynamic, ?e:Dynamic, ?f:Dynamic) {
		dispatched = 0;
		while (dispatched < listeners.length) {
			var listener:Dynamic = listeners[dispatched];
			if (hasDied(dispatched)) removeAt(dispatched);
			else native.runAsEvent(() -> listener(a, b, c, d, e, f));
			dispatched++;
		}
	}

	function hasDied(index:Int):Bool return scripts[index] != null && native.Script.hasDied(scripts[index]);
	function removeAt(index:Int) {
		listeners.splice(index, 1);
		scripts.splice(index, 1);
		if (dispatched >= index) dispatched--;
	}
}

// What a page's listener is given. It loads nothing itself.
class URLLoader {
	var data:Dynamic;

	function new(data:Dynamic) this.data = data;
}

class KeyboardEvent {
	static inline var KEY_DOWN = "keyDown";
	static inline var KEY_UP = "keyUp";

	var keyCode:Int;
	var charCode:Int;
	var shiftKey:Bool;
	var ctrlKey:Bool;

	function new(code:Int, typed:String) {
		keyCode = code;
		var typesItsCode = code == Key.BACKSPACE || code == Key.TAB || code == Key.ENTER || code == Key.ESCAPE;
		charCode = typed != "" ? typed.charCodeAt(0) : typesItsCode ? code : 0;
		shiftKey = native.isKeyCodeHeld(Key.SHIFT);
		ctrlKey = native.isKeyCodeHeld(Key.CONTROL);
	}
}

class MouseEvent {
	static inline var MOUSE_DOWN = "mouseDown";
	static inline var MOUSE_UP = "mouseUp";
	static inline var MOUSE_MOVE = "mouseMove";
	static inline var CLICK = "click";

	var stageX:Float = Stage.mouseX;
	var stageY:Float = Stage.mouseY;
	var buttonDown:Bool = Input.mouseDown;

	function new() {}
}

class TouchEvent {
	static inline var TOUCH_BEGIN = "touchBegin";
	static inline var TOUCH_MOVE = "touchMove";
	static inline var TOUCH_END = "touchEnd";

	var touchPointID:Int;
	var stageX:Float;
	var stageY:Float;

	function new(id:Int, x:Float, y:Float) {
		touchPointID = id;
		stageX = Stage.fromScreen(x, 0);
		stageY = Stage.fromScreen(y, 1);
	}
}

class Messages {
	// A message names a method. An error in it ends only that call.
	static function send(to:Script, message:String, arguments:Array<Dynamic>):Dynamic {
		if (to == null || (arguments == null || arguments.length == 0) && native.Script.deliverEvent(to, message)) return null;
		var method:Dynamic = native.getField(to, message);
		var result:Dynamic = null;
		if (method != null) native.runAsEvent(() -> result = native.apply(method, arguments == null ? [] : arguments));
		return result;
	}

	static function shout(holder:Actor, message:String, arguments:Array<Dynamic>):Dynamic {
		var result:Dynamic = null;
		for (index in 0...native.countBehaviors(holder)) {
			var answer:Dynamic = send(native.getListeningBehavior(holder, index), message, arguments);
			if (answer != null) result = answer;
		}
		return result;
	}
}

// The behaviours of an actor, or with none, of the scene.
class BehaviorManager {
	var holder:Actor;

	function new(holder:Actor) this.holder = holder;

	function get_behaviors():Array<Script> return native.getBehaviors(holder);
	function get_cache():Map<String, Script> return [for (one in this.behaviors) one.name => one];
	function getBehavior(name:String):Dynamic return this.cache.get(name);
	function hasBehavior(name:String):Bool return getBehavior(name) != null;
	function isBehaviorEnabled(name:String):Bool
		return holder == null ? native.isBehaviorEnabledForScene(name) : holder.isBehaviorEnabled(name);
	function enableBehavior(name:String) setEnabled(name, true);
	function disableBehavior(name:String) setEnabled(name, false);
	function getAttribute(behavior:String, name:String):Dynamic
		return holder == null ? native.getValueForScene(behavior, name) : holder.getValue(behavior, name);
	function setAttribute(behavior:String, name:String, value:Dynamic) {
		if (holder == null) native.setValueForScene(behavior, name, value);
		else holder.setValue(behavior, name, value);
	}
	function call(message:String, ?arguments:Array<Dynamic>):Dynamic return Messages.shout(holder, message, arguments);
	function call2(behavior:String, message:String, ?arguments:Array<Dynamic>):Dynamic
		return holder == null ? Script.sayToScene(behavior, message, arguments) : holder.say(behavior, message, arguments);

	function setEnabled(name:String, enabled:Bool) {
		if (holder == null) native.setBehaviorEnabledForScene(name, enabled);
		else native.Actor.setBehaviorEnabled(holder, name, enabled);
	}
}

// What `timeTask` is to code inside a timer's block.
class BlockTimer {
	var timer:Float;

	function new(timer:Float) this.timer = timer;

	function set_repeats(repeats:Bool) if (!repeats) native.TimedTask.cancel(timer);
	function set_done(done:Bool) if (done) native.TimedTask.cancel(timer);
}

class TimedTask {
	var toExecute:Dynamic;
	var interval:Int;
	var repeats:Bool;
	var actor:Actor;
	var done = false;

	function new(toExecute:Dynamic, interval:Int, repeats:Bool, ?actor:Actor) {
		this.toExecute = toExecute;
		this.interval = interval;
		this.repeats = repeats;
		this.actor = actor;
	}

	function start():TimedTask {
		native.runLater(interval, (timer:Float) -> fire(timer), actor);
		return this;
	}

	function fire(timer:Float) {
		// Set before as well, so that an error in the body does not end the repeats.
		native.TimedTask.setInterval(timer, repeats && !done, interval);
		if (done) return;
		toExecute(this);
		done = done || !repeats;
		native.TimedTask.setInterval(timer, !done, interval);
	}
}

class Transition {
	// Its place in the list of transitions in `scene.rs`.
	var kind:Int;
	var duration:Float;
	var color:Int;

	function new(kind:Int, duration:Float, color:Int) {
		this.kind = kind;
		this.duration = duration;
		this.color = color;
	}

	static function between(scene:Scene, leave:Transition, enter:Transition) {
		if (leave == null) leave = new Transition(0, 0, 0);
		if (enter == null) enter = new Transition(0, 0, 0);
		native.requestScene(scene, leave.kind, leave.duration, leave.color, enter.kind, enter.duration, enter.color);
	}
}
