;; Stencyl's own extensions, called as the editor's generated code calls them.
(game Services)
(scene Main
  (event-custom-code (code-long "static inline var LOADED = 7;"))
  (init (custom-code "
    addListener(com.stencyl.purchases.Purchases.get().purchaseEvent,
      function(type:com.stencyl.purchases.Purchases.EventType, product:String) {
        if (type.match(PURCHASE_PRODUCT_VERIFIED)) trace(Purchases.getTitle(product), Purchases.getDescription(product), Purchases.getPrice(product));
        else trace(type, product, Purchases.hasBought('hat'));
      });
    Purchases.setProductType('hat', Purchases.TYPE_IAP_NONCONSUMABLE);
    Purchases.requestProductInfo(['hat', 'cape']);
    Purchases.buy('hat');
    Purchases.buy('cape');

    addListener(com.stencyl.admob.AdMob.get().adEvent, function(event:com.stencyl.admob.AdMob.AdEventData) {
      trace(event, Type.enumEq(event, AdEvent(BANNER, CLICKED)), event.match(AdEvent(INTERSTITIAL | REWARDED, _)));
    });
    addListener(AdMob.get().rewardEvent, function(type:String, amount:Float) trace(amount, type));
    AdMob.setMaxAdContentRating('pg');

    addListener(GameCenter.get().gcEvent, function(event:GcEventData) {
      trace(event.match(GAME_CENTER_SCORE_FAIL(_)), GameCenter.getSubjectID(event));
    });
    GameCenter.reportScore('best', 3);

    addListener(com.stencyl.native.Native.keyEvents, function(type:KeyEventType, text:String) trace(type, text));

    Joystick.addJoystick(0, 50, 60, 1, 0, 0, 100, 120, false);
    trace(Joystick.getJoystickCenter(0), Joystick.getTouchRegionPropertyForRJ(0, 4));

    // The game's own names come before those of these enums.
    trace(switch (7) { case LOADED: 'mine'; default: 'not mine'; });")))
