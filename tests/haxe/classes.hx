class Account {
	public static var opened = 0;
	public static final BANK = "Dune";
	static inline var FEE = 2;
	static var ledger:Array<String> = [];

	public var owner:String;
	public var history = new Array<Int>();
	public final number:Int;

	var balance:Float = 10;

	public function new(owner:String, ?gift:Float) {
		this.owner = owner;
		number = ++opened;
		if (gift != null) balance += gift;
		ledger.push(owner);
	}

	public function pay(amount:Int):Account {
		balance -= amount + FEE;
		history.push(amount);
		return this;
	}

	public function payer():Int->Account return amount -> pay(amount * 2);

	public dynamic function greeting() return "hello";

	public function toString() return '$owner#$number: $balance';

	public static function owners() return ledger.join("+");
}

class Box<T> {
	public var item:T;

	public function new(item:T) this.item = item;

	public function map<U>(change:T->U):Box<U> return new Box(change(item));
}

class Main {
	static var derived = Account.BANK + base;
	static inline var base = 5;

	public static function main() {
		var a = new Account("Ann"), b = new Account("Bo", 5);
		a.pay(1).pay(2);
		trace(a, b.toString(), "" + b, Std.string(a), [a, b]);
		trace(a.history, b.history, Account.opened, Account.owners(), derived);
		var pay = b.pay;
		pay(1);
		b.payer()(2);
		trace(b);
		a.greeting = () -> "hi";
		trace(a.greeting(), b.greeting());
		Account.opened += 10;
		trace(new Account("Cy").number);
		trace(new Box(4).map(n -> "#" + n).item.length);
		var make = Box.new;
		trace(make("made").item);
	}
}
