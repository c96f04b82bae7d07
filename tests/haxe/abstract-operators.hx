abstract Vec(Array<Float>) {
	public inline function new(x:Float, y:Float) this = [x, y];

	@:arrayAccess inline function at(index:Int) return this[index];

	@:op(A + B) function plus(other:Vec) return new Vec(this[0] + other[0], this[1] + other[1]);

	@:op(A * B) function times(by:Float) return new Vec(this[0] * by, this[1] * by);

	public function toString() return '<${this[0]} ${this[1]}>';
}

class Main {
	public static function main() {
		trace((new Vec(1, 2) + new Vec(3, 4) * 2).toString());
	}
}
