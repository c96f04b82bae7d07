typedef Point = {x:Float, y:Float};
typedef Place = {> Point, name:String, ?note:String};

typedef Shape = {
	var sides:Int;
	function area():Float;
}

typedef Row = Array<Point>;
typedef Lookup<T> = Map<String, T>;

class Main {
	static function length(p:Point) return Math.sqrt(p.x * p.x + p.y * p.y);

	static function pick(row:Row):Point {
		trace("picked");
		return row[0];
	}

	public static function main() {
		var home:Place = {x: 3, y: 4, name: "home"};
		trace(length(home), home.note, home.name.length);
		home.note = "warm";
		home.x += 2;
		home.y++;
		trace(home.note, home.x, home.y);
		var alias = home;
		alias.name = "away";
		trace(home.name);
		var square:Shape = {sides: 4, area: function() return 2.5};
		trace(square.sides, square.area());
		var nested = {inner: {list: [{n: 1}, {n: 2}]}};
		nested.inner.list[1].n *= 21;
		trace(nested.inner.list[1].n);
		var row = new Row();
		row.push({x: 1, y: 1});
		pick(row).x += 5;
		trace(row[0].x);
		var lookup = new Lookup<Int>();
		lookup["k"] = 1;
		trace(lookup["k"]);
		var open:Dynamic = {};
		open.count = 1;
		open.count++;
		trace(open.count, open.missing, Reflect.field({"two words": 2}, "two words"));
	}
}
