class Main {
	public static function main() {
		var list = new List<Int>();
		trace(list.isEmpty(), list.first(), list.pop());
		list.add(2);
		list.add(3);
		list.push(1);
		trace(list.length, list.first(), list.last(), list.join("-"), list.toString());
		trace(list.map(n -> n * 2).join(" "), list.filter(n -> n > 1).length);
		for (n in list) if (n < 3) list.remove(n);
		trace(list.pop(), list.remove(9), list.length);
		list.add(1);
		list.clear();
		trace(list.isEmpty());
		var stack = new haxe.ds.GenericStack<String>();
		for (item in ["a", "b", "c"]) stack.add(item);
		trace(stack.first(), stack.remove("b"), [for (item in stack) item], stack.pop(), stack.isEmpty());
	}
}
