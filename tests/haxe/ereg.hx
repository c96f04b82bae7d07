class Main {
	public static function main() {
		var mail = ~/(\w+)@(\w+)\.(com|org)/;
		trace(mail.match("nothing"), mail.match("to ann@example.org now"));
		trace(mail.matched(0), mail.matched(1), mail.matched(3), mail.matchedLeft(), mail.matchedRight(), mail.matchedPos().pos, mail.matchedPos().len);
		trace(~/hello/i.match("HeLLo"), ~/^b$/.match("a\nb"), ~/^b$/m.match("a\nb"), new EReg("^\\d{2,3}$", "").match("123"));
		trace(~/o/.replace("foo", "0"), ~/o/g.replace("foo", "0"), ~/(\w)(\d)/g.replace("a1 b2", "$2$1$$"));
		trace(~/\s*,\s*/g.split("a , b,c"), ~/,/.split("a,b,c").length, ~/x/g.split("abc"));
		trace(~/\d+/g.map("3 and 14", found -> "" + Std.parseInt(found.matched(0)) * 2));
		var maybe = ~/a(x)?(b)/;
		trace(maybe.match("ab"), maybe.matched(1), maybe.matched(2));
		var digit = ~/\d/, text = "a1b2c3", at = 0;
		while (digit.matchSub(text, at)) {
			at = digit.matchedPos().pos + 1;
			trace(digit.matched(0), at);
		}
		trace(~/{(\w+)}/g.replace("{a} {b}", "<$1>"), ~/[[\]]/g.replace("[x]", ""), ~/a\/b/.match("a/b"), ~/<.+?>/.replace("<a><b>", ""), ~/[\w-.]+/.replace("a-b.c d", ""));
		trace(new EReg(EReg.escape("a.b"), "").match("a-b"));
		try ~/a/.matched(0) catch (e:Dynamic) trace("nothing matched");
	}
}
