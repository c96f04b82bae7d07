enum Mood {
	Calm;
	Cross(level:Int);
}

class Hero {
	var name:String;
	var lives = 3;

	public function new(name:String) this.name = name;

	public function greet() return '$name has $lives';
}
