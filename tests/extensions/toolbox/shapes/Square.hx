package shapes;

class Square {
	final side:Int;

	public function new(side:Int) this.side = side;

	public function area():Int return side * side;
}
