//! Haxe as it is written: no name is resolved and no type is known.
//!
//! The parser bounds the depth of this tree. What real code makes long, such as a sum of texts or
//! a ladder of `else if`, is a list here, so that it adds no depth.

/// A line of the source, as the caller of the parser numbers them.
pub(crate) type Line = u32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expr {
    pub line: Line,
    pub kind: ExprKind,
}

/// Statements are expressions too. Parentheses leave no node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExprKind {
    Null,
    Bool(bool),
    /// A decimal literal that does not fit is a `Float`. `"a".code` is an `Int`, and so is `-1`.
    Int(i32),
    Float(f64),
    Text(String),
    /// `'a $b ${c}'`: the parts, each to be turned into text, and joined.
    Interpolation(Vec<Expr>),
    Regex {
        pattern: String,
        flags: String,
    },
    /// Also `this`, `super`, and `_` in a pattern.
    Name(String),
    /// The ready-made block with this index.
    Ready(usize),
    /// `a.b`. A dotted path such as `haxe.Json.parse` is a nest of these.
    Field(Box<Expr>, String),
    /// `a?.b`
    SafeField(Box<Expr>, String),
    Index(Box<Expr>, Box<Expr>),
    Call(Box<Expr>, Vec<Expr>),
    New(TypePath, Vec<Expr>),
    Array(Vec<Expr>),
    /// `[key => value, ...]`
    Map(Vec<(Expr, Expr)>),
    /// `[for ...]` or `[while ...]`: the loop. It makes a map if what it yields is a `Pair`.
    Comprehension(Box<Expr>),
    /// `key => value` in a comprehension, or `extractor => pattern` in a pattern.
    Pair(Box<Expr>, Box<Expr>),
    Object(Vec<(String, Expr)>),
    Unary(UnaryOp, Box<Expr>),
    /// `++` (`by` is 1) and `--` (`by` is -1).
    Step {
        target: Box<Expr>,
        by: i32,
        prefix: bool,
    },
    /// Operators of one precedence, applied from left to right: `a - b + c` is `a, [(-, b), (+, c)]`.
    Binary(Box<Expr>, Vec<(BinaryOp, Expr)>),
    /// `target = value`, or `target op= value`.
    Assign {
        target: Box<Expr>,
        op: Option<BinaryOp>,
        value: Box<Expr>,
    },
    /// `from...to`
    Range(Box<Expr>, Box<Expr>),
    /// `cast a` and `cast(a, T)`.
    Cast(Box<Expr>, Option<Box<TypeHint>>),
    /// `(a : T)`
    Ascribe(Box<Expr>, Box<TypeHint>),
    /// `a is T`
    Is(Box<Expr>, Box<TypeHint>),
    Untyped(Box<Expr>),
    /// `var a = 1, b`: declares in the enclosing block.
    Vars(Vec<Var>),
    /// With a name, it also declares a local. An arrow function's body is a `Return`.
    Function(Option<String>, Box<Function>),
    Block(Vec<Expr>),
    /// Conditions with what each leads to, then the last `else`. Also `a ? b : c`.
    If(Vec<(Expr, Expr)>, Option<Box<Expr>>),
    Switch {
        subject: Box<Expr>,
        cases: Vec<Case>,
        default: Option<Box<Expr>>,
    },
    /// `for (value in over)` and `for (key => value in over)`.
    For {
        key: Option<String>,
        value: String,
        over: Box<Expr>,
        body: Box<Expr>,
    },
    While(Box<Expr>, Box<Expr>),
    /// The body, then the condition.
    DoWhile(Box<Expr>, Box<Expr>),
    Break,
    Continue,
    Return(Option<Box<Expr>>),
    Throw(Box<Expr>),
    Try(Box<Expr>, Vec<Catch>),
    /// Haxe that katagami does not run, named as a message would name it: "a macro".
    Unsupported(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnaryOp {
    Not,
    Negate,
    Complement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    /// Also joins the alternatives of a pattern.
    BitOr,
    BitXor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
    /// `??`
    Coalesce,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Var {
    pub name: String,
    pub hint: Option<TypeHint>,
    pub value: Option<Expr>,
}

/// Its own type parameters arrive as `Dynamic`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Function {
    pub parameters: Vec<Parameter>,
    pub result: Option<TypeHint>,
    /// None in an interface or an extern.
    pub body: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub name: String,
    /// Written with `?`. One with a default may be left out too.
    pub optional: bool,
    /// `...name`
    pub rest: bool,
    pub hint: Option<TypeHint>,
    pub default: Option<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub line: Line,
    /// Alternatives, written as expressions. `var x` is a `Vars`, and `x = pattern` an `Assign`.
    pub patterns: Vec<Expr>,
    pub guard: Option<Expr>,
    /// A `Block`.
    pub body: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Catch {
    pub line: Line,
    pub name: String,
    pub hint: Option<TypeHint>,
    pub body: Expr,
}

/// A type as written. ActionScript's `int`, `uint`, `void`, `*` and `Vector.<T>` arrive under
/// Haxe's names. Its `Number`, `Boolean` and `Object` do not, since Haxe code may declare those.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TypeHint {
    Path(TypePath),
    /// The parameters and the result. `Void -> T` has no parameters.
    Function(Vec<TypeHint>, Box<TypeHint>),
    /// `{ > Base, x: Int }` and `A & B`: the types that it extends, and its own fields.
    Object(Vec<TypeHint>, Vec<Member>),
    /// `?T`, as a parameter of a function type.
    Optional(Box<TypeHint>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypePath {
    /// With its package, if that was written: `haxe.ds.StringMap`.
    pub name: String,
    pub arguments: Vec<TypeHint>,
}

/// `@:attribute("id=1")` has the name `:attribute`. Metadata on an expression is dropped.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Metadata {
    pub name: String,
    pub arguments: Vec<Expr>,
}

/// The words before a member or a type. A type's `@:final` and `@:enum` are not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Modifiers {
    pub is_static: bool,
    pub is_final: bool,
    pub is_inline: bool,
    pub is_override: bool,
    pub is_dynamic: bool,
    pub is_abstract: bool,
    pub is_macro: bool,
    pub is_extern: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member {
    pub line: Line,
    /// A constructor is `new`.
    pub name: String,
    pub metadata: Vec<Metadata>,
    pub modifiers: Modifiers,
    pub kind: MemberKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MemberKind {
    /// A plain variable has `Access::Direct` twice. An object type's `?x` has `:optional` metadata.
    Variable {
        hint: Option<TypeHint>,
        value: Option<Expr>,
        read: Access,
        write: Access,
    },
    Method(Function),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// `default` and `null`.
    Direct,
    Never,
    /// Through the method of this name: `get_x` for `get`.
    Method(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Import {
    /// Dotted, without any `.*`.
    pub path: String,
    pub kind: ImportKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportKind {
    Plain,
    Alias(String),
    Wildcard,
    Using,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Declaration {
    pub line: Line,
    pub name: String,
    pub metadata: Vec<Metadata>,
    pub modifiers: Modifiers,
    pub type_parameters: Vec<String>,
    pub kind: DeclarationKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DeclarationKind {
    Class {
        extends: Option<TypePath>,
        implements: Vec<TypePath>,
        members: Vec<Member>,
    },
    Interface {
        extends: Vec<TypePath>,
        members: Vec<Member>,
    },
    Enum(Vec<Constructor>),
    /// `is_enum` for `enum abstract` and `@:enum abstract`. `to` types are dropped.
    Abstract {
        underlying: Option<TypeHint>,
        from: Vec<TypeHint>,
        is_enum: bool,
        members: Vec<Member>,
    },
    Typedef(TypeHint),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Constructor {
    pub name: String,
    pub parameters: Vec<Parameter>,
}

/// A file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Module {
    /// Dotted, or empty.
    pub package: String,
    pub imports: Vec<Import>,
    pub declarations: Vec<Declaration>,
    /// Functions and variables outside any type. They are static.
    pub members: Vec<Member>,
}
