//! The typed syntax tree that every front end produces. Its names are already resolved.

use super::arithmetic::{Arithmetic, Comparison};
use super::code::{Access, FunctionId, OperationId, Origin};
use super::{Name, Type, Value};

pub struct Function {
    pub origin: Origin,
    /// Its first locals.
    pub parameters: u32,
    /// The locals that a closure receives from the function that made it, in order.
    pub captures: Vec<u32>,
    /// For each local, whether a closure and its maker must both see its changes.
    pub shared: Vec<bool>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Local(u32),
    /// A cell of the running instance.
    Attribute(u32),
    /// The cell of a game attribute.
    Global(u32),
}

#[derive(Clone)]
pub enum Statement {
    /// The source line of what follows.
    Line(u32),
    Evaluate(Expr),
    /// Gives a local its first value. Closures from an earlier turn of a loop keep their own.
    Declare(u32, Expr),
    Assign(Place, Expr),
    /// The first arm whose condition holds runs. A long chain stays flat.
    If(Vec<Arm>),
    While(Expr, Vec<Statement>),
    /// Counts a local up while it is below `limit`, which is read anew at each turn.
    Count {
        counter: u32,
        first: Expr,
        limit: Expr,
        body: Vec<Statement>,
    },
    Break,
    Continue,
    Return(Expr),
    /// If the body throws, `handler` runs with the thrown value in the local `caught`.
    Try {
        body: Vec<Statement>,
        caught: u32,
        handler: Vec<Statement>,
    },
}

#[derive(Clone)]
pub struct Arm {
    pub line: u32,
    pub condition: Expr,
    pub body: Vec<Statement>,
}

#[derive(Clone)]
pub struct Expr {
    pub yields: Type,
    pub node: Node,
}

#[derive(Clone)]
pub enum Node {
    Constant(Value),
    Read(Place),
    Convert(Box<Expr>),
    Arithmetic(Arithmetic, Box<[Expr; 2]>),
    /// With `swapped`, the operands are evaluated in order and compared in reverse.
    Compare {
        comparison: Comparison,
        swapped: bool,
        operands: Box<[Expr; 2]>,
    },
    /// Loose equality.
    Equal(Box<[Expr; 2]>),
    Not(Box<Expr>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Operate(OperationId, Vec<Expr>),
    /// Calls a function on the running instance.
    Call(FunctionId, Vec<Expr>),
    /// Calls a custom block on the instance that is the first argument, unless that is null.
    Send(Name, Vec<Expr>),
    /// The arguments are what it captures.
    Closure(FunctionId, Vec<Expr>),
    /// Runs the statements, and then gives the value.
    Sequence(Vec<Statement>, Box<Expr>),
    /// Calls the closure that is the first argument.
    Invoke(Vec<Expr>),
    /// Reaches a member of the first argument, by the name that is the second.
    Member(Access, Vec<Expr>),
    /// Ends the event with this message.
    Unsupported(Name),
}

impl Expr {
    pub fn new(yields: Type, node: Node) -> Self {
        Self { yields, node }
    }

    pub fn number(number: f64) -> Self {
        Self::new(Type::Number, Node::Constant(Value::number(number)))
    }

    pub fn boolean(truth: bool) -> Self {
        Self::new(Type::Boolean, Node::Constant(Value::boolean(truth)))
    }

    pub fn text(text: impl Into<Value>) -> Self {
        Self::new(Type::Text, Node::Constant(text.into()))
    }

    pub fn object(value: Value) -> Self {
        Self::new(Type::Object, Node::Constant(value))
    }

    pub fn null() -> Self {
        Self::object(Value::NULL)
    }

    pub fn blank(yields: Type) -> Self {
        Self::new(yields, Node::Constant(yields.blank()))
    }

    pub fn read(holds: Type, place: Place) -> Self {
        Self::new(holds, Node::Read(place))
    }

    pub fn after(self, statements: Vec<Statement>) -> Self {
        if statements.is_empty() {
            return self;
        }
        Self::new(self.yields, Node::Sequence(statements, Box::new(self)))
    }

    pub fn compare(comparison: Comparison, swapped: bool, operands: [Self; 2]) -> Self {
        let operands = Box::new(operands);
        Self::new(Type::Boolean, Node::Compare { comparison, swapped, operands })
    }

    pub fn equals(self, other: Self) -> Self {
        Self::new(Type::Boolean, Node::Equal(Box::new([self, other])))
    }

    pub fn and(self, other: Self) -> Self {
        self.logic(Node::And, Value::FALSE, other)
    }

    pub fn or(self, other: Self) -> Self {
        self.logic(Node::Or, Value::TRUE, other)
    }

    /// Folds constants, so that a branch for another platform is seen to be dead.
    fn logic(self, node: fn(Box<[Self; 2]>) -> Node, decisive: Value, other: Self) -> Self {
        match self.constant() {
            Some(truth) if truth == decisive => self,
            Some(_) => other,
            None => Self::new(Type::Boolean, node(Box::new([self, other]))),
        }
    }

    /// Whether evaluating it may assign to a variable. A call cannot reach a register of this
    /// function, and operations that run scripts are statements.
    pub fn may_assign(&self, to_register: bool) -> bool {
        let any = |all: &[Self]| all.iter().any(|one| one.may_assign(to_register));
        match &self.node {
            Node::Sequence(..) => true,
            Node::Call(_, all) | Node::Send(_, all) | Node::Invoke(all) | Node::Member(_, all) => {
                !to_register || any(all)
            }
            Node::Constant(_) | Node::Read(_) | Node::Closure(..) | Node::Unsupported(_) => false,
            Node::Convert(inner) | Node::Not(inner) => inner.may_assign(to_register),
            Node::Arithmetic(_, operands)
            | Node::Compare { operands, .. }
            | Node::Equal(operands)
            | Node::And(operands)
            | Node::Or(operands) => any(&operands[..]),
            Node::Operate(_, arguments) => any(arguments),
        }
    }

    pub fn constant(&self) -> Option<Value> {
        match self.node {
            Node::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub fn arithmetic(operator: Arithmetic, operands: [Self; 2]) -> Self {
        match operands.each_ref().map(Self::constant) {
            [Some(a), Some(b)] => Self::number(operator.apply(a.as_f64(), b.as_f64())),
            _ => Self::new(Type::Number, Node::Arithmetic(operator, Box::new(operands))),
        }
    }

    pub fn negated(self) -> Self {
        match self.constant() {
            Some(truth) => Self::boolean(truth != Value::TRUE),
            None => Self::new(Type::Boolean, Node::Not(Box::new(self))),
        }
    }

    pub fn converted_to(self, wanted: Type) -> Self {
        if self.yields == wanted || matches!(wanted, Type::Any | Type::Object) {
            self
        } else {
            Self::new(wanted, Node::Convert(Box::new(self)))
        }
    }
}
