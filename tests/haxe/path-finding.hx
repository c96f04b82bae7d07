typedef Cell = {x:Int, y:Int, from:Cell};

class Heap<T> {
	var items:Array<T> = [];
	var before:(a:T, b:T) -> Bool;

	public var size(get, never):Int;

	inline function get_size() return items.length;

	public function new(before) this.before = before;

	public function push(item:T) {
		var at = items.push(item) - 1;
		while (at > 0 && before(items[at], items[(at - 1) >> 1])) swap(at, at = (at - 1) >> 1);
	}

	public function pop():T {
		swap(0, size - 1);
		var top = items.pop(), at = 0;
		while (true) {
			var best = at;
			for (child in [2 * at + 1, 2 * at + 2]) if (child < size && before(items[child], items[best])) best = child;
			if (best == at) return top;
			swap(at, best);
			at = best;
		}
	}

	function swap(a:Int, b:Int) {
		var kept = items[a];
		items[a] = items[b];
		items[b] = kept;
	}
}

class Main {
	static var MAZE = ["S.#.", ".##.", "...G"].map(row -> row.split(""));
	static var WAYS = [{x: 1, y: 0}, {x: 0, y: 1}, {x: -1, y: 0}, {x: 0, y: -1}];

	static inline function key(x:Int, y:Int) return '$x/$y';

	static function steps(cell:Cell):Int return cell.from == null ? 0 : 1 + steps(cell.from);

	public static function main() {
		var open = new Heap<Cell>((a, b) -> steps(a) < steps(b)), seen = new Map<String, Bool>();
		open.push({x: 0, y: 0, from: null});
		while (open.size > 0) {
			var cell = open.pop();
			if (MAZE[cell.y][cell.x] == "G") {
				var path = [];
				while (cell != null) {
					path.unshift(key(cell.x, cell.y));
					cell = cell.from;
				}
				trace(path.join(" "));
				break;
			}
			for (way in WAYS) {
				var x = cell.x + way.x, y = cell.y + way.y;
				if (y < 0 || y >= MAZE.length || x < 0 || x >= MAZE[y].length || MAZE[y][x] == "#" || seen[key(x, y)]) continue;
				seen[key(x, y)] = true;
				open.push({x: x, y: y, from: cell});
			}
		}
	}
}
