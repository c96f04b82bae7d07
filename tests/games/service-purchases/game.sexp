;; A transaction counts once. Android holds success back until the product's type is declared.
(game Purchases)
(scene Main
  (init
    (log "gems" (iap-loaded) (iap-get-quantity "gems") (iap-title-desc-price :price "gems"))
    (iap-set-product-type "gems" :consumable)
    (iap-request-info "gems, hat")
    (for-each (str-split "gems hat cape boots" " ") (iap-buy-use :buy (for-each-item)))
    (iap-restore))
  (event-mobile-purchases :ready (log "ready" (iap-loaded)))
  (event-mobile-purchases :described
    (log "described" (mobile-purchase-id) (iap-title-desc-price :title "gems")
      (iap-title-desc-price :description "gems") (iap-title-desc-price :price "gems")))
  (event-mobile-purchases :bought (log "bought" (mobile-purchase-id) (iap-get-quantity (mobile-purchase-id))))
  (event-mobile-purchases :failed (log "failed" (mobile-purchase-id)))
  (event-mobile-purchases :cancelled (log "cancelled" (mobile-purchase-id)))
  (event-mobile-purchases :restored (log "restored" (mobile-purchase-id) (iap-get-quantity (mobile-purchase-id))))
  (event-mobile-purchases :validated (log "validated" (mobile-purchase-id)))
  (event-delay 0.03 (log "boots pending" (iap-is-pending "boots")))
  (event-delay 0.05
    (log "boots pending" (iap-is-pending "boots"))
    (iap-set-product-type "boots" :lasting))
  (event-delay 0.08 (iap-validated "gems" "secret" :sandbox))
  (event-delay 0.1
    (log "gems" (iap-purchased "gems"))
    (repeat 2 (iap-buy-use :use "gems"))
    (log "gems" (iap-purchased "gems") (iap-get-quantity "gems"))))
