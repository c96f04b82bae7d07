class Main {
	public static function main() {
		var sum = 0;
		for (i in 0...5) sum += i;
		trace(sum);
		for (i in 3...3) trace("never");
		for (i in sum...2) trace("never");
		var end = 3;
		for (i in -1...end) {
			end = 10;
			trace(i);
		}
		var n = 0;
		while (true) {
			n++;
			if (n % 2 == 0) continue;
			if (n > 5) break;
			trace("odd " + n);
		}
		do n-- while (n > 100);
		trace(n);
		do {
			n--;
			if (n > 3) continue;
			trace("down " + n);
		} while (n > 2);
		for (row in 0...3) {
			for (column in 0...3) {
				if (column == row) continue;
				if (column > row) break;
				trace(row + ":" + column);
			}
		}
		var growing = [1, 2];
		for (item in growing) if (item < 3) growing.push(item + 2);
		trace(growing);
		for (index => letter in ["a", "b"]) trace(index, letter);
		for (_ in 0...2) trace("again");
		while (n-- > 0) {}
		trace(n);
	}
}
