import com.stencyl.models.Actor;
import shapes.Square;

class Toolbox {
	public static var count = 0;
	public static var hearers:Array<Void->Void> = [];

	public static function say(words:String) {
		trace(words + " (" + words.length + ")");
		for (hearer in hearers) hearer();
	}

	public static function nudge(actor:Actor) {
		actor.setX(actor.getX() + new Square(3).area());
	}

	public static function spell(word:String, hear:String->Void) {
		for (letter in word.split("")) hear(letter);
	}

	public static function units():String {
		return #if toolbox "" #else "un" #end + #if toolbox_metric "metric" #else "imperial" #end #if toolbox_small + ", small" #end;
	}
}
