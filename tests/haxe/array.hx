class Main {
	public static function main() {
		var list = new Array<Int>();
		trace(list.push(1), list.push(2), list.length);
		list.unshift(0);
		list.insert(1, 9);
		list.insert(-1, 8);
		list.insert(99, 7);
		trace(list.toString().length > 0, list.join(" "));
		trace(list.pop(), list.shift(), list.remove(8), list.remove(8), list.join(" "));
		trace([].pop(), [].shift(), [].join("-") == "");
		var letters = ["a", "b", "c", "b", "e"];
		trace(letters.indexOf("b"), letters.indexOf("b", 2), letters.indexOf("b", -2), letters.indexOf("z"), letters.contains("e"));
		trace(letters.lastIndexOf("b"), letters.lastIndexOf("b", 2), letters.lastIndexOf("b", -3), letters.lastIndexOf("z"));
		trace(letters.slice(1, 3), letters.slice(-2), letters.slice(1, -1), letters.slice(3, 1), letters.slice(9));
		trace(letters.splice(1, 2), letters.splice(-1, 5), letters.splice(9, 1), letters.splice(0, -1), letters);
		var copy = letters.copy();
		copy.reverse();
		trace(copy, letters, letters.concat(copy));
		trace([1, 2, 3, 4].filter(n -> n % 2 == 0).map(n -> n * 1.5));
		var sparse:Array<Null<Int>> = [1];
		sparse[3] = 4;
		trace(sparse.length, sparse[2]);
		sparse.resize(1);
		trace(sparse);
		var grid = [[1, 2], [3, 4]], at = 0;
		grid[1][0] += 10;
		grid[at++][1]++;
		trace(grid, at);
	}
}
