(game Tweens)
(actor Dot :physicsMode simple)
(scene Main
  (var Level number 0)
  (init (custom-code "
    var quad = Type.resolveClass('com.eclecticdesignstudio.motion.easing.Quad');
    var easings = [Linear.easeNone, Reflect.getProperty(quad, 'easeIn'), Expo.easeOut, Easing.sineInOut, Easing.bounceOut, Easing.quartOutIn];
    var dots = [for (easing in easings) {
      var dot = createRecycledActor(getActorTypeByName('Dot'), 0, 0, Script.FRONT);
      dot.moveTo(100, 0, 0.04, easing);
      dot;
    }];
    runLater(10, task -> trace([for (dot in dots) dot.getX()]));

    var thing = {size: 10.0};
    Actuate.tween(thing, 0.02, {size: 30}).delay(0.02).ease(Linear.easeNone)
      .onUpdate(() -> trace('size', thing.size)).onComplete(word -> trace(word), ['done']);

    var tween = attributeTweens.get('_Level');
    if (tween == null) {
      tween = new TweenFloat();
      attributeTweens.set('_Level', tween);
    }
    tween.tween(_Level, 100, Easing.linear, 100);
    runLater(50, task -> abortTweenNumber('_Level'));
    runLater(80, task -> trace(_Level));")))
