class Main {
	public static function main() {
		var numbers = [5, 3, 10, 1, 4, 1, -2];
		numbers.sort((a, b) -> a - b);
		trace(numbers);
		numbers.sort(function(a, b) return b - a);
		trace(numbers);
		var words = ["pear", "Fig", "apple"];
		words.sort(Reflect.compare);
		trace(words);
		var people = [{name: "a", age: 2}, {name: "b", age: 1}, {name: "c", age: 2}, {name: "d", age: 1}];
		haxe.ds.ArraySort.sort(people, (x, y) -> x.age - y.age);
		trace([for (one in people) one.name].join(""));
		var many = [for (i in 0...1000) (i * 7919) % 1000];
		many.sort((a, b) -> a < b ? -1 : a > b ? 1 : 0);
		trace([for (i => n in many) if (i != n) i].length);
	}
}
