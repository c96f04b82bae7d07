;; What the engine lacks is named by `check`, and ends only the event that reaches it.
(game Missing)
(scene Main
  (event-delay 0.01 (custom-code "engine.createHingeJoint(null);"))
  (event-delay 0.02 (custom-code "trace(Input.rightMouseDown);"))
  (event-delay 0.03 (custom-code "sys.io.File.getContent('scores.txt');"))
  (event-delay 0.04 (custom-code "Input.define('new control', [Key.A]);"))
  (event-delay 0.05 (print "goes on")))
