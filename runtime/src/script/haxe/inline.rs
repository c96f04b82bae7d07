//! The library's one-expression functions and all constants are lowered in place of their uses. So
//! an adapter costs nothing, and the column executor and `check` see the operation behind it.

use super::ast::{self, ExprKind, MemberKind};
use super::types::Typed;
use super::{Context, Ty};
use crate::script::Type;
use crate::script::blocks::Lowerer;
use crate::script::classes::ClassId;
use crate::script::syntax::Statement;

/// Past this depth of expressions, a call stays a call.
const DEEPEST_INLINED: u32 = 40;
/// Constants that are made of one another could otherwise multiply without end.
const MOST_INLINED: u32 = 200_000;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn may_inline(&self, function: &ast::Function) -> bool {
        let is_running = self.code.inlining.contains(&std::ptr::from_ref(function));
        !is_running && self.has_room_to_inline() && function.sole_expression().is_some()
    }

    fn has_room_to_inline(&self) -> bool {
        self.code.depth < DEEPEST_INLINED && self.compiler.typed.inlined_calls < MOST_INLINED
    }

    /// Lowers something that stands in another class, and sees none of the names here.
    fn elsewhere<T>(
        &mut self,
        class: ClassId,
        member: &str,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.compiler.typed.inlined_calls += 1;
        let inner = Context {
            class,
            member: Some(self.name(member)),
            frame: self.compiler.typed.inlined_calls,
            aliases: Vec::new(),
            inlining: self.code.inlining.clone(),
            is_library: self.code.is_library || self.compiler.class(class).is_library,
            is_inlined: true,
            is_untyped: false,
            ..self.code
        };
        let outer = std::mem::replace(&mut self.code, inner);
        let lowered = self.nested(lower);
        self.code = outer;
        lowered
    }

    /// There is an argument for each parameter.
    pub(super) fn inline(
        &mut self,
        class: ClassId,
        member: &ast::Member,
        function: &ast::Function,
        receiver: Option<Typed>,
        arguments: Vec<Typed>,
    ) -> Typed {
        let Some((body, is_returned)) = function.sole_expression() else { return Typed::null() };
        let changes = |kind: &ExprKind| {
            matches!(kind, ExprKind::Function(..) | ExprKind::Assign { .. } | ExprKind::Step { .. })
        };
        let may_read_late = !body.parts(|_| true).any(changes)
            && !arguments.iter().any(|one| one.expr.may_assign(false));
        let forwards = forwards(function, body, &arguments);
        self.elsewhere(class, &member.name, |lowerer| {
            lowerer.code.inlining.push(function);
            let mut before = Vec::new();
            if let Some(receiver) = receiver {
                let this = match receiver.ty {
                    Ty::Of(..) => receiver,
                    _ if receiver.is(Type::Text) => receiver,
                    _ => receiver.seen_as(Ty::of(class)),
                };
                let is_alias = this.is_fixed() || may_read_late && this.is_simple();
                lowerer.pass("this", this, is_alias, &mut before);
            }
            for (parameter, argument) in function.parameters.iter().zip(arguments) {
                let argument = lowerer.received(parameter, argument);
                let is_alias = argument.is_fixed() && !assigns(body, &parameter.name)
                    || may_read_late && argument.is_simple()
                    || forwards;
                let is_loose = assigns(body, &parameter.name)
                    && lowerer.hinted(parameter.hint.as_ref()) == Ty::Dynamic;
                let argument = if is_loose { argument.seen_as(Ty::Dynamic) } else { argument };
                lowerer.pass(&parameter.name, argument, is_alias, &mut before);
            }
            let value = if is_returned {
                let result = lowerer.hinted(function.result.as_ref());
                let value = lowerer.expecting(body, &result);
                Typed { ty: value.ty.clone(), expr: lowerer.held(value, result.held_as()) }
            } else {
                let mut effects = Vec::new();
                lowerer.effect(body, &mut effects);
                Typed::null().after(effects)
            };
            if value.is_fault() { value } else { value.after(before) }
        })
    }

    fn pass(&mut self, name: &str, value: Typed, is_alias: bool, out: &mut Vec<Statement>) {
        if is_alias {
            let name = self.name(name);
            self.code.aliases.push((name, value));
        } else {
            self.bind(name, None, value, out);
        }
    }

    /// The value of `static inline var`, of a `static final` literal, or of an abstract enum's name.
    pub(super) fn inline_variable(
        &mut self,
        class: ClassId,
        member: &ast::Member,
    ) -> Option<Typed> {
        let MemberKind::Variable { hint, value, .. } = &member.kind else { return None };
        let owner = self.compiler.class(class);
        let is_listed = owner.is_abstract() && !member.modifiers.is_static;
        let is_literal = |value: &ast::Expr| Ty::of_literal(value) != Ty::Dynamic;
        let is_final = member.modifiers.is_final && value.as_ref().is_some_and(is_literal);
        if !(is_listed || owner.is_static(member) && (member.modifiers.is_inline || is_final)) {
            return None;
        }
        let Some(value) = value else { return Some(self.implied_value(class, member)) };
        (is_literal(value) || self.has_room_to_inline()).then(|| {
            self.elsewhere(class, &member.name, |lowerer| {
                let (ty, value) = (lowerer.hinted(hint.as_ref()), lowerer.value(value));
                if hint.is_none() {
                    value
                } else {
                    Typed { expr: lowerer.held(value, ty.held_as()), ty }
                }
            })
        })
    }

    /// In an abstract enum, a name with no value is its own text, or one more than the last number.
    fn implied_value(&mut self, class: ClassId, member: &ast::Member) -> Typed {
        let members = self.compiler.class(class).members;
        if self.type_of_this(class) == Ty::Text {
            return self.text_constant(&member.name);
        }
        let mut next = 0.0;
        for earlier in members.iter().take_while(|one| one.name != member.name) {
            if let MemberKind::Variable { value, .. } = &earlier.kind
                && earlier.is_stored()
                && !earlier.modifiers.is_static
            {
                next = match value.as_ref().map(|value| &value.kind) {
                    Some(ExprKind::Int(number)) => f64::from(*number) + 1.0,
                    _ => next + 1.0,
                };
            }
        }
        Typed::int(next)
    }
}

fn assigns(body: &ast::Expr, name: &str) -> bool {
    body.parts(|_| true).any(|kind| {
        matches!(kind, ExprKind::Assign { target, .. } | ExprKind::Step { target, .. }
            if target.name() == Some(name))
    })
}

/// Whether the body only hands the arguments on, each once and in their order, so that they may be
/// evaluated there.
fn forwards(function: &ast::Function, body: &ast::Expr, arguments: &[Typed]) -> bool {
    use ExprKind::*;
    let pairs = function.parameters.iter().zip(arguments);
    let computed = pairs.filter(|(_, argument)| argument.expr.constant().is_none());
    let computed: Vec<_> = computed.map(|(parameter, _)| &parameter.name).collect();
    let (mut calls, mut used) = (0, Vec::new());
    for kind in body.parts(|_| true) {
        match kind {
            Call(..) => calls += 1,
            Name(name) if computed.contains(&name) => used.push(name),
            Name(_) | Field(..) | Cast(_, None) | Null | Bool(_) | Int(_) | Float(_) | Text(_) => {}
            _ => return false,
        }
    }
    calls <= 1 && used == computed
}
