;; Blocks that have a row and cannot run, and a choice that no row has.
(game Unsupported_Rows)
(scene Main
  (event-delay 0.01 (print "code") (custom-code "sys.io.File.getContent(1);") (print "never"))
  (event-delay 0.02 (print "order") (scene-snip-order "Other" 0 0) (print "never"))
  (event-delay 0.03 (print "choice") (print (roundnew 3 1.5)))
  (event-delay 0.04 (print "choice") (pause-unpause -1) (print "never")))
