;; Actuate finds members of the engine's objects that no other code names.
(game Actuated)
(actor Dot (animation Idle :size (8 8))
  (init (custom-code "
    Actuate.tween(actor, 0.02, {alpha: 0.5, realScaleX: 2})
      .onComplete(() -> trace(actor.alpha, actor.realScaleX));

    var thing = {a: 0.0, b: 0.0, c: 0.0};
    Actuate.tween(thing, 1, {a: 5}).onComplete(() -> trace('completed'));
    Actuate.stop(thing, 'a', true);
    Actuate.tween(thing, 1, {b: 5});
    Actuate.apply(thing, {b: 7});
    runLater(30, task -> {
      Actuate.tween(thing, 0.1, {c: 10}).ease(Linear.easeNone);
      Actuate.pauseAll();
    });
    runLater(50, task -> Actuate.resumeAll());
    runLater(70, task -> Actuate.reset());
    runLater(90, task -> Sys.println([thing.a, thing.b, thing.c].join(' ')));"))
  (init (custom-code "
    var definition = new B2FixtureDef();
    definition.shape = new B2CircleShape(1);
    definition.userData = actor;
    var fixture = actor.body.createFixture(definition);
    try fixture.SetUserData(5) catch (error:String) trace(error);")))
(scene Main (place Dot 10 10))
