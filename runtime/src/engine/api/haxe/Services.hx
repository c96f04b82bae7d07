// Stencyl's own extensions, where their Haxe differs from the operations. Each lists its events in
// the order of the event block's dropdown, which is how the operations number them.

enum AdEventData {
	AdEvent(adType:AdType, adEventType:AdEventType);
}

enum AdType {
	BANNER;
	INTERSTITIAL;
	REWARDED;
	REWARDED_INTERSTITIAL;
}

enum AdEventType {
	OPENED;
	CLOSED;
	LOADED;
	FAILED_TO_LOAD;
	CLICKED;
}

class AdMob {
	static function get():AdMob return cast AdMob;
	static function get_rewardEvent():Signal return new Signal(listener -> native.AdMob.whenRewarded(listener));
	static function get_adEvent():Signal return new Signal(listener -> {
		var types = ["banner" => BANNER, "interstitial" => INTERSTITIAL, "rewarded" => REWARDED,
			"rewarded_interstitial" => REWARDED_INTERSTITIAL];
		var changes = [OPENED, CLOSED, LOADED, FAILED_TO_LOAD, CLICKED];
		// Once for the banner, and once for the rest.
		for (choice in 0...2 * changes.length)
			native.AdMob.whenAd(choice, format -> listener(AdEvent(types.get(format), changes[choice % changes.length])));
	});

	static function setDebugGeography(value:String) native.AdMob.configure("debug_geography", value);
	static function setChildDirectedTreatment(value:String) native.AdMob.configure("child_directed", value);
	static function setUnderAgeOfConsent(value:String) native.AdMob.configure("under_age_of_consent", value);
	static function setMaxAdContentRating(value:String) native.AdMob.configure("max_content_rating", value);
	static function setPrivacyURL(value:String) native.AdMob.configure("privacy_url", value);
	static function showConsentForm(unlessGiven:Bool = true) native.AdMob.showConsentForm(unlessGiven);
	static function reinitBanner() native.AdMob.load("banner");
	static function loadInterstitial() native.AdMob.load("interstitial");
	static function showInterstitial() native.AdMob.show("interstitial");
	static function loadRewarded() native.AdMob.load("rewarded");
	static function showRewarded() native.AdMob.show("rewarded");
	static function loadRewardedInterstitial() native.AdMob.load("rewarded_interstitial");
	static function showRewardedInterstitial() native.AdMob.show("rewarded_interstitial");
}

enum EventType {
	PURCHASE_READY;
	PURCHASE_SUCCESS;
	PURCHASE_FAIL;
	PURCHASE_CANCEL;
	PURCHASE_RESTORE;
	PURCHASE_PRODUCT_VALIDATED;
	PURCHASE_PRODUCT_VERIFIED;
}

class Purchases {
	static inline var TYPE_IAP_CONSUMABLE = 1;
	static inline var TYPE_IAP_NONCONSUMABLE = 2;

	static function get():Purchases return cast Purchases;
	static function get_purchaseEvent():Signal return new Signal(listener -> {
		var events = [PURCHASE_READY, PURCHASE_SUCCESS, PURCHASE_FAIL, PURCHASE_RESTORE, PURCHASE_CANCEL,
			PURCHASE_PRODUCT_VERIFIED, PURCHASE_PRODUCT_VALIDATED];
		for (choice in 0...events.length) native.Purchases.whenPurchase(choice, product -> listener(events[choice], product));
	});

	static function hasBought(product:String):Bool return native.Purchases.getQuantity(product) > 0;
	static function setProductType(product:String, type:Int)
		native.Purchases.setProductType(product, type == TYPE_IAP_CONSUMABLE);
	static function requestProductInfo(products:Array<Dynamic>) native.Purchases.requestProductInfo(products.join(","));
	static function getTitle(product:String):String return native.Purchases.describe(0, product);
	static function getDescription(product:String):String return native.Purchases.describe(1, product);
	static function getPrice(product:String):String return native.Purchases.describe(2, product);
}

enum GcEventData {
	GAME_CENTER_READY;
	GAME_CENTER_READY_FAIL;
	GAME_CENTER_SCORE(categoryID:String);
	GAME_CENTER_SCORE_FAIL(categoryID:String);
	GAME_CENTER_ACHIEVEMENT(achievementID:String);
	GAME_CENTER_ACHIEVEMENT_FAIL(achievementID:String);
	GAME_CENTER_ACHIEVEMENT_RESET;
	GAME_CENTER_ACHIEVEMENT_RESET_FAIL;
}

class GameCenter {
	static function get():GameCenter return cast GameCenter;
	static function get_gcEvent():Signal return new Signal(listener -> {
		var about = (id:String) -> [
			GAME_CENTER_READY, GAME_CENTER_SCORE(id), GAME_CENTER_ACHIEVEMENT(id), GAME_CENTER_ACHIEVEMENT_RESET,
			GAME_CENTER_READY_FAIL, GAME_CENTER_SCORE_FAIL(id), GAME_CENTER_ACHIEVEMENT_FAIL(id), GAME_CENTER_ACHIEVEMENT_RESET_FAIL];
		for (choice in 0...about("").length) native.GameCenter.whenGameCenter(choice, id -> listener(about(id)[choice]));
	});

	static function getSubjectID(event:GcEventData):String {
		var parts:Array<String> = native.enumArguments(event);
		return parts.length > 0 ? parts[0] : "";
	}
}

class GooglePlayGames {
	static function showAllLeaderboards() native.GooglePlayGames.showLeaderboard("");
}

enum KeyEventType {
	KEY_PRESSED;
	ENTER_PRESSED;
	KEYBOARD_SHOWN;
	KEYBOARD_HIDDEN;
}

class Native {
	static function get_keyEvents():Signal return new Signal(listener -> {
		var events = [KEY_PRESSED, ENTER_PRESSED, KEYBOARD_SHOWN, KEYBOARD_HIDDEN];
		for (choice in 0...events.length) native.Native.whenKeyboard(choice, text -> listener(events[choice], text));
	});
}

class Joystick {
	static function addJoystick(id:Int, x:Float, y:Float, type:Int = 0, left:Float = 0, top:Float = 0, width:Float = 0,
			height:Float = 0, hides:Bool = false) {
		native.Joystick.addJoystick(id, x, y, type == 1, left, top, width, height);
		if (hides) native.Joystick.alwaysHideRJ(id);
	}
	static function getJoystickDisDir(id:Int, distance:Bool = true):Float return native.Joystick.getJoystickDisDir(id, distance);
	static function getJoystickCenter(id:Int, x:Bool = true):Float return native.Joystick.getJoystickCenter(id, x);
	static function getJoystickRadius(id:Int, outer:Bool = true):Float return native.Joystick.getJoystickRadius(id, outer);
	static function setJoystickAlpha(id:Int, outer:Bool = true, alpha:Float = 1, released:Bool = true)
		native.Joystick.setJoystickAlpha(id, outer, alpha, released);
}

class Labels {
	// 1 is left, 2 right and 3 the centre.
	static function setAlignment(actor:Actor, side:Int) native.Labels.setAlignment(actor, side == 2 ? 1 : side == 3 ? 0.5 : 0);
}
