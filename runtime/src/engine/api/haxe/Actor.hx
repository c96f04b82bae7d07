class Actor {
	static inline var GROUP_OFFSET = 1000000;

	static function get_lastCollided():Actor return native.getLastCollidedActor();
	function getLastCollidedActor():Actor return native.getLastCollidedActor();

	// What it is

	function getID():Int return this.ID;
	function getName():String return this.name;
	function toString():String return '[Actor ${this.ID},${this.name}]';
	function getType():ActorType return this.isRegion ? null : native.Actor.getType(this);
	function get_type():ActorType return this.getType();
	function get_typeID():Int return this.getType() == null ? -1 : this.getType().ID;
	function getGroupID():Int return this.isRegion ? GameModel.REGION_ID : native.Actor.getGroup(this).ID;
	function get_groupID():Int return this.getGroupID();
	function get_isTerrain():Bool return native.kindOf(this) == "Terrain" && !this.isTerrainRegion;
	function getIsRegion():Bool return this.isRegion;
	function getIsTerrainRegion():Bool return this.isTerrainRegion;

	// Life

	function die() native.killActor(this);
	function get_dead():Bool return !native.Actor.isAlive(this);
	function get_recycled():Bool return !native.Actor.isAlive(this);
	function isDying():Bool return this.dying;
	function get_paused():Bool return this.isPaused();
	function isPausable():Bool return this.getType().pausable;
	function pause() native.Actor.setPaused(this, true);
	function unpause() native.Actor.setPaused(this, false);
	function get_alwaysSimulate():Bool return this.alwaysSimulates();
	function set_alwaysSimulate(always:Bool) native.Actor.setAlwaysSimulate(this, always);
	function makeAlwaysSimulate(alterBody:Bool = true) native.Actor.setAlwaysSimulate(this, true);
	function makeSometimesSimulate(alterBody:Bool = true) native.Actor.setAlwaysSimulate(this, false);

	// Events and behaviours

	function get_whenCreated():Signal return new Signal(listener -> native.Actor.whenCreated(this, listener));
	function get_whenKilled():Signal return new Signal(listener -> native.Actor.whenKilled(this, listener));
	function get_whenUpdated():Signal return new Signal(listener -> native.whenUpdated(this, listener));
	function get_whenDrawing():Signal return new Signal(listener -> Listen.drawing(this, listener));
	function get_whenCollided():Signal return new Signal(listener -> Listen.collision(this, listener));
	function get_whenMousedOver():Signal return new Signal(listener -> Listen.mouse(this, listener));
	function get_whenPositionStateChanged():Signal return new Signal(listener -> Listen.position(this, listener));
	function get_behaviors():BehaviorManager return new BehaviorManager(native.Actor.required(this));
	function hasBehavior(name:String):Bool return !this.isRegion && native.Actor.hasBehavior(this, name);
	function enableBehavior(name:String) native.Actor.setBehaviorEnabled(this, name, true);
	function disableBehavior(name:String) native.Actor.setBehaviorEnabled(this, name, false);
	function enableAllBehaviors() for (one in native.getBehaviors(this)) native.setEnabledOf(one, true);
	function say(behavior:String, message:String, ?arguments:Array<Dynamic>):Dynamic
		return Messages.send(native.Actor.getEnabledBehavior(this, behavior), message, arguments);
	function shout(message:String, ?arguments:Array<Dynamic>):Dynamic
		return Messages.shout(native.Actor.required(this), message, arguments);
	function hasActorValue(name:String):Bool return this.getActorValue(name) != null;

	// Position

	function getX(round:Bool = true):Float return round ? native.Actor.getX(this) : native.Actor.getExact(this, 0);
	function getY(round:Bool = true):Float return round ? native.Actor.getY(this) : native.Actor.getExact(this, 1);
	function setX(x:Float, resetSpeed:Bool = false, noCollision:Bool = false)
		resetSpeed ? this.setXY(x, Math.NaN, true) : native.Actor.setX(this, x);
	function setY(y:Float, resetSpeed:Bool = false, noCollision:Bool = false)
		resetSpeed ? this.setXY(Math.NaN, y, true) : native.Actor.setY(this, y);
	function setXY(x:Float, y:Float, resetSpeed:Bool = false, noCollision:Bool = false) {
		native.Actor.setCorner(this, x, y);
		if (resetSpeed && this.physicsMode == Script.NORMAL_PHYSICS) this.setVelocity(0, 0);
	}
	function setLocation(x:Float, y:Float) native.Actor.setCorner(this, x, y);
	function get_realX():Float return native.Actor.getOrigin(this, 0);
	function get_realY():Float return native.Actor.getOrigin(this, 1);
	function set_realX(x:Float) this.setX(this.getX(false) + x - this.realX);
	function set_realY(y:Float) this.setY(this.getY(false) + y - this.realY);
	function get_colX():Float return native.Actor.getCachedCorner(this, 0);
	function get_colY():Float return native.Actor.getCachedCorner(this, 1);
	function follow(other:Actor) if (other != null) this.followWithOffset(other, 0, 0);
	function followWithOffset(other:Actor, x:Int, y:Int)
		this.moveActorTo(other.getXCenter() + x, other.getYCenter() + y);
	function moveActorTo(x:Float, y:Float, noCollision:Bool = true, sweep:Bool = false)
		this.moveActorBy(x - this.realX, y - this.realY, noCollision);
	function moveActorBy(x:Float, y:Float, noCollision:Bool = true, sweep:Bool = false) {
		if (noCollision) native.Actor.setCorner(this, this.getX(false) + x, this.getY(false) + y);
		else native.Actor.slideCorner(this, this.getX(false) + x, this.getY(false) + y);
	}
	function get_cacheWidth():Float return this.getWidth();
	function get_cacheHeight():Float return this.getHeight();
	function getPhysicsWidth():Float return this.getWidth() / Engine.physicsScale;
	function getPhysicsHeight():Float return this.getHeight() / Engine.physicsScale;
	function get_currOrigin():Point return new Point(native.Actor.getPivot(this, 0), native.Actor.getPivot(this, 1));
	function get_currOffset():Point return new Point(
		this.realX - this.getX(false) - Math.floor(this.getWidth() / 2),
		this.realY - this.getY(false) - Math.floor(this.getHeight() / 2));

	// Motion. Angles are radians unless a name or an argument says otherwise

	function get_xSpeed():Float return this.getXVelocity();
	function get_ySpeed():Float return this.getYVelocity();
	function set_xSpeed(speed:Float) this.setXVelocity(speed);
	function set_ySpeed(speed:Float) this.setYVelocity(speed);
	function accelerateX(speed:Float) this.setXVelocity(this.getXVelocity() + speed);
	function accelerateY(speed:Float) this.setYVelocity(this.getYVelocity() + speed);
	function getAngle():Float return Utils.RAD * this.getAngleInDegrees();
	function setAngle(angle:Float, inRadians:Bool = true) this.setAngleInDegrees(inRadians ? Utils.DEG * angle : angle);
	function rotate(angle:Float, inRadians:Bool = true) this.rotateInDegrees(inRadians ? Utils.DEG * angle : angle);
	function get_realAngle():Float return this.getAngleInDegrees();
	function set_realAngle(degrees:Float) this.setAngleInDegrees(degrees);
	function get_rSpeed():Float return this.getSpinInDegrees();
	function set_rSpeed(degrees:Float) this.setSpinInDegrees(degrees);
	function getAngularVelocity():Float return Utils.RAD * this.getSpinInDegrees();
	function setAngularVelocity(speed:Float) this.setSpinInDegrees(Utils.DEG * speed);
	function changeAngularVelocity(speed:Float) this.setSpinInDegrees(this.getSpinInDegrees() + Utils.DEG * speed);
	function enableRotation() this.setCanRotate(true);
	function disableRotation() this.setCanRotate(false);
	function get_fixedRotation():Bool return !this.canRotate();
	function set_fixedRotation(fixed:Bool) this.setCanRotate(!fixed);
	function get_ignoreGravity():Bool return this.ignoresGravity();
	function set_ignoreGravity(ignores:Bool) this.setIgnoreGravity(ignores);

	// Tweens

	function fadeTo(alpha:Float, seconds:Float = 1, easing:Int = 0) native.Actor.fadeTo(this, alpha, seconds, easing);
	function growTo(x:Float = 1, y:Float = 1, seconds:Float = 1, easing:Int = 0)
		native.Actor.growTo(this, x, y, seconds, easing);
	function spinTo(degrees:Float, seconds:Float = 1, easing:Int = 0) native.Actor.spinTo(this, degrees, seconds, easing);
	function spinBy(degrees:Float, seconds:Float = 1, easing:Int = 0) native.Actor.spinBy(this, degrees, seconds, easing);
	function moveTo(x:Float, y:Float, seconds:Float = 1, easing:Int = 0) native.Actor.moveTo(this, x, y, seconds, easing);
	function moveBy(x:Float, y:Float, seconds:Float = 1, easing:Int = 0) native.Actor.moveBy(this, x, y, seconds, easing);

	// The body

	function getBody():B2Body return native.B2Body.of(this);
	function get_body():B2Body return native.B2Body.of(this);
	function get_bodyScale():Point return new Point(this.realScaleX, this.realScaleY);
	function getLastCreatedFixture():B2Fixture return this.body == null ? null : this.body.getFixtureList();
	function addVertex(vertices:Array<B2Vec2>, x:Float, y:Float) vertices.push(new B2Vec2(
		Script.toPhysicalUnits(x + this.getX(false) - this.realX),
		Script.toPhysicalUnits(y + this.getY(false) - this.realY)));
	function addPolygonalShape(vertices:Array<B2Vec2>) this.createFixture(B2PolygonShape.asArray(vertices));
	function createFixture(shape:B2Shape):B2Fixture {
		var outline = shape.outline();
		if (shape is B2CircleShape) this.addCircularShape(outline[0], outline[1], outline[2]);
		else {
			var pivot = [this.realX - this.getX(false), this.realY - this.getY(false)];
			this.addOutline([for (index in 0...outline.length) outline[index] + pivot[index % 2]]);
		}
		return this.getLastCreatedFixture();
	}
	static function createBox(width:Float, height:Float):B2PolygonShape
		return B2PolygonShape.asBox(Script.toPhysicalUnits(width / 2), Script.toPhysicalUnits(height / 2));
	static function scaleShape(shape:B2Shape, center:B2Vec2, factor:Float) shape.scale(center, factor);

	// The mouse

	function isMouseHover():Bool return this.isMouseOver() && !native.isMouseDown();
	function isMouseDown():Bool return this.isMouseOver() && native.isMouseDown();
	function isMousePressed():Bool return this.isMouseOver() && native.isMousePressed();
	function isMouseReleased():Bool return this.isMouseOver() && native.isMouseReleased();

	// Layers

	function get_layer():Layer return this.getLayer();
	function get_layerID():Int return this.getLayerID();
	function getLayerOrder():Int return this.getLayer().order;
	function moveToLayer(layer:Dynamic, ?name:Dynamic) native.Actor.moveToLayer(this, Layers.find(layer, name));
	function moveToBottom() this.setZIndex(0);
	function moveToTop() this.setZIndex(0x7fffffff);
	function moveDown() this.setZIndex(this.getZIndex() - 1);
	function moveUp() this.setZIndex(this.getZIndex() + 1);
	function anchorToScreen() this.setAnchored(true);
	function unanchorFromScreen() this.setAnchored(false);
	function get_isHUD():Bool return this.isAnchoredToScreen();

	// Looks

	function switchAnimation(name:String, shapeChanged:Bool = false) this.setAnimation(name);
	function switchToDefaultAnimation() this.setAnimation(this.defaultAnim);
	function get_currAnimationName():String return this.getAnimation();
	function get_currAnimation():ActorAnimation return new ActorAnimation(this);
	function get_animationMap():AnimationNames return new AnimationNames(this);
	function getCurrentImage():BitmapData return native.getImageForActor(this);
	function drawImage(g:Dynamic) this.drawFrame();
	function enableActorDrawing() this.setDrawing(true);
	function disableActorDrawing() this.setDrawing(false);
	function get_drawActor():Bool return this.drawsImage();
	function setFilter(filters:Array<Dynamic>) for (filter in filters) this.addEffect(filter);
	function set_filters(filters:Array<Dynamic>) {
		this.clearFilters();
		if (filters != null) this.setFilter(filters);
	}
	function resetBlendMode() this.setBlendMode(BlendMode.NORMAL);
	function get_realScaleX():Float return this.getScale(0);
	function get_realScaleY():Float return this.getScale(1);
	function set_realScaleX(scale:Float) this.setScale(scale, this.getScale(1));
	function set_realScaleY(scale:Float) this.setScale(this.getScale(0), scale);

	// As a display object, whose lengths are pixels of the scale set

	function get_alpha():Float return this.getAlpha();
	function set_alpha(alpha:Float) this.setAlpha(alpha);
	function get_visible():Bool return this.drawsImage();
	function set_visible(visible:Bool) this.setDrawing(visible);
	function set_blendMode(mode:Int) this.setBlendMode(mode);
	function get_scaleX():Float return this.realScaleX;
	function get_scaleY():Float return this.realScaleY;
	function get_rotation():Float return this.getAngleInDegrees();
	function get_x():Float return this.realX * Engine.SCALE;
	function get_y():Float return this.realY * Engine.SCALE;
	function get_width():Float return this.getBounds(this.getLayer()).width;
	function get_height():Float return this.getBounds(this.getLayer()).height;
	function get_parent():Layer return this.isAlive() ? this.getLayer() : null;
	function get_stage():Stage return this.isAlive() ? cast Stage : null;
	function hitTestObject(other:Actor):Bool return this.getBounds(Stage).intersects(other.getBounds(Stage));
	function hitTestPoint(x:Float, y:Float, byShape:Bool = false):Bool return this.getBounds(Stage).contains(x, y);

	// In its own space, a layer's or the stage's.
	function getBounds(space:Dynamic):Rectangle {
		var origin = this.currOrigin;
		var frame = new Rectangle(-origin.x, -origin.y, this.getWidth(), this.getHeight());
		var matrix = new Matrix();
		if (space != this) {
			matrix.scale(this.realScaleX, this.realScaleY);
			matrix.rotate(this.getAngle());
			matrix.translate(this.realX, this.realY);
		}
		matrix.scale(Engine.SCALE, Engine.SCALE);
		if (space == Stage) {
			var layer = this.getLayer(), back = this.isHUD ? 0 : -Engine.SCALE;
			matrix.translate(back * native.getScreenX() * layer.scrollFactorX, back * native.getScreenY() * layer.scrollFactorY);
			matrix.scale(Engine.screenScaleX, Engine.screenScaleY);
			matrix.translate(Engine.screenOffsetX, Engine.screenOffsetY);
		} else if (space != this && !(space is Layer)) {
			throw "bounds are measured in the actor itself, a layer or the stage";
		}
		return frame.transformed(matrix);
	}
}

class ActorAnimation {
	var actor:Actor;

	function new(actor:Actor) this.actor = actor;

	function getCurrentFrame():Int return actor.getCurrentFrame();
	function getNumFrames():Int return actor.getNumFrames();
	function setFrame(frame:Int) actor.setCurrentFrame(frame);
	function isFinished():Bool return !actor.isAnimationPlaying();
	function reset() actor.setCurrentFrame(0);
	function getCurrentImage():BitmapData return actor.getCurrentImage();
	function getFrameDurations():Array<Int> return [for (frame in 0...getNumFrames()) actor.getFrameDuration(frame)];
	function setFrameDuration(frame:Int, milliseconds:Int) actor.setFrameDuration(frame, milliseconds);
	function setFrameDurations(milliseconds:Int) for (frame in 0...getNumFrames()) setFrameDuration(frame, milliseconds);
}

class AnimationNames {
	var actor:Actor;

	function new(actor:Actor) this.actor = actor;

	function keys():Array<String> return native.Actor.listAnimations(actor);
	function exists(name:String):Bool return keys().contains(name);
}

class Region {
	function getID():Int return this.ID;
	function get_name():String return "Region";
	function get_isRegion():Bool return true;
	function hasBehavior(name:String):Bool return false;
	function getType():ActorType return null;
	function getBody():B2Body return native.B2Body.of(this);
	function get_body():B2Body return native.B2Body.of(this);
	function getX():Float return this.getPosition(0);
	function getY():Float return this.getPosition(1);
	function getXCenter():Float return this.getCenter(0);
	function getYCenter():Float return this.getCenter(1);
	function getScreenX():Float return this.getX() - native.getScreenX();
	function getScreenY():Float return this.getY() - native.getScreenY();
	function getWidth():Float return this.getSize(0);
	function getHeight():Float return this.getSize(1);
	function get_regionWidth():Float return this.getSize(0);
	function get_regionHeight():Float return this.getSize(1);
	// As in Stencyl, these two place its centre.
	function setX(x:Float) this.setLocation(x - this.getWidth() / 2, Math.NaN);
	function setY(y:Float) this.setLocation(Math.NaN, y - this.getHeight() / 2);
	function setRegionDiameter(diameter:Float) this.setRegionSize(diameter, diameter);
	function containsActor(actor:Actor):Bool return actor != null && native.isInRegion(actor, this);
	function getContainedActors():Map<Int, Int> return [for (actor in native.getActorsInRegion(this)) actor.ID => actor.ID];
	function get_whenActorEntered():Signal return new Signal(listener -> native.Region.whenActorEntered(this, listener));
	function get_whenActorExited():Signal return new Signal(listener -> native.Region.whenActorExited(this, listener));
	function get_whenMousedOver():Signal return new Signal(listener -> native.Region.whenMousedOver(this, listener));
}

class Collision {
	function get_thisFromTop():Bool return this.fromTop(0);
	function get_thisFromBottom():Bool return this.fromBottom(0);
	function get_thisFromLeft():Bool return this.fromLeft(0);
	function get_thisFromRight():Bool return this.fromRight(0);
	function get_thisCollidedWithActor():Bool return this.collidedWith(0, 0);
	function get_thisCollidedWithTerrain():Bool return this.collidedWith(0, 1);
	function get_thisCollidedWithTile():Bool return this.collidedWith(0, 2);
	function get_thisCollidedWithSensor():Bool return this.collidedWith(0, 3);
	function get_thisShape():B2Fixture return this.getShape(0);
	function get_thisActor():Actor return native.Collision.get_thisActor(this);
	function get_otherFromTop():Bool return this.fromTop(1);
	function get_otherFromBottom():Bool return this.fromBottom(1);
	function get_otherFromLeft():Bool return this.fromLeft(1);
	function get_otherFromRight():Bool return this.fromRight(1);
	function get_otherCollidedWithActor():Bool return this.collidedWith(1, 0);
	function get_otherCollidedWithTerrain():Bool return this.collidedWith(1, 1);
	function get_otherCollidedWithTile():Bool return this.collidedWith(1, 2);
	function get_otherCollidedWithSensor():Bool return this.collidedWith(1, 3);
	function get_otherShape():B2Fixture return this.getShape(1);
	function get_otherActor():Actor return native.Collision.get_otherActor(this);
	function get_actorA():Actor return this.actor(0);
	function get_actorB():Actor return this.actor(1);
	function get_groupA():Int return this.shapeGroup(this.actorA == this.thisActor ? 0 : 1).ID;
	function get_groupB():Int return this.shapeGroup(this.actorA == this.thisActor ? 1 : 0).ID;
	function get_points():Array<CollisionPoint> return [for (index in 0...this.countPoints()) new CollisionPoint(this, index)];

	static function addResponse(first:Group, second:Group, response:String)
		native.Collision.setResponse(first, second, response == "sensor");
}

// In metres.
class CollisionPoint {
	var index:Int;
	var x:Float;
	var y:Float;
	var normalX:Float;
	var normalY:Float;

	function new(event:Collision, index:Int) {
		this.index = index;
		x = Script.toPhysicalUnits(event.exactPoint(index, 0));
		y = Script.toPhysicalUnits(event.exactPoint(index, 1));
		normalX = event.normal(index, 0);
		normalY = event.normal(index, 1);
	}
}
