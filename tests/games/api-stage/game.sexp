;; The stage's listeners outlast the actor and the scene that added them. The game is of Stencyl 3.
(game Stage :format "3.4.0")
(actor Spy
  (init (custom-code "
    var stage = Lib.current.stage, frames = 0;
    function onKey(event:KeyboardEvent) {
      trace('key', event.keyCode, getCurrentSceneName(), frames);
      if (event.keyCode == Key.B) stage.removeEventListener(KeyboardEvent.KEY_DOWN, onKey);
    }
    stage.addEventListener(KeyboardEvent.KEY_DOWN, onKey);
    stage.addEventListener(KeyboardEvent.KEY_DOWN, onKey);
    Engine.stage.addEventListener(MouseEvent.CLICK, (event:MouseEvent) -> trace('click', event.stageX, event.stageY));
    stage.addEventListener(Event.ENTER_FRAME, event -> frames++);
    engine.moveCamera(200, 0);
    trace(getScreenX(), Engine.cameraX);
    recycleActor(actor);
    runLater(20, task -> switchScene(getIDForScene('Second')));
    var nobody:Actor = null;
    nobody.shout('_customEvent_hello');")))
(scene First :width 640 (place Spy 0 0) (event-custom "hello" (print "the scene heard a shout at no actor")))
(scene Second)
