//! Operators, and the values that they join.
//!
//! The rules that recurse are kept small, since each level of nesting puts them all on the stack.

use super::super::ast::{BinaryOp, Expr, ExprKind, TypeHint, UnaryOp};
use super::cursor::Parser;
use super::lexer::{Gap, Kind};
use super::{Parsed, refuse};

/// The precedence of `...`, which makes no chain.
const RANGE: u8 = 3;

/// An operator with its precedence. As in Haxe and not as in C, `%` binds tighter than `*`, and
/// the bitwise operators are all alike and tighter than comparisons.
fn binary_operator(spelling: &str) -> Option<(BinaryOp, u8)> {
    Some(match spelling {
        "||" => (BinaryOp::Or, 1),
        "&&" => (BinaryOp::And, 2),
        "==" | "===" => (BinaryOp::Equal, 4),
        "!=" | "!==" => (BinaryOp::NotEqual, 4),
        "<" => (BinaryOp::Less, 4),
        "<=" => (BinaryOp::LessOrEqual, 4),
        ">" => (BinaryOp::Greater, 4),
        ">=" => (BinaryOp::GreaterOrEqual, 4),
        "??" => (BinaryOp::Coalesce, 5),
        "|" => (BinaryOp::BitOr, 6),
        "&" => (BinaryOp::BitAnd, 6),
        "^" => (BinaryOp::BitXor, 6),
        "<<" => (BinaryOp::ShiftLeft, 7),
        ">>" => (BinaryOp::ShiftRight, 7),
        ">>>" => (BinaryOp::ShiftRightUnsigned, 7),
        "+" => (BinaryOp::Add, 8),
        "-" => (BinaryOp::Subtract, 8),
        "*" => (BinaryOp::Multiply, 9),
        "/" => (BinaryOp::Divide, 9),
        "%" => (BinaryOp::Remainder, 10),
        _ => return None,
    })
}

fn whole_number(value: f64) -> ExprKind {
    let int = value as i32;
    if f64::from(int) == value { ExprKind::Int(int) } else { ExprKind::Float(value) }
}

impl<'a> Parser<'a> {
    /// What may go on with the expression before it, and how many tokens spell it.
    fn operator(&self) -> (&'a str, usize) {
        if self.closed_at == self.at {
            return ("", 0);
        } else if !self.sees(">") {
            return (self.spelling(0), 1);
        }
        let joined = |by| if self.ahead(by).gap == Gap::None { self.spelling(by) } else { "" };
        let spelling = match (joined(1), joined(2), joined(3)) {
            (">", ">", "=") => ">>>=",
            (">", ">", _) => ">>>",
            (">", "=", _) => ">>=",
            (">", ..) => ">>",
            ("=", ..) => ">=",
            _ => ">",
        };
        (spelling, spelling.len())
    }

    fn eat_operator(&mut self, spelling: &str) -> bool {
        self.closed_at != self.at && self.eat(spelling)
    }

    pub fn expression(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            let first = parser.binary(0)?;
            if parser.eat_operator("?") { parser.ternary(first) } else { parser.assignment(first) }
        })
    }

    pub fn boxed(&mut self) -> Parsed<Box<Expr>> {
        self.expression().map(Box::new)
    }

    /// Reads on from a `?`.
    fn ternary(&mut self, mut condition: Expr) -> Parsed<Expr> {
        let (line, mut branches) = (condition.line, Vec::new());
        self.deepen()?;
        loop {
            branches.push((condition, self.expression()?));
            self.expect(":")?;
            condition = self.nested(|parser| parser.binary(0))?;
            if !self.eat_operator("?") {
                let otherwise = self.assignment(condition)?;
                return Ok(ExprKind::If(branches, Some(otherwise.into())).at(line));
            }
        }
    }

    /// Reads on from what may be the left of `=`, `+=` and the like, or of `=>`.
    fn assignment(&mut self, target: Expr) -> Parsed<Expr> {
        let (spelling, tokens) = self.operator();
        let op = spelling.strip_suffix('=').and_then(binary_operator).map(|(op, _)| op);
        if op.is_none() && spelling != "=" && spelling != "=>" {
            return Ok(target);
        }
        self.skip(tokens);
        self.deepen()?;
        let (line, target, value) = (target.line, Box::new(target), self.boxed()?);
        Ok(match spelling {
            "=>" => ExprKind::Pair(target, value).at(line),
            _ => ExprKind::Assign { target, op, value }.at(line),
        })
    }

    fn precedence(&self) -> Option<u8> {
        match self.operator().0 {
            "..." => Some(RANGE),
            spelling => binary_operator(spelling).map(|(_, precedence)| precedence),
        }
    }

    /// Reads the operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Parsed<Expr> {
        let mut left = self.unary()?;
        while matches!(self.operator().0, "is" | "instanceof" | "as") && self.sees_name(1) {
            left = self.type_test(left)?;
        }
        while let Some(precedence) = self.precedence().filter(|&precedence| precedence > floor) {
            left = self.chain(left, precedence)?;
        }
        Ok(left)
    }

    fn chain(&mut self, first: Expr, precedence: u8) -> Parsed<Expr> {
        self.deepen()?;
        let (line, first, mut rest) = (first.line, Box::new(first), Vec::new());
        while self.precedence() == Some(precedence) {
            let (spelling, tokens) = self.operator();
            self.skip(tokens);
            let operand = self.nested(|parser| parser.binary(precedence))?;
            match binary_operator(spelling) {
                Some((op, _)) => rest.push((op, operand)),
                None => return Ok(ExprKind::Range(first, operand.into()).at(line)),
            }
        }
        Ok(ExprKind::Binary(first, rest).at(line))
    }

    fn type_test(&mut self, value: Expr) -> Parsed<Expr> {
        let (line, word) = (value.line, self.spelling(0));
        self.skip(1);
        self.deepen()?;
        self.is_actionscript |= word != "is";
        let hint = TypeHint::Path(self.type_path()?);
        Ok(match word {
            "as" => ExprKind::Cast(value.into(), None).at(line),
            _ => ExprKind::Is(value.into(), hint.into()).at(line),
        })
    }

    fn unary(&mut self) -> Parsed<Expr> {
        if matches!(self.spelling(0), "!" | "-" | "~" | "+" | "++" | "--" | "...") {
            return self.prefixed();
        }
        let mut value = self.primary()?;
        while self.sees_suffix() {
            value = self.suffixed(value)?;
        }
        Ok(value)
    }

    fn prefixed(&mut self) -> Parsed<Expr> {
        let (line, spelling) = (self.line(), self.spelling(0));
        self.skip(1);
        let is_whole = matches!(self.kind(), Kind::Whole(_));
        let target = Box::new(self.nested(Self::unary)?);
        let kind = match (spelling, &target.kind) {
            ("-", &ExprKind::Int(number)) => ExprKind::Int(number.wrapping_neg()),
            ("-", &ExprKind::Float(number)) if is_whole => whole_number(-number),
            ("-", &ExprKind::Float(number)) => ExprKind::Float(-number),
            ("-", _) => ExprKind::Unary(UnaryOp::Negate, target),
            ("!", _) => ExprKind::Unary(UnaryOp::Not, target),
            ("~", _) => ExprKind::Unary(UnaryOp::Complement, target),
            ("++", _) => ExprKind::Step { target, by: 1, prefix: true },
            ("--", _) => ExprKind::Step { target, by: -1, prefix: true },
            ("...", _) => ExprKind::Unsupported("spreading a list with `...`"),
            _ => target.kind,
        };
        Ok(kind.at(line))
    }

    fn sees_suffix(&self) -> bool {
        match self.operator().0 {
            // ActionScript may leave out the semicolon before a line such as `++i`.
            "++" | "--" => self.ahead(0).gap != Gap::Line || !self.sees_name(1),
            spelling => matches!(spelling, "." | "?." | "(" | "["),
        }
    }

    fn suffixed(&mut self, value: Expr) -> Parsed<Expr> {
        let (mut line, spelling, target) = (value.line, self.spelling(0), Box::new(value));
        self.skip(1);
        let kind = match spelling {
            "(" => ExprKind::Call(target, self.list(")", Self::expression)?),
            "[" => ExprKind::Index(target, self.enclosed("]")?.into()),
            "++" => ExprKind::Step { target, by: 1, prefix: false },
            "--" => ExprKind::Step { target, by: -1, prefix: false },
            _ => {
                line = self.line();
                self.field(target, spelling == "?.")?
            }
        };
        self.deepen()?;
        Ok(kind.at(line))
    }

    fn field(&mut self, owner: Box<Expr>, is_safe: bool) -> Parsed<ExprKind> {
        let name = self.word()?;
        Ok(match &owner.kind {
            ExprKind::Text(text) if name == "code" => match text.parse::<char>() {
                Ok(character) => ExprKind::Int(character as i32),
                Err(_) => return refuse(owner.line, "`code` needs a text of one character"),
            },
            _ if is_safe => ExprKind::SafeField(owner, name),
            _ => ExprKind::Field(owner, name),
        })
    }

    /// An expression, and then `closer`.
    pub fn enclosed(&mut self, closer: &str) -> Parsed<Expr> {
        let expression = self.expression()?;
        self.expect(closer)?;
        Ok(expression)
    }

    pub fn condition(&mut self) -> Parsed<Expr> {
        self.expect("(")?;
        self.enclosed(")")
    }

    fn primary(&mut self) -> Parsed<Expr> {
        let line = self.line();
        let rule = match (self.kind(), self.spelling(0)) {
            _ if self.sees_arrow_function() => Self::arrow_function,
            (Kind::OpenQuote, _) => Self::interpolation,
            (Kind::Metadata(_), _) => return self.annotated(),
            (_, "(") => return self.parenthesised(),
            (_, "[") => Self::collection,
            (_, "{") if self.sees_object() || self.spelling(1) == "}" => Self::object,
            (_, "new") => Self::construction,
            (_, "cast") => Self::cast,
            _ => match self.construct() {
                Some(rule) => return self.closed(rule),
                None => Self::atom,
            },
        };
        rule(self).map(|kind| kind.at(line))
    }

    fn atom(&mut self) -> Parsed<ExprKind> {
        let kind = match *self.kind() {
            Kind::Whole(number) => whole_number(number),
            Kind::Float(number) => ExprKind::Float(number),
            Kind::Text(ref text) => ExprKind::Text(text.clone()),
            Kind::Regex(pattern, flags) => {
                ExprKind::Regex { pattern: pattern.replace("\\/", "/"), flags: flags.into() }
            }
            Kind::Ready(index) => ExprKind::Ready(index),
            Kind::Word("null") => ExprKind::Null,
            Kind::Word("true") => ExprKind::Bool(true),
            Kind::Word("false") => ExprKind::Bool(false),
            Kind::Word(name) if self.sees_name(0) => ExprKind::Name(name.into()),
            _ => return self.expected("a value"),
        };
        self.skip(1);
        Ok(kind)
    }

    fn annotated(&mut self) -> Parsed<Expr> {
        self.metadata()?;
        self.nested(Self::unary)
    }

    fn parenthesised(&mut self) -> Parsed<Expr> {
        self.skip(1);
        let inner = self.expression()?;
        self.close_parenthesis(inner)
    }

    fn close_parenthesis(&mut self, inner: Expr) -> Parsed<Expr> {
        let (line, hint) = (inner.line, self.annotation()?);
        self.expect(")")?;
        Ok(match hint {
            Some(hint) => ExprKind::Ascribe(inner.into(), hint.into()).at(line),
            None => inner,
        })
    }

    fn interpolation(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let (mut parts, mut is_plain) = (Vec::new(), true);
        while *self.kind() != Kind::CloseQuote {
            let line = self.line();
            is_plain &= matches!(self.kind(), Kind::Text(_));
            parts.push(if self.eat("${") { self.enclosed("}")? } else { self.atom()?.at(line) });
        }
        self.skip(1);
        if is_plain && let Some(only) = parts.pop() {
            return Ok(only.kind);
        }
        parts.retain(|part| !matches!(&part.kind, ExprKind::Text(text) if text.is_empty()));
        Ok(ExprKind::Interpolation(parts))
    }

    fn collection(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        if matches!(self.spelling(0), "for" | "while" | "do") {
            return Ok(ExprKind::Comprehension(self.enclosed("]")?.into()));
        }
        let items = self.list("]", Self::expression)?;
        if !items.iter().any(|item| matches!(item.kind, ExprKind::Pair(..))) {
            return Ok(ExprKind::Array(items));
        }
        let entries = items.into_iter().map(|item| match item.kind {
            ExprKind::Pair(key, value) => Ok((*key, *value)),
            _ => refuse(item.line, "each entry of a map needs `=>`"),
        });
        entries.collect::<Parsed<_>>().map(ExprKind::Map)
    }

    /// Whether the `{` here opens an object with fields, and not a block.
    pub fn sees_object(&self) -> bool {
        match self.ahead(1).kind {
            Kind::Word(_) | Kind::Text(_) => self.spelling(2) == ":",
            Kind::OpenQuote => self.ahead(3).kind == Kind::CloseQuote && self.spelling(4) == ":",
            _ => false,
        }
    }

    fn object(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let fields = self.list("}", |parser| Ok((parser.field_name()?, parser.expression()?)))?;
        Ok(ExprKind::Object(fields))
    }

    fn field_name(&mut self) -> Parsed<String> {
        let line = self.line();
        let name = match self.kind() {
            Kind::Text(_) => self.atom()?,
            Kind::OpenQuote => self.interpolation()?,
            _ => ExprKind::Text(self.word()?),
        };
        self.expect(":")?;
        match name {
            ExprKind::Text(name) => Ok(name),
            _ => refuse(line, "a field's name cannot be interpolated"),
        }
    }

    fn construction(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let class = self.type_path()?;
        // ActionScript needs no parentheses.
        let arguments = if self.eat("(") { self.list(")", Self::expression)? } else { Vec::new() };
        Ok(ExprKind::New(class, arguments))
    }

    fn cast(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        if self.sees_arrow_function() || !self.eat("(") {
            return Ok(ExprKind::Cast(self.boxed()?, None));
        }
        let value = self.expression()?;
        let hint = if self.eat(",") { Some(self.hint()?.into()) } else { None };
        Ok(ExprKind::Cast(self.close_parenthesis(value)?.into(), hint))
    }
}
