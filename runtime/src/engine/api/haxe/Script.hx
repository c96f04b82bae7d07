// What a behaviour sees without a prefix. `this` is the behaviour, which is also its own wrapper.
typedef Behavior = Script;

class Script {
	static inline var FRONT = 0;
	static inline var MIDDLE = 1;
	static inline var BACK = 2;
	static inline var CHANNELS = 32;
	static inline var NORMAL_PHYSICS = 0;
	static inline var SIMPLE_PHYSICS = 1;
	static inline var MINIMAL_PHYSICS = 2;

	static function get_engine():Engine return cast Engine;
	// What the first Haxe editors call it.
	static function get_scene():Engine return cast Engine;
	static function get_lastCreatedActor():Actor return native.getLastCreatedActor();
	static function get_lastCreatedRegion():Region return native.getLastCreatedRegion();

	// For `super`

	function init() {}
	function forwardMessage(message:String) {}

	// The wrapper

	function get_wrapper():Script return this;
	function get_script():Dynamic return this;
	function get_enabled():Bool return native.enabledOf(this);
	function set_enabled(enabled:Bool) native.setEnabledOf(this, enabled);
	function get_name():String return native.Script.getBehaviorName(this);
	function get_attributes():Map<String, Dynamic>
		return [for (one in native.Script.listAttributes(this)) one.fieldName => one];
	function disableThisBehavior() native.setEnabledOf(this, false);

	// Values

	static function sameAs(a:Dynamic, b:Dynamic):Bool return a == b;
	static function sameAsAny(it:Dynamic, a:Dynamic, b:Dynamic):Bool return it == a || it == b;
	static function isPrimitive(it:Dynamic):Bool return it is Float || it is Bool;
	static function strCompareAfter(a:String, b:String):Bool return native.strCompareBefore(b, a);
	static function strCompare(a:String, b:String, way:Int):Bool
		return way < 0 ? native.strCompareBefore(a, b) : native.strCompareBefore(b, a);
	static function charFromCharCode(code:Int):String
		return code < 32 || (code > 126 && code < 160) ? "" : String.fromCharCode(code);
	static function convertToPseudoUnicode(text:String):String return text;
	static function toPhysicalUnits(pixels:Float):Float return pixels / Engine.physicsScale;
	static function toPixelUnits(metres:Float):Float return metres * Engine.physicsScale;

	// Listeners, as Stencyl 4.1 adds them

	function addListener(event:Dynamic, listener:Dynamic) event.addFor(this, listener);
	function addListenerWithKey(signal:Signal, key:Dynamic, listener:Dynamic)
		signal.listen(listener, key, null);
	function addListenerWithKey2(signal:Signal, key:Dynamic, other:Dynamic, listener:Dynamic)
		signal.listen(listener, key, other);
	function get_propertyChangeEvents():Signal
		return new Signal((listener, name, _) -> this.addPropertyChangeListener(name, null, listener));
	// Assignments are always announced.
	function get_checkProperties():Bool return true;
	function set_checkProperties(on:Bool) {}

	// Listeners, as earlier editors add them. Each has one parameter more, which is null

	function addWhenUpdatedListener(on:Actor, listener:Dynamic)
		native.whenUpdated(on != null ? on : native.ownerOf(this), listener);
	function addWhenDrawingListener(on:Actor, listener:Dynamic)
		Listen.drawing(on != null ? on : native.ownerOf(this), listener);
	function addWhenCreatedListener(on:Actor, listener:Dynamic) native.Actor.whenCreated(on, listener);
	function addWhenKilledListener(on:Actor, listener:Dynamic) native.Actor.whenKilled(on, listener);
	function addCollisionListener(on:Actor, listener:Dynamic) Listen.collision(on, listener);
	function addSceneCollisionListener(first:Dynamic, second:Dynamic, listener:Dynamic)
		Listen.collisionBetween(first, second, listener);
	function addActorPositionListener(on:Actor, listener:Dynamic) Listen.position(on, listener);
	function addActorTypeGroupPositionListener(crowd:Dynamic, listener:Dynamic)
		native.whenTypeGroupPositionStateChanged(Listen.crowd(crowd), listener);
	function addWhenTypeGroupCreatedListener(crowd:Dynamic, listener:Dynamic)
		native.whenTypeGroupCreated(Listen.crowd(crowd), listener);
	function addWhenTypeGroupKilledListener(crowd:Dynamic, listener:Dynamic)
		native.whenTypeGroupKilled(Listen.crowd(crowd), listener);
	function addActorEntersRegionListener(region:Region, listener:Dynamic)
		native.Region.whenActorEntered(region, listener);
	function addActorExitsRegionListener(region:Region, listener:Dynamic)
		native.Region.whenActorExited(region, listener);
	function addKeyStateListener(control:String, listener:Dynamic) native.whenKeyPressed(control, listener);
	function addAnyKeyPressedListener(listener:Dynamic) native.whenAnyKeyPressed(Listen.toKeys(listener));
	function addAnyKeyReleasedListener(listener:Dynamic) native.whenAnyKeyReleased(Listen.toKeys(listener));
	function addAnyGamepadPressedListener(listener:Dynamic) native.whenAnyGamepadPressed(listener);
	function addAnyGamepadReleasedListener(listener:Dynamic) native.whenAnyGamepadReleased(listener);
	function addMousePressedListener(listener:Dynamic) native.whenMousePressed(listener);
	function addMouseReleasedListener(listener:Dynamic) native.whenMouseReleased(listener);
	function addMouseMovedListener(listener:Dynamic) native.whenMouseMoved(listener);
	function addMouseDraggedListener(listener:Dynamic) native.whenMouseDragged(listener);
	function addMouseOverActorListener(on:Dynamic, listener:Dynamic) Listen.mouse(on, listener);
	function addSwipeListener(listener:Dynamic) native.whenSwiped(listener);
	function addMultiTouchStartListener(listener:Dynamic) native.whenMTStarted(Listen.toTouches(listener));
	function addMultiTouchMoveListener(listener:Dynamic) native.whenMTDragged(Listen.toTouches(listener));
	function addMultiTouchEndListener(listener:Dynamic) native.whenMTEnded(Listen.toTouches(listener));
	function addSoundListener(soundOrChannel:Dynamic, listener:Dynamic) {
		if (soundOrChannel is Float) native.whenChannelEnded(soundOrChannel, listener);
		else native.whenSoundEnded(soundOrChannel, listener);
	}
	function addFocusChangeListener(listener:Dynamic) native.whenFocusChanged(listener);
	function addPauseListener(listener:Dynamic) native.whenPaused(listener);
	function addFullscreenListener(listener:Dynamic) native.whenFullscreenChanged(listener);
	function addScreenSizeListener(listener:Dynamic) native.whenScreenSizeChanged(listener);
	// A player keeps its first scale set, so the event never comes.
	function addGameScaleListener(listener:Dynamic) {}
	// Code that editors before 4.1 generated reads the new value from the first parameter.
	function addPropertyChangeListener(name:String, other:String, listener:Dynamic) {
		for (one in [name, other])
			if (one != null) native.whenPropertyChanged(
				this, native.Script.findCell(this, one), () -> listener(native.getField(this, one)));
	}

	// Attributes and messages

	function propertyChanged(name:String, ?value:Dynamic)
		native.propertyChanged(this, native.Script.findCell(this, name));
	function tweenNumber(name:String, to:Float, seconds:Float = 1, easing:Int = 0)
		native.tweenNumber(this, native.Script.findCell(this, name), to, seconds, easing);
	function abortTweenNumber(name:String) native.abortTweenNumber(this, native.Script.findCell(this, name));
	function get_attributeTweens():AttributeTweens return new AttributeTweens(this);
	function getValue(behavior:String, name:String):Dynamic
		return native.Actor.getValue(native.ownerOf(this), behavior, name);
	function setValue(behavior:String, name:String, value:Dynamic)
		native.Actor.setValue(native.ownerOf(this), behavior, name, value);
	function shout(message:String, ?arguments:Array<Dynamic>):Dynamic
		return Messages.shout(native.ownerOf(this), message, arguments);
	static function sayToScene(behavior:String, message:String, ?arguments:Array<Dynamic>):Dynamic
		return Messages.send(native.getEnabledSceneBehavior(behavior), message, arguments);
	static function shoutToScene(message:String, ?arguments:Array<Dynamic>):Dynamic
		return Messages.shout(null, message, arguments);
	static function enableBehaviorForScene(name:String) native.setBehaviorEnabledForScene(name, true);
	static function disableBehaviorForScene(name:String) native.setBehaviorEnabledForScene(name, false);
	static function checkData(file:String, name:String):Bool return native.loadData(file, name, null) != null;

	// Time

	static function runLater(milliseconds:Float, body:Dynamic, ?owner:Actor):TimedTask
		return new TimedTask(body, Std.int(milliseconds), false, owner).start();
	static function runPeriodically(milliseconds:Float, body:Dynamic, ?owner:Actor):TimedTask
		return new TimedTask(body, Std.int(milliseconds), true, owner).start();
	static function pause() native.Engine.setPaused(true);
	static function unpause() native.Engine.setPaused(false);
	static function pauseAll() native.pauseAll(true);
	static function unpauseAll() native.pauseAll(false);
	static function setTimeScale(scale:Float) Engine.timeScale = scale;

	// Scenes

	static function getCurrentScene():Int return native.getScene().ID;
	static function getIDForScene(name:String):Int {
		var scene = native.getSceneByName(name);
		return scene == null ? -1 : scene.ID;
	}
	static function switchScene(id:Int, ?leave:Transition, ?enter:Transition)
		Transition.between(native.getSceneByID(id), leave, enter);
	static function reloadCurrentScene(?leave:Transition, ?enter:Transition)
		Transition.between(native.getScene(), leave, enter);
	static function createFadeOut(seconds:Float, color:Int = 0):Transition return new Transition(0, seconds, color);
	static function createFadeIn(seconds:Float, color:Int = 0):Transition return new Transition(0, seconds, color);
	static function createBlindsOut(seconds:Float, color:Int = 0):Transition return new Transition(1, seconds, color);
	static function createBlindsIn(seconds:Float, color:Int = 0):Transition return new Transition(1, seconds, color);
	static function createBubblesOut(seconds:Float, color:Int = 0):Transition return new Transition(2, seconds, color);
	static function createBubblesIn(seconds:Float, color:Int = 0):Transition return new Transition(2, seconds, color);
	static function createCircleOut(seconds:Float, color:Int = 0):Transition return new Transition(3, seconds, color);
	static function createCircleIn(seconds:Float, color:Int = 0):Transition return new Transition(3, seconds, color);
	static function createPixelizeOut(seconds:Float, color:Int = 0):Transition return new Transition(4, seconds, color);
	static function createPixelizeIn(seconds:Float, color:Int = 0):Transition return new Transition(4, seconds, color);
	static function createRectangleOut(seconds:Float, color:Int = 0):Transition return new Transition(5, seconds, color);
	static function createRectangleIn(seconds:Float, color:Int = 0):Transition return new Transition(5, seconds, color);
	static function createCrossfadeTransition(seconds:Float):Transition return new Transition(6, seconds, 0);
	static function createSlideUpTransition(seconds:Float):Transition return new Transition(7, seconds, 0);
	static function createSlideDownTransition(seconds:Float):Transition return new Transition(8, seconds, 0);
	static function createSlideLeftTransition(seconds:Float):Transition return new Transition(9, seconds, 0);
	static function createSlideRightTransition(seconds:Float):Transition return new Transition(10, seconds, 0);
	static function createSlideTransition(seconds:Float, direction:String):Transition
		return new Transition(7 + ["up", "down", "left", "right"].indexOf(direction), seconds, 0);
	static function loadAtlas(id:Int) native.setAtlasLoaded(id, true);
	static function unloadAtlas(id:Int) native.setAtlasLoaded(id, false);
	static function getGravity():B2Vec2 return new B2Vec2(native.getGravityAlong(0), native.getGravityAlong(1));

	// The screen

	static function getCamera():Camera return cast Camera;
	static function getScreenXCenter():Float return native.getScreenX() + native.getScreenWidth() / 2;
	static function getScreenYCenter():Float return native.getScreenY() + native.getScreenHeight() / 2;
	static function getStageWidth():Int return Stage.stageWidth;
	static function getStageHeight():Int return Stage.stageHeight;
	static function startShakingScreen(intensity:Float = 0.05, seconds:Float = 0.5)
		native.startShakingScreen(intensity, seconds);
	static function toggleFullScreen() Engine.toggleFullScreen();
	static function enableDebugDrawing() native.setDebugDrawing(true);
	static function disableDebugDrawing() native.setDebugDrawing(false);

	// Actors, regions and resources

	static function createActor(type:ActorType, x:Float, y:Float, place:Int):Actor
		return native.createRecycledActor(type, x, y, place);
	static function createRecycledActorOnLayer(type:ActorType, x:Float, y:Float, layer:Dynamic, ?name:Dynamic):Actor
		return native.createRecycledActorOnLayer(type, x, y, Layers.find(layer, name));
	static function getActorType(id:Int):ActorType return native.Resources.get(id);
	static function getSound(id:Int):Sound return native.Resources.get(id);
	static function getFont(id:Int):Font return native.Resources.get(id);
	static function getAllActorTypes():Array<ActorType> return Data.getAllActorTypes();
	static function getActorsOfType(type:ActorType):Array<Actor> return native.getMembers(type);
	static function getGroupByName(name:String):Group return Engine.getGroupByName(name);
	function internalGetGroup(party:Dynamic, shape:Dynamic, event:Collision):Group
		return native.Collision.shapeGroup(event, party == event.thisActor ? 0 : 1);
	static function makeActorNotPassThroughTerrain(actor:Actor) native.setActorContinuous(actor, true);
	static function makeActorPassThroughTerrain(actor:Actor) native.setActorContinuous(actor, false);
	static function removeRegion(id:Int) {
		var region = native.getRegion(id);
		if (region != null) native.Region.remove(region);
	}

	// Input

	static function isShiftDown():Bool return native.isKeyCodeDown(Key.SHIFT);
	static function isCtrlDown():Bool return native.isKeyCodeDown(Key.CONTROL);
	static function getMouseX():Float return native.getMouse(0);
	static function getMouseY():Float return native.getMouse(1);
	static function getMouseWorldX():Float return native.getMouse(0) + native.getScreenX();
	static function getMouseWorldY():Float return native.getMouse(1) + native.getScreenY();
	static function getMousePressedX():Float return native.getMousePressed(0);
	static function getMousePressedY():Float return native.getMousePressed(1);
	static function getMouseReleasedX():Float return native.getMouseReleased(0);
	static function getMouseReleasedY():Float return native.getMouseReleased(1);
	static function showCursor() native.setCursorShown(true);
	static function hideCursor() native.setCursorShown(false);

	// Sound

	static function playSound(sound:Sound) native.startSound(sound, false);
	static function loopSound(sound:Sound) native.startSound(sound, true);
	static function playSoundOnChannel(sound:Sound, channel:Int) native.startSoundOnChannel(sound, channel, false);
	static function loopSoundOnChannel(sound:Sound, channel:Int) native.startSoundOnChannel(sound, channel, true);
	static function pauseSoundOnChannel(channel:Int) native.setChannelPaused(channel, true);
	static function resumeSoundOnChannel(channel:Int) native.setChannelPaused(channel, false);
	static function fadeInSoundOnChannel(channel:Int, seconds:Float) native.fadeSoundOnChannel(channel, seconds, 100);
	static function fadeOutSoundOnChannel(channel:Int, seconds:Float) native.fadeSoundOnChannel(channel, seconds, 0);
	static function fadeInForAllSounds(seconds:Float) native.fadeForAllSounds(seconds, 100);
	static function fadeOutForAllSounds(seconds:Float) native.fadeForAllSounds(seconds, 0);
	static function getSoundLengthForChannel(channel:Int):Float
		return native.getSoundLength(native.getSoundOnChannel(channel));
	// These two are empty in Stencyl.
	static function mute() {}
	static function unmute() {}

	// Layers. Each editor names one in its own way, so the last argument given tells the form

	static function getTopLayer():Int return Engine.topLayer.ID;
	static function getMiddleLayer():Int return Engine.middleLayer.ID;
	static function getBottomLayer():Int return Engine.bottomLayer.ID;
	static function showTileLayer(layer:Dynamic, ?name:Dynamic) native.setTileLayerOpacity(Layers.find(layer, name), 1);
	static function hideTileLayer(layer:Dynamic, ?name:Dynamic) native.setTileLayerOpacity(Layers.find(layer, name), 0);
	static function getTileLayerOpacity(layer:Dynamic, ?name:Dynamic):Float
		return native.getTileLayerOpacity(Layers.find(layer, name));
	static function fadeTileLayerTo(layer:Dynamic, a:Dynamic, b:Dynamic, ?c:Dynamic) {
		if (a is String) native.fadeTileLayerTo(Layers.find(layer, a), b, c, Easing.linear);
		else native.fadeTileLayerTo(Layers.find(layer), a, b, c);
	}
	static function setBlendModeForLayer(layer:Dynamic, a:Dynamic, ?b:Dynamic)
		native.setBlendModeForLayer(Layers.find(layer, b == null ? null : a), b == null ? a : b);
	static function setDrawingLayer(layer:Dynamic, ?name:Dynamic) native.setDrawingLayer(Layers.find(layer, name));
	static function setScrollFactorForLayer(layer:Dynamic, a:Dynamic, b:Float, ?c:Float) {
		if (c == null) native.setScrollFactorForLayer(Layers.find(layer), a, b);
		else native.setScrollFactorForLayer(Layers.find(layer, a), b, c);
	}
	static function setScrollSpeedForBackground(layer:Dynamic, a:Dynamic, ?b:Float, ?c:Float) {
		if (b == null) native.setScrollSpeedForBackground(null, layer, a);
		else if (c == null) native.setScrollSpeedForBackground(Layers.find(layer), a, b);
		else native.setScrollSpeedForBackground(Layers.find(layer, a), b, c);
	}
	static function changeBackgroundImage(layer:Dynamic, a:Dynamic, ?b:BitmapData)
		native.changeBackgroundImage(Layers.find(layer, b == null ? null : a), b == null ? a : b);
	static function changeBackground(layer:Dynamic, a:String, ?b:String)
		native.changeBackground(Layers.find(layer, b == null ? null : a), b == null ? a : b);
	static function removeBackground(layer:Dynamic, ?name:Dynamic) native.Engine.removeLayer(Layers.find(layer, name));
	static function setColorBackground(top:Int, bottom:Int = -2) {
		if (top == -2) native.clearBackdrop();
		else if (bottom == -2) native.setPlainBackground(top);
		else native.setGradientBackground(top, bottom);
	}

	// Tiles

	static function getTilePosition(axis:Int, place:Float):Int
		return Math.floor(place / (axis == 0 ? native.getTileWidth() : native.getTileHeight()));
	static function getTilesetIDByName(name:String):Int {
		var tileset:Dynamic = Data.resourceMap.get(name);
		return tileset == null ? -1 : tileset.ID;
	}
	static function setTileAt(row:Int, column:Int, layer:Dynamic, a:Dynamic, b:Int, ?c:Int) {
		if (c == null) native.setTileAt(row, column, Layers.find(layer), a, b);
		else native.setTileAt(row, column, Layers.find(layer, a), b, c);
	}
	static function removeTileAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic)
		native.removeTileAt(row, column, Layers.find(layer, name));
	static function tileExistsAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):Bool
		return native.tileExistsAt(row, column, Layers.find(layer, name));
	static function tileCollisionAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):Bool
		return native.tileCollisionAt(row, column, Layers.find(layer, name));
	static function getTileIDAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):Int
		return native.getTileIDAt(row, column, Layers.find(layer, name));
	static function getTileColIDAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):Int
		return native.getTileColIDAt(row, column, Layers.find(layer, name));
	static function getTilesetIDAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):Int
		return native.getTilesetIDAt(row, column, Layers.find(layer, name));
	static function getTileDataAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):String
		return native.getTileDataAt(row, column, Layers.find(layer, name));
	static function getTileAt(row:Int, column:Int, layer:Dynamic, ?name:Dynamic):Tile
		return Tile.at(row, column, Layers.find(layer, name));
	static function getTileLayerAt(layer:Dynamic, ?name:Dynamic):Layer return Layers.find(layer, name);
	static function getTileForCollision(event:Collision, point:CollisionPoint):Tile {
		var column = getTilePositionForCollision(0, event, point), row = getTilePositionForCollision(1, event, point);
		for (layer in Engine.interactiveLayers) if (tileCollisionAt(row, column, layer)) return Tile.at(row, column, layer);
		return null;
	}
	static function getTilePositionForCollision(axis:Int, event:Collision, point:CollisionPoint):Int
		return native.getTouchedCell(axis, event, point.index);
	static function getTileDataForCollision(event:Collision, point:CollisionPoint):String
		return native.getTouchedTileData(event, point.index);

	// Images

	static function get_imageApiAutoscale():Bool return native.getImageApiAutoscale();
	static function set_imageApiAutoscale(on:Bool) native.setImageApiAutoscale(on);
	static function resizeImage(image:BitmapData, x:Float = 1, y:Float = 1, smooth:Bool = true):BitmapData
		return native.resizeImage(image, x, y, smooth);
	static function clearImageUsingMask(image:BitmapData, mask:BitmapData, x:Int, y:Int)
		native.maskImage(image, mask, x, y, false);
	static function retainImageUsingMask(image:BitmapData, mask:BitmapData, x:Int, y:Int)
		native.maskImage(image, mask, x, y, true);
	static function attachImageToLayer(shown:BitmapWrapper, layer:Dynamic, a:Dynamic, b:Int, c:Int = 1, d:Int = 1) {
		if (a is String) native.attachImageToLayer(shown, Layers.find(layer, a), b, c, d);
		else native.attachImageToLayer(shown, Layers.find(layer), a, b, c);
	}
	static function bringImageToBack(shown:BitmapWrapper) native.setOrderForImage(shown, 0);
	static function setXForImage(shown:BitmapWrapper, x:Float) native.BitmapWrapper.setPosition(shown, 0, x);
	static function setYForImage(shown:BitmapWrapper, y:Float) native.BitmapWrapper.setPosition(shown, 1, y);
	static function fadeImageTo(shown:BitmapWrapper, alpha:Float, seconds:Float = 1, easing:Int = 0)
		native.fadeImageTo(shown, alpha, seconds, easing);
	static function growImageTo(shown:BitmapWrapper, x:Float = 1, y:Float = 1, seconds:Float = 1, easing:Int = 0)
		native.growImageTo(shown, x, y, seconds, easing);
	static function spinImageTo(shown:BitmapWrapper, degrees:Float, seconds:Float = 1, easing:Int = 0)
		native.spinImageTo(shown, degrees, seconds, easing);
	static function spinImageBy(shown:BitmapWrapper, degrees:Float, seconds:Float = 1, easing:Int = 0)
		native.spinImageBy(shown, degrees, seconds, easing);
	static function moveImageTo(shown:BitmapWrapper, x:Float, y:Float, seconds:Float = 1, easing:Int = 0)
		native.moveImageTo(shown, x, y, seconds, easing);
	static function moveImageBy(shown:BitmapWrapper, x:Float, y:Float, seconds:Float = 1, easing:Int = 0)
		native.moveImageBy(shown, x, y, seconds, easing);
	static function createTintFilter(color:Int, amount:Float = 1):Dynamic return native.createTintFilter(color, amount);

	// The device and the web

	static function visitURL(url:String, ?listener:Dynamic) native.fetchPage(url, Listen.toPage(listener));
	static function postToURL(url:String, form:String = "", ?listener:Dynamic)
		native.postForm(url, form, Listen.toPage(listener));
	static function simpleTweet(message:String, url:String)
		native.openURLInBrowser("http://twitter.com/home?status=" + StringTools.urlEncode(message + " " + url));
	static function showAlert(title:String, message:String) native.Native.showAlert(title, message);
	static function vibrate(seconds:Float = 1) native.Native.vibrate(seconds);
	static function showKeyboard() native.Native.showKeyboard();
	static function hideKeyboard() native.Native.hideKeyboard();
	static function setKeyboardText(text:String) native.Native.setKeyboardText(text);
	static function setIconBadgeNumber(count:Int) native.Native.setIconBadgeNumber(count);
	// Only Flash gave a game an address.
	static function gameURL():String return "";
	// ActionScript's name for it.
	static function print(it:Dynamic) native.trace(native.text(it));
}
