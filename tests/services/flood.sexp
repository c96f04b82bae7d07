(game Flood)
(scene Main
  (var Failures number 0)
  (init (repeat 300 (iap-buy-use :buy "gems")))
  (event-mobile-purchases :failed (incdec 'Failures :up 1))
  (event-delay 0.02 (log Failures "failed")))
