class Part {
	public var parent:Part;
	public var depth(get, null):Int = 1;
	@:isVar public var shade(get, set):Int = 0;

	public function new(?parent:Part) this.parent = parent;

	function get_depth() return parent == null ? depth * 10 : parent.depth + this.depth;

	function get_shade() return shade + 100;

	function set_shade(value) {
		trace("was " + shade);
		if (parent != null) parent.shade = value;
		return shade = value + 1;
	}
}

class Main {
	public static function main() {
		var root = new Part(), leaf = new Part(new Part(root));
		trace(leaf.depth);
		leaf.shade = 5;
		trace(root.shade);
	}
}
