(game Engine)
(global Score number 1)
(sound Beep :seconds 0.24)
(tileset Ground (tile "#" :data "rock"))
(actor Crate :bodytype static)
(scene Main :width 640
  (var Level number 0)
  (layer Back (tiles "#")) (layer Front (place Crate 0 0))
  (region Door (box 150 80 40 100))
  (init (custom-code "
    trace(Engine.SCALE, Engine.STEP_SIZE, Engine.screenWidth, Engine.sceneWidth, Engine.NO_PHYSICS, Engine.engine.scene.name);
    Engine.engine.setGameAttribute('Score', 5);
    engine.gameAttributes.set('Lives', 3);
    trace([for (name in engine.gameAttributes.keys()) name + '=' + getGameAttribute(name)]);
    saveData('slot', 'best', [1, 'two']);
    saveGame('other', saved -> trace('saved', saved));
    setGameAttribute('Score', 6);
    loadGame('other');
    trace(getGameAttribute('Score'), loadData('slot', 'best'), checkData('slot', 'worst'));

    var names = [for (resource in Data.get().resources) resource.name];
    names.sort(Reflect.compare);
    trace(names, getSound(getSoundByName('Beep').ID).name, [for (scene in GameModel.get().scenes) scene.name], getIDForScene('None'));

    var back = engine.getLayerByName('Back');
    setTileAt(0, 1, back, getTilesetIDByName('Ground'), 0);
    setTileAt(0, 2, 1, 'Back', getTilesetIDByName('Ground'), 0);
    removeTileAt(0, 0, back.ID);
    trace([for (column in 0...4) tileExistsAt(0, column, back)], getTileAt(0, 1, back).metadata, getTilePosition(0, 40));
    hideTileLayer(1, 'Back');
    trace(back.alpha, back.order, engine.topLayer.layerName, engine.getLayerByName('None', false));

    var made = createBoxRegion(10, 20, 30, 40);
    trace(made.getID() - getAllRegions()[0].ID, getRegion(made.ID) == made, made.getXCenter(), made.getHeight());
    removeRegion(made.getID());
    trace(getAllRegions().length);

    engine.moveCamera(0, 120);
    trace(getScreenX());
    Engine.limitCameraToScene = false;
    getCamera().setLocation(0, 120);
    trace(Engine.cameraX, getScreenXCenter());

    var channel = engine.channels[2];
    channel.setVolume(0.5);
    channel.loopSound(getSoundByName('Beep'));
    trace(channel.currentClip.name, channel.volume, channel.looping, channel.currentSound != null, engine.channels[3].currentSound);

    try Engine.STEP_SIZE = 0 catch (error:Dynamic) trace(error);
    try Engine.STEP_SIZE = cast Math.NaN catch (error:Dynamic) trace(error);
    var count = 0;
    runPeriodically(20, function(task:TimedTask) {
      trace('tick', ++count, _Level);
      if (count == 1) task.interval = 10;
      if (count == 2) task.repeats = false;
    });
    engine.removeTask(runLater(10, task -> trace('never')));
    tweenNumber('_Level', 40, 0.04);
    runLater(40, task -> Engine.STEP_SIZE = 50);
    runLater(140, task -> switchScene(getIDForScene('Next'), createFadeOut(0.1), createFadeIn(0.1, 0xffffff)));")))
(scene Next (init (custom-code "trace(getCurrentSceneName(), isTransitioning(), getStepSize()); nme.system.System.exit(0);")))
