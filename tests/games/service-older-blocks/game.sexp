;; A game from before ads had to be started and products declared. Its retry waits a step.
(game Older)
(scene Main
  (var Tries number 0)
  (init
    (iap-buy-use :buy "gems")
    (iad-show-hide :show)
    (iad-load-show :load))
  (event-mobile-ads :failed
    (incdec 'Tries :up 1)
    (log "failed" Tries)
    (if (< Tries 2) (iad-load-show :load)))
  (event-mobile-ads :loaded (iad-load-show :load) (iad-load-show :show) (iad-show-hide :hide))
  (event-mobile-ads-reward (log (ad-reward-amount) (ad-reward-type)))
  (event-mobile-purchases :bought (log "bought") (iap-free-unmanaged (mobile-purchase-id))))
