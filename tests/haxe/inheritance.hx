interface Named {
	var name:String;
	function speak():String;
}

interface Pet extends Named {}

class Animal implements Named {
	public var name:String;
	public var legs = 4;

	public function new(name:String) {
		this.name = name;
		trace("made " + kind());
	}

	function kind() return "animal";

	public function speak() return name + " the " + kind();

	public function toString() return "<" + name + ">";
}

class Bird extends Animal {
	var song:String;

	public function new(name:String, song = "tweet") {
		super(name);
		this.song = song;
		legs = 2;
	}

	override function kind() return "bird";

	override public function speak() return super.speak() + " says " + song;
}

class Parrot extends Bird implements Pet {
	override public function speak() return super.speak() + " twice";
}

class Main {
	public static function main() {
		var all:Array<Animal> = [new Animal("Rex"), new Bird("Tui"), new Parrot("Pol", "hello")];
		for (one in all) trace(one.speak(), one.legs, one is Bird, Std.isOfType(one, Pet), Std.isOfType(one, Named));
		var named:Named = all[2];
		named.name += "ly";
		trace(named.speak(), all);
		var loose:Dynamic = all[1];
		trace(loose.speak(), loose.legs);
		var speak = all[2].speak;
		trace(speak());
		trace(Std.downcast(all[0], Bird), Std.downcast(all[2], Bird));
	}
}
