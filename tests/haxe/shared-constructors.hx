enum abstract Side(Int) { var None; var Left; var Right; }
enum abstract Tool(Int) { var Key = 5; var None = 9; var Left = 7; }
enum State { Idle; Run; }
enum Pose { Run; Jump; Idle; }

typedef Hero = {state:State, pose:Pose, ?side:Side};

class Machine {
	public var state = State.Idle;

	public function new(first:State) trace(first == State.Idle);

	public function enter(next:State) {}

	public function start() state = Run;
}

class Walker extends Machine {
	public function new() super(Idle);

	override public function enter(next:State) trace(next == State.Idle);
}

class Main {
	public static function main() {
		var side:Side = None, tool:Tool = None;
		trace(side, tool, side == None, tool == None, side == Left);
		side = Left;
		trace(switch (side) { case None: "none"; case Left: "left"; case Right: "right"; });
		trace(switch (tool) { case None: "none"; case Left: "left"; case Key: "key"; });

		var hero:Hero = {state: Idle, pose: Idle, side: Left};
		trace(hero.state == State.Idle, hero.pose == Pose.Idle, hero.side);
		hero.state = Run;
		trace(hero.state == Run, hero.state.getIndex());

		var machine:Machine = new Walker();
		machine.enter(Idle);
		machine.start();
		trace(machine.state == State.Run);

		var costs:Map<State, Pose> = [Idle => Idle];
		costs.set(Run, Run);
		trace(costs[State.Idle] == Pose.Idle, costs[State.Run] == Pose.Run);
	}
}
