// There is one engine, so all its members are static, and `Engine.engine` is the class itself.
class Engine {
	static inline var physicsScale = 10.0;
	static inline var MS_PER_SEC = 1000;
	// Stencyl keeps it and never reads it.
	static var timeScale:Float = 1;
	static var channels:Array<SoundChannel> = [for (number in 0...Script.CHANNELS) new SoundChannel(number)];

	static function get_engine():Engine return cast Engine;
	static function get_g():G return cast G;
	static function get_world():B2World return Engine.NO_PHYSICS ? null : cast B2World;
	static function get_debugDrawer():B2DebugDraw return Engine.NO_PHYSICS ? null : cast B2DebugDraw;
	static function set_DEBUG_DRAW(on:Bool) native.setDebugDrawing(on);
	static function toPhysicalUnits(pixels:Float):Float return pixels / physicsScale;
	static function toPixelUnits(metres:Float):Float return metres * physicsScale;
	static function vToPhysicalUnits(vector:B2Vec2):B2Vec2 return vector.scaled(1 / physicsScale);
	static function vToPixelUnits(vector:B2Vec2):B2Vec2 return vector.scaled(physicsScale);
	static function get_gravityX():Float return native.getGravityAlong(0);
	static function get_gravityY():Float return native.getGravityAlong(1);

	// Time

	static function get_STEP_SIZE():Int return native.getStepSize();
	static function get_elapsedTime():Float return native.getStepSize();
	static function get_totalElapsedTime():Int return Lib.getTimer();
	static function get_paused():Bool return native.Engine.isPaused();
	static function set_paused(paused:Bool) native.pauseAll(paused);
	static function pause() native.Engine.setPaused(true);
	static function unpause() native.Engine.setPaused(false);
	static function addTask(task:TimedTask) task.start();
	static function removeTask(task:TimedTask) task.done = true;

	// The scene

	static function get_scene():Scene return native.getScene();
	static function get_sceneWidth():Int return native.getSceneWidth();
	static function get_sceneHeight():Int return native.getSceneHeight();
	static function getPhysicalWidth():Float return native.getSceneWidth() / physicsScale;
	static function getPhysicalHeight():Float return native.getSceneHeight() / physicsScale;
	static function isTransitioning():Bool return native.isTransitioning();
	static function switchScene(id:Int, ?leave:Transition, ?enter:Transition) Script.switchScene(id, leave, enter);
	static function get_behaviors():BehaviorManager return new BehaviorManager(null);
	static function getValue(behavior:String, name:String):Dynamic return native.getValueForScene(behavior, name);
	static function setValue(behavior:String, name:String, value:Dynamic) native.setValueForScene(behavior, name, value);
	static function say(behavior:String, message:String, ?arguments:Array<Dynamic>):Dynamic
		return Script.sayToScene(behavior, message, arguments);
	static function shout(message:String, ?arguments:Array<Dynamic>):Dynamic
		return Messages.shout(null, message, arguments);
	static function get_gameAttributes():GameAttributes return cast GameAttributes;
	static function getGameAttribute(name:String):Dynamic return native.getGameAttribute(name);
	static function setGameAttribute(name:String, value:Dynamic) native.setGameAttribute(name, value);

	// Actors, groups and regions

	static function get_allActors():AllActors return cast AllActors;
	static function getActor(id:Int):Actor return native.getActor(id);
	static function getActorsOfType(type:ActorType):Array<Actor> return native.getMembers(type);
	static function getRecycledActorsOfType(type:ActorType):Array<Actor> return native.getMembers(type);
	static function getRecycledActorOfType(type:ActorType, x:Float, y:Float, place:Int):Actor
		return native.createRecycledActor(type, x, y, place);
	static function getRecycledActorOfTypeOnLayer(type:ActorType, x:Float, y:Float, layer:Int):Actor
		return native.createRecycledActorOnLayer(type, x, y, getLayerById(layer));
	static function createActorOfType(type:ActorType, x:Float, y:Float, layer:Int):Actor
		return getRecycledActorOfTypeOnLayer(type, x, y, layer);
	static function createActorInNextScene(type:ActorType, x:Float, y:Float, layer:Int)
		native.createActorInNextScene(type, x, y, layer);
	static function recycleActor(actor:Actor) native.recycleActor(actor);
	static function removeActor(actor:Actor) native.recycleActor(actor);
	static function get_groups():Map<Int, Group> return [for (id in native.Groups.keys()) id => native.getActorGroup(id)];
	static function getGroup(id:Int, ?actor:Actor):Group
		return id == GameModel.INHERIT_ID && actor != null ? actor.getGroup() : native.getActorGroup(id);
	static function getGroupByName(name:String):Group {
		for (group in Engine.groups) if (group.name == name) return group;
		return native.getActorGroup(GameModel.ACTOR_ID);
	}
	static function get_regions():Map<Int, Region> return [for (region in native.getAllRegions()) region.ID => region];
	static function getRegions():Map<Int, Region> return Engine.regions;
	static function getRegion(id:Int):Region return native.getRegion(id);
	static function removeRegion(id:Int) Script.removeRegion(id);
	static function isInRegion(actor:Actor, region:Region):Bool return native.isInRegion(actor, region);
	static function createBoxRegion(x:Float, y:Float, width:Float, height:Float):Region
		return native.createBoxRegion(x, y, width, height);
	static function createCircularRegion(x:Float, y:Float, radius:Float):Region
		return native.createCircularRegion(x, y, radius);
	static function getJoint(id:Int):B2Joint return native.getJoint(id);

	// Layers

	static function getLayer(naming:Int, name:Dynamic):Layer return native.getLayer(naming, name);
	static function getLayerById(id:Int, orTop:Bool = true):Layer
		return orTop || native.layerExists(0, id) ? native.getLayer(0, id) : null;
	static function getLayerByName(name:String, orTop:Bool = true):Layer
		return orTop || native.layerExists(1, name) ? native.getLayer(1, name) : null;
	static function get_layers():Map<Int, Layer> return [for (layer in native.getLayers(false)) layer.ID => layer];
	static function get_layersByName():Map<String, Layer>
		return [for (layer in native.getLayers(false)) layer.layerName => layer];
	static function get_interactiveLayers():Array<Layer> return native.getLayers(true);
	static function get_topLayer():Layer return native.Engine.getLayerByOrder(Script.FRONT);
	static function get_middleLayer():Layer return native.Engine.getLayerByOrder(Script.MIDDLE);
	static function get_bottomLayer():Layer return native.Engine.getLayerByOrder(Script.BACK);
	static function getTopLayer():Int return Engine.topLayer.ID;
	static function getMiddleLayer():Int return Engine.middleLayer.ID;
	static function getBottomLayer():Int return Engine.bottomLayer.ID;
	static function getNumberOfActorsWithinLayer(layer:Dynamic, ?name:Dynamic):Int
		return native.Engine.getNumberOfActorsWithinLayer(Layers.find(layer, name));
	static function getOrderOfLayer(layer:Dynamic, ?name:Dynamic):Int
		return native.Engine.getOrderOfLayer(Layers.find(layer, name));
	static function moveLayerToOrder(layer:Dynamic, a:Dynamic, ?b:Int)
		native.Engine.moveLayerToOrder(Layers.find(layer, b == null ? null : a), b == null ? a : b);
	static function setScrollFactor(id:Int, x:Float, ?y:Float) setLayerScrollFactor(getLayerById(id), x, y);
	static function setLayerScrollFactor(layer:Layer, x:Float, ?y:Float)
		native.setScrollFactorForLayer(layer, x, y == null ? x : y);
	static function moveActorToLayer(actor:Actor, layer:Layer) actor.moveToLayer(layer);

	// The camera and the screen

	static function get_camera():Camera return cast Camera;
	static function get_cameraX():Float return native.Engine.getCamera(0);
	static function get_cameraY():Float return native.Engine.getCamera(1);
	static function cameraFollow(actor:Actor, lockX:Bool = true, lockY:Bool = true) native.Engine.cameraFollow(actor);
	static function shakeScreen(intensity:Float, seconds:Float) native.startShakingScreen(intensity, seconds);
	static function stopShakingScreen() native.stopShakingScreen();
	static function setOffscreenTolerance(top:Int, left:Int, bottom:Int, right:Int)
		native.setOffscreenTolerance(top, left, bottom, right);
	static function get_paddingTop():Int return native.Engine.getPadding(0);
	static function get_paddingLeft():Int return native.Engine.getPadding(1);
	static function get_paddingBottom():Int return native.Engine.getPadding(2);
	static function get_paddingRight():Int return native.Engine.getPadding(3);
	static function setZoom(zoom:Float, changeSize:Bool = true) native.Engine.setZoom(zoom, changeSize);
	static function get_stage():Stage return cast Stage;
	static function get_root():Universal return cast Universal;
	static function get_screenWidth():Int return native.getScreenWidth();
	static function get_screenHeight():Int return native.getScreenHeight();
	static function get_screenWidthHalf():Int return Std.int(native.getScreenWidth() / 2);
	static function get_screenHeightHalf():Int return Std.int(native.getScreenHeight() / 2);
	static function get_screenScaleX():Float return native.Screen.getRootScale(0);
	static function get_screenScaleY():Float return native.Screen.getRootScale(1);
	static function get_unzoomedScaleX():Float return Engine.screenScaleX / Engine.zoomMultiplier;
	static function get_unzoomedScaleY():Float return Engine.screenScaleY / Engine.zoomMultiplier;
	static function get_screenOffsetX():Int return native.Screen.getOffset(0);
	static function get_screenOffsetY():Int return native.Screen.getOffset(1);
	static function get_IMG_BASE():String return Engine.SCALE + "x";
	static function get_landscape():Bool return native.Screen.getGameSize(0) > native.Screen.getGameSize(1);
	static function toggleFullScreen() native.Engine.setFullScreen(!native.Engine.isInFullScreen());
	// A change to `Config` has already taken effect.
	static function reloadScreen() {}
	static function get_isStandardIOS():Bool return native.isIosModel(0);
	static function get_isExtendedIOS():Bool return native.isIosModel(1);
	static function get_isIPhone6():Bool return native.isIosModel(2);
	static function get_isIPhone6Plus():Bool return native.isIosModel(3);
	static function get_isTabletIOS():Bool return native.isIosModel(4);
	static function get_isIPhoneX():Bool return native.isIosModel(5);
	static function get_isIPhoneXMax():Bool return native.isIosModel(6);
	static function get_isIPhoneXR():Bool return native.isIosModel(7);

	// Events

	static function get_whenUpdated():Signal return new Signal(listener -> native.whenUpdated(null, listener));
	static function get_whenDrawing():Signal return new Signal(listener -> Listen.drawing(null, listener));
	static function get_whenMousePressed():Signal return new Signal(listener -> native.whenMousePressed(listener));
	static function get_whenMouseReleased():Signal return new Signal(listener -> native.whenMouseReleased(listener));
	static function get_whenMouseMoved():Signal return new Signal(listener -> native.whenMouseMoved(listener));
	static function get_whenMouseDragged():Signal return new Signal(listener -> native.whenMouseDragged(listener));
	static function get_whenPaused():Signal return new Signal(listener -> native.whenPaused(listener));
	static function get_whenFullscreenChanged():Signal
		return new Signal(listener -> native.whenFullscreenChanged(listener));
	static function get_whenScreenSizeChanged():Signal
		return new Signal(listener -> native.whenScreenSizeChanged(listener));
	static function get_whenSwiped():Signal return new Signal(listener -> native.whenSwiped(listener));
	static function get_whenFocusChanged():Signal return new Signal(listener -> native.whenFocusChanged(listener));
	static function get_whenAnyGamepadPressed():Signal
		return new Signal(listener -> native.whenAnyGamepadPressed(listener));
	static function get_whenAnyGamepadReleased():Signal
		return new Signal(listener -> native.whenAnyGamepadReleased(listener));
	static function get_whenAnyKeyPressed():Signal
		return new Signal(listener -> native.whenAnyKeyPressed(Listen.toKeys(listener)));
	static function get_whenAnyKeyReleased():Signal
		return new Signal(listener -> native.whenAnyKeyReleased(Listen.toKeys(listener)));
	static function get_whenMTStarted():Signal
		return new Signal(listener -> native.whenMTStarted(Listen.toTouches(listener)));
	static function get_whenMTDragged():Signal
		return new Signal(listener -> native.whenMTDragged(Listen.toTouches(listener)));
	static function get_whenMTEnded():Signal
		return new Signal(listener -> native.whenMTEnded(Listen.toTouches(listener)));
	static function get_whenKeyPressedEvents():Signal
		return new Signal((listener, key) -> native.whenKeyPressed(key, listener));
	static function get_whenSoundEndedEvents():Signal
		return new Signal((listener, key) -> native.whenSoundEnded(key, listener));
	static function get_whenChannelEndedEvents():Signal
		return new Signal((listener, key) -> native.whenChannelEnded(key, listener));
	static function get_whenTypeGroupCreatedEvents():Signal
		return new Signal((listener, key) -> native.whenTypeGroupCreated(Listen.crowd(key), listener));
	static function get_whenTypeGroupKilledEvents():Signal
		return new Signal((listener, key) -> native.whenTypeGroupKilled(Listen.crowd(key), listener));
	static function get_whenTypeGroupPositionStateChangedEvents():Signal
		return new Signal((listener, key) -> native.whenTypeGroupPositionStateChanged(Listen.crowd(key), listener));
	static function get_whenCollidedEvents():Signal
		return new Signal((listener, first, second) -> Listen.collisionBetween(first, second, listener));
	// A player keeps its first scale set, so the event never comes.
	static function get_whenGameScaleChanged():Signal return new Signal(listener -> null);
}

class AllActors {
	// Each loop has an iterator of its own, whatever this says.
	static var reuseIterator = true;

	static function iterator():ActorIterator return new ActorIterator();
	static function keys():Array<Int> return [for (actor in iterator()) actor.ID];
	static function get(id:Int):Actor return native.getActor(id);
	static function get_size():Int return keys().length;
	static function isEmpty():Bool return !iterator().hasNext();
}

// In the order of updates. It meets actors that are made meanwhile.
class ActorIterator {
	var place = 0;

	function new() {}

	function hasNext():Bool {
		while (place < native.countUpdatePlaces() && native.getActorAt(place) == null) place++;
		return place < native.countUpdatePlaces();
	}

	function next():Actor return native.getActorAt(place++);
}

class GameAttributes {
	static function get(name:String):Dynamic return native.getGameAttribute(name);
	static function set(name:String, value:Dynamic) native.setGameAttribute(name, value);
	static function iterator():Array<Dynamic> return [for (name in native.GameAttributes.keys()) get(name)];
}

// Stencyl's is an actor at the middle of the screen.
class Camera {
	static function get_realX():Float return Script.getScreenXCenter();
	static function get_realY():Float return Script.getScreenYCenter();
	static function getX():Float return Camera.realX;
	static function getY():Float return Camera.realY;
	static function setX(x:Float) setLocation(x, getY());
	static function setY(y:Float) setLocation(getX(), y);
	static function setLocation(x:Float, y:Float) native.Engine.moveCamera(x, y);
}

class Layers {
	// A layer, its id or its name. With `name`, `layer` says which of the two that is.
	static function find(layer:Dynamic, ?name:Dynamic):Layer {
		if (name != null) return native.getLayer(layer, name);
		return layer is Float ? native.getLayer(0, layer) : layer is String ? native.getLayer(1, layer) : layer;
	}
}

typedef RegularLayer = Layer;
typedef BackgroundLayer = Layer;
typedef TileLayer = Layer;

class Layer {
	function get_order():Int return native.Engine.getOrderOfLayer(this);
	function set_alpha(alpha:Float) native.setTileLayerOpacity(this, alpha);
	function set_blendMode(mode:Int) native.setBlendModeForLayer(this, mode);
	function get_scrollFactorX():Float return this.getScrollFactor(0);
	function get_scrollFactorY():Float return this.getScrollFactor(1);
	function set_scrollFactorX(factor:Float) this.setScrollFactor(factor, this.scrollFactorY);
	function set_scrollFactorY(factor:Float) this.setScrollFactor(this.scrollFactorX, factor);
	function setScrollFactor(x:Float, y:Float) native.setScrollFactorForLayer(this, x, y);
	function setScrollSpeed(x:Float, y:Float) native.setScrollSpeedForBackground(this, x, y);
	function get_tiles():Layer return this;
	function getTileAt(row:Int, column:Int):Tile return Tile.at(row, column, this);
}

class Tile {
	var tileID:Int;
	var collisionID:Int;
	var metadata:String;
	var parent:Dynamic;

	function new() {}

	static function at(row:Int, column:Int, layer:Layer):Tile {
		if (!native.tileExistsAt(row, column, layer)) return null;
		var tile = new Tile();
		tile.tileID = native.getTileIDAt(row, column, layer);
		tile.collisionID = native.getTileColIDAt(row, column, layer);
		tile.metadata = native.getTileDataAt(row, column, layer);
		tile.parent = native.Resources.get(native.getTilesetIDAt(row, column, layer));
		return tile;
	}
}
