//! The typed syntax tree that every front end produces. Its names are already resolved.

use super::arithmetic::{Arithmetic, Comparison};
use super::code::{FunctionId, OperationId, Origin};
use super::{Name, Type, Value};

pub struct Function {
    pub origin: Origin,
    /// Its first locals.
    pub parameters: u32,
    /// The locals that a closure receives from the function that made it, in order.
    pub captures: Vec<u32>,
    pub locals: u32,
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

pub enum Statement {
    /// The source line of what follows.
    Line(u32),
    Evaluate(Expr),
    Assign(Place, Expr),
    /// The first arm whose condition holds runs. A long chain stays flat.
    If(Vec<Arm>),
    While(Expr, Vec<Statement>),
    /// Counts a local up from 0 while it is below `limit`, which is read anew at each turn.
    Count {
        counter: u32,
        limit: Expr,
        body: Vec<Statement>,
    },
    Break,
    Continue,
    Return(Expr),
}

pub struct Arm {
    pub line: u32,
    pub condition: Expr,
    pub body: Vec<Statement>,
}

pub struct Expr {
    pub yields: Type,
    pub node: Node,
}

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
