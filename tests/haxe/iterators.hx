class Countdown {
	var left:Int;

	public function new(from:Int) left = from;

	public function hasNext() return left > 0;

	public function next() return left--;
}

class Bag {
	var items = ["x", "y"];

	public function new() {}

	public function iterator() return items.iterator();

	public function keyValueIterator() return items.keyValueIterator();
}

class Main {
	static function total(numbers:Iterable<Int>):Int {
		var sum = 0;
		for (n in numbers) sum += n;
		return sum;
	}

	static function evens(limit:Int):Iterator<Int> {
		var n = 0;
		return {hasNext: () -> n < limit, next: () -> n += 2};
	}

	public static function main() {
		for (n in new Countdown(3)) trace(n);
		for (item in new Bag()) trace(item);
		for (index => item in new Bag()) trace(index, item);
		trace([for (n in evens(6)) n]);
		trace(total([1, 2, 3]), total(["a" => 4, "b" => 5]));
		var walker = [7, 8].iterator();
		while (walker.hasNext()) trace(walker.next());
		var range = 2...4;
		for (n in range) trace(n);
		trace(range.hasNext(), new IntIterator(0, 1).next());
	}
}
