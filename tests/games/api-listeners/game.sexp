;; Each event is heard twice: as editors before 4.1 listen, and as 4.1 does.
(game Listeners)
(control jump X)
(collides Actors Players)
(actor Ball)
(actor Wall :gid Players :bodytype static)
(scene Main
  (var Level number 0)
  (place Ball 100 100) (place Wall 100 117)
  (region Zone (box 200 0 50 50))
  (init (custom-code "
    var ballType = getActorTypeByName('Ball');
    var ball = getActorsOfType(ballType)[0];
    var said = new Map<String, Bool>();
    function once(text:String) if (!said.exists(text)) { said[text] = true; trace(text); }

    addWhenUpdatedListener(null, function(elapsed:Float, list:Array<Dynamic>) if (wrapper.enabled) once('old step $elapsed'));
    addListener(ball.whenUpdated, function(elapsed:Float) once('new step $elapsed'));
    addWhenDrawingListener(null, function(g:G, x:Float, y:Float, list) once('old draw ${g.alpha}'));
    addListener(engine.whenDrawing, (g, x, y) -> once('new draw ${g.alpha}'));

    ball.setYVelocity(10);
    addCollisionListener(ball, function(event:Collision, list) {
      once('old hit ${event.otherActor.name} ${event.thisFromBottom} ${event.otherFromBottom} ${event.thisCollidedWithActor}');
      once(internalGetGroup(event.otherActor, event.otherShape, event).name + ' ' + (event.thisShape.getUserData() == ball));
      for (point in event.points) once('at ${Math.round(Engine.toPixelUnits(point.y))} ${Math.abs(point.normalY)}');
    });
    addListenerWithKey2(engine.whenCollidedEvents, Actor.GROUP_OFFSET + 0, Actor.GROUP_OFFSET + 3,
      function(event:Collision) once('new hit ${event.thisActor.name}'));

    addKeyStateListener('jump', function(pressed:Bool, released:Bool, list) trace('old key', pressed, Input.check('jump')));
    addListener(engine.whenKeyPressedEvents.getOrCreateEvent('jump'), (pressed, released) -> trace('new key', released));
    addListener(engine.whenAnyKeyPressed, function(event:KeyboardEvent) trace(event.keyCode == Key.X, event.charCode));
    runLater(60, task -> Input.mapKey(Key.ENTER, 'jump'));
    addMultiTouchStartListener(function(event:TouchEvent, list) trace('touch', event.touchPointID, event.stageX));
    addMouseOverActorListener(getAllRegions()[0], function(state:Int, list) if (state == 3) trace('region', Input.mouseX, Input.numTouches));

    addWhenTypeGroupCreatedListener(ballType, function(made:Actor, list) trace('old made', made.getX()));
    addListenerWithKey(engine.whenTypeGroupKilledEvents, ballType.ID, (dead:Actor) -> trace('new killed', dead.getX()));
    var brief = createRecycledActor(ballType, 7, 7, Script.BACK);
    addListener(brief.whenKilled, () -> trace('its own death'));
    recycleActor(brief);

    addPropertyChangeListener('_Level', null, function(property, list) trace('level', property));
    _Level = 2;
    propertyChanged('_Level', _Level);
    _Level = 3;
    propertyChanged('_Level');")))
