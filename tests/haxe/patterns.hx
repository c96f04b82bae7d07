enum Tree {
	Leaf(value:Int);
	Node(left:Tree, right:Tree);
}

class Main {
	static function list(items:Array<Int>) {
		return switch (items) {
			case []: "empty";
			case [x]: 'only $x';
			case [1, _]: "pair from one";
			case [a, b] if (a == b): "twins";
			case [_, 2 | 3, last]: 'ends $last';
			case _: "other";
		}
	}

	static function person(who:{name:String, age:Int}) {
		return switch (who) {
			case {name: "Ann"}: "it is Ann";
			case {age: 0, name: baby}: baby + " is new";
			case {age: years} if (years > 60): "old";
			case _: "someone";
		}
	}

	static function tree(t:Tree) {
		return switch (t) {
			case Leaf(0): "zero";
			case Leaf(n) | Node(Leaf(n), Leaf(0)): 'worth $n';
			case Node(inner = Node(_, _), _): "deep " + inner;
			case Node(_): "node";
		}
	}

	public static function main() {
		for (items in [[], [4], [1, 9], [5, 5], [0, 3, 8], [0, 4, 8]]) trace(list(items));
		trace(person({name: "Ann", age: 0}), person({name: "Bo", age: 0}), person({name: "Cy", age: 70}), person({name: "Di", age: 7}));
		trace(tree(Leaf(0)), tree(Leaf(2)), tree(Node(Leaf(3), Leaf(0))), tree(Node(Leaf(3), Leaf(1))));
		trace(tree(Node(Node(Leaf(1), Leaf(2)), Leaf(0))));
		for (n in [3, 5, 15, 7]) {
			trace(switch [n % 3, n % 5] {
				case [0, 0]: "both";
				case [0, _]: "three";
				case [_, 0]: "five";
				case _: "neither";
			});
		}
		for (word in ["HI", "four"]) {
			trace(switch (word) {
				case _.toLowerCase() => "hi": "greeting";
				case _.length => size: 'of $size';
			});
		}
	}
}
