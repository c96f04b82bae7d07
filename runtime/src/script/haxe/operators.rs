//! Unary and binary operators, with the meanings that they have on Haxe's JavaScript target.

use super::Ty;
use super::ast::{self, BinaryOp, ExprKind, UnaryOp};
use super::types::Typed;
use crate::script::arithmetic::{Arithmetic, Comparison};
use crate::script::blocks::Lowerer;
use crate::script::syntax::{Expr, Statement};
use crate::script::{Type, Value};

/// A longer chain of operators is cut into pieces, so that no tree is deep.
const LONGEST_CHAIN: usize = 4;

impl Lowerer<'_, '_> {
    pub(super) fn condition(&mut self, expr: &ast::Expr) -> Expr {
        let value = self.value(expr);
        self.truth(value)
    }

    pub(super) fn unary(&mut self, operator: UnaryOp, operand: &ast::Expr) -> Typed {
        let operand = self.value(operand);
        let is_form = |form: &ExprKind| matches!(form, ExprKind::Unary(its, _) if *its == operator);
        if let Some(value) = self.overloaded(&[&operand], is_form) {
            return value;
        }
        match operator {
            UnaryOp::Not => self.truth(operand).negated().into(),
            UnaryOp::Negate => self.combine(BinaryOp::Multiply, operand, Typed::int(-1)),
            UnaryOp::Complement => self.combine(BinaryOp::BitXor, operand, Typed::int(-1)),
        }
    }

    pub(super) fn binary(&mut self, first: &ast::Expr, rest: &[(BinaryOp, ast::Expr)]) -> Typed {
        let (mut before, mut value) = (Vec::new(), self.value(first));
        for (index, (operator, next)) in rest.iter().enumerate() {
            // What can never run need not be supported.
            let decisive = match operator {
                BinaryOp::And => Some(Value::FALSE),
                BinaryOp::Or => Some(Value::TRUE),
                _ => None,
            };
            if decisive.is_none() || value.expr.constant() != decisive {
                let next = self.operand_after(&value, next);
                value = self.shorten(index, value, &mut before);
                value = self.combine(*operator, value, next);
            }
        }
        value.after(before)
    }

    /// A bare name may be a constructor of the enum that it is compared with.
    fn operand_after(&mut self, first: &Typed, next: &ast::Expr) -> Typed {
        let is_enum = matches!(first.ty, Ty::Of(class, _) if self.compiler.class(class).is_enum());
        self.expecting(
            next,
            if is_enum && next.name().is_some() { &first.ty } else { &Ty::Dynamic },
        )
    }

    pub(super) fn shorten(
        &mut self,
        links: usize,
        chain: Typed,
        out: &mut Vec<Statement>,
    ) -> Typed {
        if (links + 1).is_multiple_of(LONGEST_CHAIN) { self.keep(chain, out) } else { chain }
    }

    pub(super) fn combine(&mut self, operator: BinaryOp, a: Typed, b: Typed) -> Typed {
        use BinaryOp::*;
        let is_form =
            |form: &ExprKind| matches!(form, ExprKind::Binary(_, rest) if rest[0].0 == operator);
        if let Some(value) = self.overloaded(&[&a, &b], is_form) {
            return value;
        }
        let is_number = |value: &Typed| value.is(Type::Number);
        let arithmetic = match operator {
            Add if a.is(Type::Text) || b.is(Type::Text) => return self.concatenate(a, b),
            Add if !is_number(&a) || !is_number(&b) => {
                return self.language("add", vec![a, b]);
            }
            Add => Arithmetic::Add,
            Subtract => Arithmetic::Subtract,
            Multiply => Arithmetic::Multiply,
            Divide => Arithmetic::Divide,
            Remainder => Arithmetic::Remainder,
            ShiftLeft => return self.bitwise("Lang.shiftLeft", a, b),
            ShiftRight => return self.bitwise("Lang.shiftRight", a, b),
            ShiftRightUnsigned => return self.bitwise("Lang.shiftRightUnsigned", a, b),
            BitAnd => return self.bitwise("Lang.and", a, b),
            BitOr => return self.bitwise("Lang.or", a, b),
            BitXor => return self.bitwise("Lang.xor", a, b),
            Equal => return self.equality(a, b).into(),
            NotEqual => return self.equality(a, b).negated().into(),
            Less => return self.order(Comparison::Less, false, a, b),
            LessOrEqual => return self.order(Comparison::LessOrEqual, false, a, b),
            Greater => return self.order(Comparison::Less, true, a, b),
            GreaterOrEqual => return self.order(Comparison::LessOrEqual, true, a, b),
            And => return self.truth(a).and(self.truth(b)).into(),
            Or => return self.truth(a).or(self.truth(b)).into(),
            Coalesce => return self.coalesce(a, b),
        };
        let is_whole = operator != Divide && a.ty == Ty::Int && b.ty == Ty::Int;
        let expr = Expr::arithmetic(arithmetic, [self.number(a), self.number(b)]);
        Typed { expr, ty: if is_whole { Ty::Int } else { Ty::Float } }
    }

    fn bitwise(&mut self, operation: &str, a: Typed, b: Typed) -> Typed {
        self.primitive(operation, vec![a, b]).seen_as(Ty::Int)
    }

    /// Folds constants, so that the library's tests of its arguments cost nothing.
    pub(super) fn equality(&mut self, a: Typed, b: Typed) -> Expr {
        let is_never_null =
            |it: &Typed| it.is_simple() && matches!(it.expr.yields, Type::Number | Type::Boolean);
        match (a.expr.constant(), b.expr.constant()) {
            (Some(a), Some(b)) => Expr::boolean(self.compiler.machine.heap.equal(a, b)),
            (_, Some(Value::NULL)) if is_never_null(&a) && !a.is_fault() => Expr::boolean(false),
            // A gap in an `Array<Int>` is 0 on phones, and only code for the web compares it with null.
            _ => match [Type::Number, Type::Boolean].into_iter().find(|&it| a.is(it) && b.is(it)) {
                Some(holds) => self.held(a, holds).equals(self.held(b, holds)),
                None => a.expr.equals(b.expr),
            },
        }
    }

    fn order(&mut self, comparison: Comparison, swapped: bool, a: Typed, b: Typed) -> Typed {
        let operands = if a.is(Type::Number) || b.is(Type::Number) {
            [self.number(a), self.number(b)]
        } else {
            [self.primitive("Lang.compare", vec![a, b]).expr, Expr::number(0.0)]
        };
        Expr::compare(comparison, swapped, operands).into()
    }

    pub(super) fn concatenate(&mut self, a: Typed, b: Typed) -> Typed {
        let [a, b] = [self.as_text(a), self.as_text(b)];
        let heap = &self.compiler.machine.heap;
        match [&a, &b].map(|part| heap.as_text(part.constant()?)) {
            [Some(a), Some(b)] if a.len() + b.len() < 256 => self.text_constant(&[a, b].concat()),
            _ => self.primitive("String.concat", vec![a.into(), b.into()]),
        }
    }

    /// `value ?? otherwise`
    pub(super) fn coalesce(&mut self, value: Typed, otherwise: Typed) -> Typed {
        let is_certain = matches!(value.expr.yields, Type::Number | Type::Boolean);
        match value.expr.constant() {
            Some(Value::NULL) => otherwise,
            constant if constant.is_some() || is_certain => value,
            _ => {
                let mut before = Vec::new();
                let value = self.reusable(value, &mut before);
                let is_null = value.expr.clone().equals(Expr::null());
                self.choice(is_null, otherwise, value).after(before)
            }
        }
    }
}
