(game Box2D)
(tileset Ground (tile "#"))
(actor Crate :mass 2 :fixedrot false (animation Idle :size (20 20)))
(actor Ball (animation Idle :size (20 20) (circle 10 10 10)))
(scene Main
  (tiles "" "" "" "               #")
  (place Crate 50 46) (place Ball 100 46)
  (region Zone (box 150 40 20 40))
  (init (custom-code "
    function show(vector:B2Vec2) return Math.round(100 * vector.x) / 100 + ' ' + Math.round(100 * vector.y) / 100;
    var crate = getActorsOfType(getActorTypeByName('Crate'))[0], ball = getActorsOfType(getActorTypeByName('Ball'))[0];
    var body:B2Body = crate.getBody();
    trace(body == crate.body, body.getUserData() == crate, show(body.getPosition()), body.getType() == B2Body.b2_dynamicBody);
    var fixture = body.getFixtureList();
    var polygon = cast(fixture.getShape(), B2PolygonShape);
    trace(polygon.getVertexCount(), polygon.getVertices().filter(one -> Math.abs(one.x) == 1 && Math.abs(one.y) == 1).length,
      fixture.getNext(), fixture.isSensor(), fixture.testPoint(new B2Vec2(6.9, 5)), fixture.testPoint(new B2Vec2(7.1, 5)));
    var zone = getAllRegions()[0].getBody();
    trace(show(zone.getPosition()), zone.getFixtureList().isSensor(), Std.is(zone.getFixtureList().getShape(), B2CircleShape));

    function along() return [for (hit in RaycastAPI.rayCast(0, 56, 250, 56)) hit[1].name + ' ' + Math.round(hit[2])];
    trace(along());
    var world = engine.world;
    world.rayCast(function(fixture:B2Fixture, point:B2Vec2, normal:B2Vec2, fraction:Float) {
      trace(fixture.getUserData().name, show(point), show(normal), Math.round(100 * fraction));
      return fraction;
    }, new B2Vec2(6, 5.6), new B2Vec2(16, 5.6));
    trace(world.rayCastOne(new B2Vec2(0, 1), new B2Vec2(30, 1)));

    var circle:B2CircleShape = cast ball.body.getFixtureList().getShape();
    circle.m_radius *= 2;
    Actor.scaleShape(polygon, body.getLocalCenter(), 0.5);
    trace(along().slice(0, 2));
    var definition = new B2FixtureDef();
    definition.shape = B2PolygonShape.asBox(3, 0.5);
    definition.isSensor = true;
    var added = body.createFixture(definition);
    trace(along()[0], added.isSensor(), added.getNext() == fixture, added.groupID);
    body.DestroyFixture(added);

    crate.setMass(2);
    crate.setAngularMass(4);
    body.setPosition(new B2Vec2(3, 10));
    body.applyImpulse(new B2Vec2(0, 6), body.getWorldPoint(new B2Vec2(1, 0)));
    trace(crate.getX(), crate.getY(), show(body.getLinearVelocity()), Math.round(100 * body.getAngularVelocity()));")))
