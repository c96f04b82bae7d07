class Main {
	public static function main() {
		var many = [for (n in 0...50000) n], found = 0;
		for (n in 0...1000) if (Lambda.has(many, n % 7)) found++;
		trace(found);
		var numbers = [3, 1, 4, 1, 5];
		trace(Lambda.array(Lambda.list(numbers)), Lambda.map(numbers, n -> n + 1), Lambda.mapi(numbers, (i, n) -> i * n));
		trace(Lambda.filter(numbers, n -> n > 2), Lambda.has(numbers, 4), Lambda.has(numbers, 2));
		trace(Lambda.exists(numbers, n -> n > 4), Lambda.foreach(numbers, n -> n > 1), Lambda.empty(numbers), Lambda.empty([]));
		trace(Lambda.fold(numbers, (n, text:String) -> text + n, ">"), Lambda.foldi(numbers, (n, sum, i) -> sum + n * i, 0));
		trace(Lambda.count(numbers), Lambda.count(numbers, n -> n == 1), Lambda.indexOf(numbers, 1));
		trace(Lambda.find(numbers, n -> n > 3), Lambda.find(numbers, n -> n > 9), Lambda.findIndex(numbers, n -> n > 3));
		trace(Lambda.concat([1], [2, 3]), Lambda.flatten([[1], [], [2]]), Lambda.flatMap([1, 2], n -> [n, -n]));
		Lambda.iter(["only" => "value"], value -> trace(value));
	}
}
