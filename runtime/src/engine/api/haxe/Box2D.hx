// Box2D's classes, in metres and radians. A vector that a body gives out is a copy.

class B2Vec2 {
	var x:Float;
	var y:Float;

	function new(x:Float = 0, y:Float = 0) set(x, y);

	static function make(x:Float, y:Float):B2Vec2 return new B2Vec2(x, y);
	static function ofPixels(x:Float, y:Float):B2Vec2 return new B2Vec2(x / Engine.physicsScale, y / Engine.physicsScale);

	function set(x:Float = 0, y:Float = 0) {
		this.x = x;
		this.y = y;
	}
	function setV(other:B2Vec2) set(other.x, other.y);
	function setZero() set(0, 0);
	function copy():B2Vec2 return new B2Vec2(x, y);
	function getNegative():B2Vec2 return new B2Vec2(-x, -y);
	function negativeSelf() set(-x, -y);
	function add(other:B2Vec2) set(x + other.x, y + other.y);
	function subtract(other:B2Vec2) set(x - other.x, y - other.y);
	function multiply(factor:Float) set(x * factor, y * factor);
	function abs() set(Math.abs(x), Math.abs(y));
	function minV(other:B2Vec2) set(Math.min(x, other.x), Math.min(y, other.y));
	function maxV(other:B2Vec2) set(Math.max(x, other.x), Math.max(y, other.y));
	function lengthSquared():Float return x * x + y * y;
	function length():Float return Math.sqrt(lengthSquared());
	function isValid():Bool return Math.isFinite(x) && Math.isFinite(y);
	function normalize():Float {
		var before = length();
		if (before > 0) multiply(1 / before);
		return before;
	}
	function scaled(factor:Float):B2Vec2 {
		multiply(factor);
		return this;
	}
	function turned(angle:Float):B2Vec2
		return new B2Vec2(x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle));
}

class B2Math {
	static function dot(a:B2Vec2, b:B2Vec2):Float return a.x * b.x + a.y * b.y;
	static function crossVV(a:B2Vec2, b:B2Vec2):Float return a.x * b.y - a.y * b.x;
	static function addVV(a:B2Vec2, b:B2Vec2):B2Vec2 return new B2Vec2(a.x + b.x, a.y + b.y);
	static function subtractVV(a:B2Vec2, b:B2Vec2):B2Vec2 return new B2Vec2(a.x - b.x, a.y - b.y);
	static function mulFV(factor:Float, vector:B2Vec2):B2Vec2 return vector.copy().scaled(factor);
	static function distance(a:B2Vec2, b:B2Vec2):Float return subtractVV(a, b).length();
	static function distanceSquared(a:B2Vec2, b:B2Vec2):Float return subtractVV(a, b).lengthSquared();
	static function clamp(number:Float, least:Float, most:Float):Float return Math.max(least, Math.min(number, most));
}

class B2Body {
	static inline var b2_staticBody = 0;
	static inline var b2_kinematicBody = 1;
	static inline var b2_dynamicBody = 2;

	function getUserData():Actor return native.B2Body.getUserData(this);
	function getWorld():B2World return cast B2World;
	function get_groupID():Int return this.getUserData().getGroupID();
	function get_m_fixtureList():B2Fixture return this.getFixtureList();

	function getPosition():B2Vec2 return B2Vec2.ofPixels(this.getOrigin(0), this.getOrigin(1));
	function setPosition(to:B2Vec2) this.getUserData().moveActorTo(Script.toPixelUnits(to.x), Script.toPixelUnits(to.y));
	function setAngle(angle:Float) this.getUserData().setAngle(angle);
	function setPositionAndAngle(to:B2Vec2, angle:Float) {
		this.setPosition(to);
		this.setAngle(angle);
	}
	function getLocalCenter():B2Vec2 return B2Vec2.ofPixels(this.getMassPart(0), this.getMassPart(1));
	function getWorldCenter():B2Vec2 return this.getWorldPoint(this.getLocalCenter());
	function getWorldVector(local:B2Vec2):B2Vec2 return local.turned(this.getAngle());
	function getLocalVector(vector:B2Vec2):B2Vec2 return vector.turned(-this.getAngle());
	function getWorldPoint(local:B2Vec2):B2Vec2 return B2Math.addVV(this.getPosition(), this.getWorldVector(local));
	function getLocalPoint(point:B2Vec2):B2Vec2 return this.getLocalVector(B2Math.subtractVV(point, this.getPosition()));

	function getLinearVelocity():B2Vec2 return new B2Vec2(this.getUserData().xSpeed, this.getUserData().ySpeed);
	function setLinearVelocity(speed:B2Vec2) {
		this.getUserData().setXVelocity(speed.x);
		this.getUserData().setYVelocity(speed.y);
	}
	function getAngularVelocity():Float return this.getUserData().getAngularVelocity();
	function setAngularVelocity(speed:Float) this.getUserData().setAngularVelocity(speed);
	function applyTorque(torque:Float) this.getUserData().applyTorque(torque);
	function applyForce(force:B2Vec2, at:B2Vec2) {
		this.getUserData().push(force.x, force.y, force.length());
		this.applyTorque(this.momentOf(force, at));
	}
	function applyImpulse(impulse:B2Vec2, at:B2Vec2) {
		this.getUserData().applyImpulse(impulse.x, impulse.y, impulse.length());
		if (this.getInertia() > 0) this.getUserData().changeAngularVelocity(this.momentOf(impulse, at) / this.getInertia());
	}
	function momentOf(force:B2Vec2, at:B2Vec2):Float return B2Math.crossVV(B2Math.subtractVV(at, this.getWorldCenter()), force);

	function getMass():Float return this.getMassPart(2);
	function getInertia():Float return this.getMassPart(3);
	function getLinearDamping():Float return this.getUserData().getLinearDamping();
	function setLinearDamping(damping:Float) this.getUserData().setLinearDamping(damping);
	function getAngularDamping():Float return this.getUserData().getAngularDamping();
	function setAngularDamping(damping:Float) this.getUserData().setAngularDamping(damping);
	function setFriction(friction:Float) this.getUserData().setFriction(friction);
	function setBounciness(bounciness:Float) this.getUserData().setBounciness(bounciness);
	function isFixedRotation():Bool return this.getUserData().fixedRotation;
	function setFixedRotation(fixed:Bool) this.getUserData().fixedRotation = fixed;
	function isBullet():Bool return this.getUserData().continuousCollision;
	function setBullet(bullet:Bool) this.getUserData().continuousCollision = bullet;
	function isIgnoringGravity():Bool return this.getUserData().ignoresGravity();
	function setIgnoreGravity(ignores:Bool) this.getUserData().setIgnoreGravity(ignores);
	function isAlwaysActive():Bool return this.getUserData().alwaysSimulate;
	function setAlwaysActive(always:Bool) this.getUserData().alwaysSimulate = always;
	function isActive():Bool return this.getUserData().isActive();
	function isPaused():Bool return this.getUserData().isPaused();
	// No body ever sleeps.
	function isAwake():Bool return true;
	function setAwake(awake:Bool) if (!awake) this.stop();
	function stop() {
		this.setLinearVelocity(new B2Vec2());
		this.setAngularVelocity(0);
	}

	function DestroyFixture(fixture:B2Fixture) native.Fixture.destroy(fixture);
	function createFixture(definition:B2FixtureDef):B2Fixture {
		var fixture = this.getUserData().createFixture(definition.shape);
		fixture.setSensor(definition.isSensor);
		fixture.groupID = definition.groupID;
		if (definition.userData != null) fixture.SetUserData(definition.userData);
		return fixture;
	}
}

class B2FixtureDef {
	var shape:B2Shape;
	var isSensor = false;
	var groupID = GameModel.INHERIT_ID;
	var userData:Dynamic;

	function new() {}
}

class B2Fixture {
	function getUserData():Actor return this.getBody().getUserData();
	// Stencyl needs it to be the body's actor, and here it always is.
	function SetUserData(actor:Dynamic) if (actor != this.getUserData()) throw "a fixture's user data must be its actor";
	function get_m_next():B2Fixture return this.getNext();
	function get_m_isSensor():Bool return this.isSensor();
	function setSensor(sensor:Bool) native.Fixture.setSensor(this, sensor);
	// All of a body's fixtures share these two.
	function getFriction():Float return this.getUserData().getFriction();
	function setFriction(friction:Float) this.getUserData().setFriction(friction);
	function getRestitution():Float return this.getUserData().getBounciness();
	function setRestitution(bounciness:Float) this.getUserData().setBounciness(bounciness);
	function getType():Int return this.getShape().getType();
	function testPoint(point:B2Vec2):Bool return this.getShape().contains(this.getBody().getLocalPoint(point));

	function getShape():B2Shape {
		var outline:Array<Float> = this.getOutline();
		if (outline == null) return null;
		var points = [for (index in 0...outline.length >> 1) B2Vec2.ofPixels(outline[2 * index], outline[2 * index + 1])];
		var shape:B2Shape = switch (outline.length) {
			case 3: new B2CircleShape(Script.toPhysicalUnits(outline[2]));
			case 4: new B2EdgeShape();
			default: new B2PolygonShape();
		}
		shape.points = points;
		shape.fixture = this;
		return shape;
	}
}

// A copy of a fixture's shape, whose setters change the fixture too.
class B2Shape {
	static inline var e_circleShape = 0;
	static inline var e_polygonShape = 1;
	static inline var e_edgeShape = 2;

	var fixture:B2Fixture;
	// A circle has one, its centre.
	var points:Array<B2Vec2> = [];

	function new() {}

	function getType():Int return e_edgeShape;
	function contains(point:B2Vec2):Bool return false;
	function scale(center:B2Vec2, factor:Float)
		change([for (point in points) B2Math.addVV(center, B2Math.subtractVV(point, center).scaled(factor))]);

	// As the operations take it, in pixels.
	function outline():Array<Float>
		return [for (point in points) for (metres in [point.x, point.y]) Script.toPixelUnits(metres)];

	function change(points:Array<B2Vec2>) {
		this.points = points;
		if (fixture != null) fixture.setOutline(outline());
	}
}

class B2EdgeShape extends B2Shape {
	function new() super();

	function getVertex1():B2Vec2 return points[0];
	function getVertex2():B2Vec2 return points[1];
}

class B2CircleShape extends B2Shape {
	var radius:Float;

	function new(radius:Float = 0) {
		super();
		this.radius = radius;
		points = [new B2Vec2()];
	}

	override function getType():Int return B2Shape.e_circleShape;
	override function contains(point:B2Vec2):Bool return B2Math.distance(point, points[0]) <= radius;
	override function scale(center:B2Vec2, factor:Float) setRadius(radius * factor);
	override function outline():Array<Float> return super.outline().concat([Script.toPixelUnits(radius)]);

	function getRadius():Float return radius;
	function get_m_radius():Float return radius;
	function set_m_radius(radius:Float) setRadius(radius);
	function setRadius(radius:Float) {
		this.radius = radius;
		change(points);
	}
	function getLocalPosition():B2Vec2 return points[0];
	function get_m_p():B2Vec2 return points[0];
	function setLocalPosition(center:B2Vec2) change([center.copy()]);
}

class B2PolygonShape extends B2Shape {
	function new() super();

	static function asArray(vertices:Array<B2Vec2>, count:Int = 0):B2PolygonShape {
		var shape = new B2PolygonShape();
		shape.setAsArray(vertices, count);
		return shape;
	}

	static function asBox(halfWidth:Float, halfHeight:Float):B2PolygonShape {
		var shape = new B2PolygonShape();
		shape.setAsBox(halfWidth, halfHeight);
		return shape;
	}

	override function getType():Int return B2Shape.e_polygonShape;
	override function contains(point:B2Vec2):Bool {
		var from = points[points.length - 1];
		for (to in points) {
			if (B2Math.crossVV(B2Math.subtractVV(to, from), B2Math.subtractVV(point, from)) < 0) return false;
			from = to;
		}
		return true;
	}

	function getVertices():Array<B2Vec2> return points;
	function get_m_vertices():Array<B2Vec2> return points;
	function getVertexCount():Int return points.length;
	function get_m_vertexCount():Int return points.length;
	function setAsArray(vertices:Array<B2Vec2>, count:Int = 0)
		change([for (index in 0...(count > 0 ? count : vertices.length)) vertices[index].copy()]);
	function setAsVector(vertices:Array<B2Vec2>, count:Int = 0) setAsArray(vertices, count);
	function setAsBox(halfWidth:Float, halfHeight:Float) setAsOrientedBox(halfWidth, halfHeight, new B2Vec2());
	function setAsOrientedBox(halfWidth:Float, halfHeight:Float, center:B2Vec2, angle:Float = 0) {
		var corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
		change([for (one in corners) B2Math.addVV(center, new B2Vec2(one[0] * halfWidth, one[1] * halfHeight).turned(angle))]);
	}
}

// There is one, so `engine.world` is the class itself.
class B2World {
	static function getGravity():B2Vec2 return Script.getGravity();
	static function setGravity(gravity:B2Vec2) native.setGravity(gravity.x, gravity.y);

	// The nearest fixture comes first. The listener's number shortens the ray, or at 0 ends it.
	static function rayCast(listener:Dynamic, from:B2Vec2, to:B2Vec2) {
		var scale = Engine.physicsScale;
		var hits:Array<Dynamic> = native.B2World.castRay(from.x * scale, from.y * scale, to.x * scale, to.y * scale);
		var reach = 1.0;
		for (index in 0...hits.length >> 2) {
			var fraction:Float = hits[4 * index + 1];
			if (fraction > reach) return;
			var point = new B2Vec2(Utils.lerp(from.x, to.x, fraction), Utils.lerp(from.y, to.y, fraction));
			var answer:Dynamic = listener(hits[4 * index], point, new B2Vec2(hits[4 * index + 2], hits[4 * index + 3]), fraction);
			if (answer is Float && answer >= 0) reach = answer;
		}
	}

	static function rayCastAll(from:B2Vec2, to:B2Vec2):Array<B2Fixture> {
		var fixtures = [];
		rayCast((fixture, _, _, _) -> { fixtures.push(fixture); 1; }, from, to);
		return fixtures;
	}

	static function rayCastOne(from:B2Vec2, to:B2Vec2):B2Fixture return rayCastAll(from, to)[0];
}

class B2DebugDraw {
	static inline var e_shapeBit = 1;
	static inline var e_jointBit = 2;
	static inline var e_aabbBit = 4;
	static inline var e_centerOfMassBit = 16;

	static function appendFlags(flags:Int) native.B2DebugDraw.setFlags(native.B2DebugDraw.getFlags() | flags);
	static function clearFlags(flags:Int) native.B2DebugDraw.setFlags(native.B2DebugDraw.getFlags() & ~flags);
}

// The `raycastapi` extension. It works in pixels.
class RaycastAPI {
	// A list for each hit, nearest first: the fixture, its actor, x and y.
	static function rayCast(x:Float, y:Float, toX:Float, toY:Float):Array<Dynamic> {
		var hits:Array<Dynamic> = [];
		B2World.rayCast((fixture:B2Fixture, point:B2Vec2, _, _) -> {
			hits.push([fixture, fixture.getUserData(), Script.toPixelUnits(point.x), Script.toPixelUnits(point.y)]);
			1;
		}, B2Vec2.ofPixels(x, y), B2Vec2.ofPixels(toX, toY));
		return hits;
	}
}
