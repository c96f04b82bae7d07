(game Actors)
(behavior Health (var Points number 3)
  (define Hurt ((Amount number)) :return number (set Points (- Points Amount)) (return Points))
  (event-custom "heal" (set Points 10)))
(actor Hero :gid Players :fixedrot false (animation Idle :size (20 10)) (animation Run :size (20 10) :durations (100 200)) (use Health))
(actor Dot :physicsMode simple)
(scene Main
  (place Hero 100 50) (place Dot 10 10)
  (init (custom-code "
    var hero = getActorsOfType(getActorTypeByName('Hero'))[0];
    trace(hero.name, hero.getType().name, hero.getGroup().name, hero.groupID, hero.physicsMode == NORMAL_PHYSICS, hero.dead);
    hero.setX(100.25);
    trace(hero.getX(), hero.getX(false), hero.realX, hero.realY, hero.cacheWidth);
    hero.setXVelocity(4);
    hero.accelerateX(1);
    trace(hero.getXVelocity());
    hero.setXY(30, 40, true);
    trace(hero.getX(), hero.getY(), hero.xSpeed);
    hero.setAngle(Math.PI / 2);
    hero.rotate(-45, false);
    hero.setAngularVelocity(Utils.RAD * 10);
    trace(Math.round(hero.getAngleInDegrees()), Math.round(100 * hero.getAngle()), Math.round(hero.rSpeed));
    hero.setAngularVelocity(0);
    hero.setAngle(90, false);
    hero.growTo(2, 1, 0);
    var box = hero.getBounds(hero.parent);
    trace([box.left, box.top, box.right, box.bottom].map(Math.round), hero.bodyScale.x, hero.realScaleY);
    hero.switchAnimation('Run');
    hero.currAnimation.setFrameDuration(0, 50);
    trace(hero.currAnimationName, hero.currAnimation.getFrameDurations(), hero.animationMap.exists('Fly'));
    hero.switchToDefaultAnimation();
    hero.alpha = 0.5;
    hero.disableActorDrawing();
    trace(hero.getAnimation(), hero.alpha, hero.drawsImage(), hero.isAnchoredToScreen());

    var dots = getActorsOfType(getActorTypeByName('Dot'));
    var met = 0;
    for (dot in dots) if (met++ < 2) createRecycledActor(dot.getType(), 0, 0, Script.FRONT);
    trace(met, [for (one in engine.allActors) one.name]);
    var last = getLastCreatedActor();
    trace(last.getZIndex(), last.body);
    last.moveToBottom();
    last.moveUp();
    trace(last.getZIndex());
    last.die();
    trace(last.isAlive(), last.recycled, last.stage == null, dots.length);

    runLater(10, function(task) {
      trace(hero.say('Health', '_customBlock_Hurt', [1]), hero.getValue('Health', 'Points'));
      hero.shout('_customEvent_heal');
      var health = hero.behaviors.cache.get('Health');
      trace(health.name, health.enabled, Reflect.hasField(health.script, '_Points'), Reflect.hasField(health.script, '_Other'),
        [for (one in health.attributes) one.fullName + ' ' + hero.getValue(health.name, one.fieldName)]);
      hero.disableBehavior('Health');
      trace(hero.say('Health', '_customBlock_Hurt', [1]), health.enabled);
      hero.moveBy(100, 0, 0.04, Easing.cubicIn);
    });
    runLater(30, function(task) trace(hero.getX(false)));
    runLater(40, function(task) hero.cancelTweens());
    runLater(60, function(task) trace(hero.getX()));")))
