import Math.*;
import Std.int as whole;
import haxe.ds.StringMap;
import shop.Till as Counter;
import shop.Wares;
import shop.Wares.price;

class Main {
	public static function main() {
		trace(Counter.sell("cup").name, shop.Till.sell("jug").name, Wares.sold, shop.Wares.TAX);
		trace(price(4).coins, new Crate().size, new shop.Wares.Crate().size);
		var metal:Metal = Gold(9);
		trace(metal, Tin, Metal.Tin == Tin);
		trace(floor(PI), whole(2.9), new StringMap<Int>().exists("a"));
		trace(Type.getClassName(Wares), Type.resolveClass("shop.Wares") == Wares);
	}
}
