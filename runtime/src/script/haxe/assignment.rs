//! What can be assigned to: locals, members and items.

use super::Ty;
use super::ast::{self, BinaryOp, ExprKind};
use super::classes::Found;
use super::names::Meaning;
use super::types::Typed;
use crate::script::blocks::Lowerer;
use crate::script::syntax::{Place, Statement};
use crate::script::{Kind, Type};

/// Its parts are evaluated once, however often it is used.
#[derive(Clone)]
enum Target<'a> {
    Local(u32, Type),
    Member(Typed, Found<'a>, String),
    Item(Typed, Typed),
    Fault(Typed),
}

impl<'a> Lowerer<'a, '_> {
    fn target(&mut self, expr: &ast::Expr, out: &mut Vec<Statement>) -> Target<'a> {
        match &expr.kind {
            ExprKind::Name(name) if name == "this" && !self.scope().gives_this => {
                Target::Fault(self.refuse(name, "only a constructor can assign to this"))
            }
            ExprKind::Name(name) => match self.meaning(name, &Ty::Dynamic) {
                Some(Meaning::Local(local, holds)) if !self.usage(local).is_counter => {
                    self.usage(local).is_assigned = true;
                    Target::Local(local, holds)
                }
                Some(Meaning::Member(receiver, found, name)) => {
                    Target::Member(receiver, found, name)
                }
                Some(_) => Target::Fault(self.refuse(name, "this cannot be assigned to")),
                None => Target::Fault(self.unknown(name)),
            },
            ExprKind::Field(before, name) => {
                let receiver = self.packaged_type(expr).unwrap_or_else(|| self.receiver(before));
                match self.member(&receiver, name).filter(|_| !receiver.is_fault()) {
                    Some(found) => {
                        Target::Member(self.reusable(receiver, out), found, name.clone())
                    }
                    None => Target::Fault(self.lacks(receiver, name)),
                }
            }
            ExprKind::Index(list, index) => {
                let list = self.value(list);
                let list = self.reusable(list, out);
                let index = self.expecting(index, &self.compiler.key_of(&list.ty));
                Target::Item(list, self.keep(index, out))
            }
            ExprKind::Untyped(inner) | ExprKind::Cast(inner, None) => {
                let was = std::mem::replace(&mut self.code.is_untyped, true);
                let target = self.target(inner, out);
                self.code.is_untyped = was;
                target
            }
            _ => match self.value(expr) {
                fault if fault.is_fault() => Target::Fault(fault),
                _ => Target::Fault(self.refuse("=", "this cannot be assigned to")),
            },
        }
    }

    fn read_target(&mut self, target: Target<'a>) -> Typed {
        match target {
            Target::Local(local, holds) => self.read(Meaning::Local(local, holds)),
            Target::Member(receiver, found, name) => self.get(receiver, found, &name),
            Target::Item(list, index) => self.item(list, index),
            Target::Fault(fault) => fault,
        }
    }

    fn write_target(&mut self, target: Target<'a>, value: Typed) -> Typed {
        match target {
            Target::Local(local, holds) => {
                let value = if self.usage(local).is_whole { self.whole(value) } else { value };
                self.store(Place::Local(local), holds, value).seen_as(self.usage(local).ty.clone())
            }
            Target::Member(receiver, found, name) => self.set(receiver, found, &name, value),
            Target::Item(list, index) => self.set_item(list, index, value),
            Target::Fault(fault) => fault,
        }
    }

    /// Haxe refuses a fraction where an `Int` belongs, and ActionScript drops it.
    pub(super) fn whole(&mut self, value: Typed) -> Typed {
        if value.ty == Ty::Float {
            self.primitive("Lang.whole", vec![value]).seen_as(Ty::Int)
        } else {
            value
        }
    }

    pub(super) fn assignment(
        &mut self,
        target: &ast::Expr,
        operator: Option<BinaryOp>,
        value: &ast::Expr,
    ) -> Typed {
        let mut before = Vec::new();
        let target = self.target(target, &mut before);
        let expected = match &target {
            Target::Local(local, _) => self.usage(*local).ty.clone(),
            Target::Member(receiver, found, _) => self.member_type(receiver, *found),
            Target::Item(list, _) => list.ty.arguments().last().cloned().unwrap_or_default(),
            Target::Fault(_) => Ty::Dynamic,
        };
        let is_operand = operator.is_some();
        let mut value = self.expecting(value, if is_operand { &Ty::Dynamic } else { &expected });
        if let Some(operator) = operator {
            let old = self.read_target(target.clone());
            value = self.combine(operator, old, value);
        }
        self.write_target(target, value).after(before)
    }

    pub(super) fn step(&mut self, target: &ast::Expr, by: i32, gives_new_value: bool) -> Typed {
        let mut before = Vec::new();
        let target = self.target(target, &mut before);
        let old = self.read_target(target.clone());
        let ty = if old.ty == Ty::Int { Ty::Int } else { Ty::Float };
        let mut old = Typed { expr: self.number(old), ty };
        if !gives_new_value {
            old = self.keep(old, &mut before);
        }
        let kept = old.outline();
        let new = self.combine(BinaryOp::Add, old, Typed::int(by));
        let new = self.write_target(target, new);
        if gives_new_value {
            return new.after(before);
        }
        self.discard(new, &mut before);
        kept.after(before)
    }

    pub(super) fn written_index(&mut self, list: &ast::Expr, index: &ast::Expr) -> Typed {
        let list = self.value(list);
        let index = self.expecting(index, &self.compiler.key_of(&list.ty));
        self.item(list, index)
    }

    pub(super) fn item(&mut self, list: Typed, index: Typed) -> Typed {
        if let Some(item) = self.overloaded_item(&[&list, &index]) {
            item
        } else if self.compiler.is_of_kind(&list.ty, Kind::List) {
            let ty = list.ty.argument(0);
            self.primitive("Array.get", vec![list, index]).seen_as(ty)
        } else if self.is_indexed_by_methods(&list) {
            self.call_named(list, "get", vec![index])
        } else {
            self.language("item", vec![list, index])
        }
    }

    fn set_item(&mut self, list: Typed, index: Typed, value: Typed) -> Typed {
        let mut before = Vec::new();
        let list = if value.expr.may_assign(false) { self.keep(list, &mut before) } else { list };
        let value = self.reusable(value, &mut before);
        let stored = if let Some(stored) = self.overloaded_item(&[&list, &index, &value]) {
            stored
        } else if self.compiler.is_of_kind(&list.ty, Kind::List) {
            self.primitive("Array.set", vec![list, index, value.clone()])
        } else if self.is_indexed_by_methods(&list) {
            self.call_named(list, "set", vec![index, value.clone()])
        } else {
            self.language("setItem", vec![list, index, value.clone()])
        };
        self.discard(stored, &mut before);
        value.after(before)
    }

    fn is_indexed_by_methods(&mut self, list: &Typed) -> bool {
        self.known_member(list, "get").is_some()
    }
}
