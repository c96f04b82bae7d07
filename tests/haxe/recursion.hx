class Node {
	public var left:Node;
	public var right:Node;
	public var key:Int;

	public function new(key:Int) this.key = key;

	public function add(other:Int) {
		if (other < key) {
			if (left == null) left = new Node(other) else left.add(other);
		} else if (right == null) right = new Node(other) else right.add(other);
	}

	public function visit(see:Int->Void) {
		if (left != null) left.visit(see);
		see(key);
		if (right != null) right.visit(see);
	}
}

class Main {
	static function fibonacci(n:Int):Int return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);

	static function even(n:Int):Bool return n == 0 || odd(n - 1);

	static function odd(n:Int):Bool return n != 0 && even(n - 1);

	public static function main() {
		trace(fibonacci(15), even(500), odd(500));
		var root = new Node(5);
		for (key in [8, 2, 9, 1, 6]) root.add(key);
		var seen = [];
		root.visit(key -> seen.push(key));
		trace(seen);
		var sieve = [for (i in 0...30) i > 1];
		for (i in 2...30) if (sieve[i]) {
			var multiple = i * i;
			while (multiple < sieve.length) {
				sieve[multiple] = false;
				multiple += i;
			}
		}
		trace([for (i => prime in sieve) if (prime) i]);
	}
}
