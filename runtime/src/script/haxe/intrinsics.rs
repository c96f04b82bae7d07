//! Calls that the compiler answers itself.

use super::Ty;
use super::ast::{self, ExprKind};
use super::names::Meaning;
use super::types::Typed;
use crate::script::blocks::Lowerer;
use crate::script::code::Access;
use crate::script::syntax::{Expr, Node, Place};
use crate::script::{Instance, Kind, Text, Type, Variable};

impl Lowerer<'_, '_> {
    pub(super) fn special_call(
        &mut self,
        callee: &ast::Expr,
        written: &[ast::Expr],
    ) -> Option<Typed> {
        let path = callee.path()?;
        if !matches!(
            path[0],
            "super"
                | "native"
                | "trace"
                | "nameMap"
                | "propertyChanged"
                | "int"
                | "uint"
                | "Number"
                | "String"
                | "Boolean"
        ) || self.local_meaning(path[0]).is_some()
        {
            return None;
        }
        let is_script = self.compiler.class(self.code.class).is_script();
        Some(match (&path[..], written) {
            (["super"], _) => {
                let parent = self.compiler.class(self.code.class).parent;
                let arguments = self.constructor_arguments(parent, written);
                self.call_super(arguments)
            }
            (["native", name @ ..], _) if self.code.is_library => {
                self.native(&name.join("."), written)
            }
            (["trace"], _) if self.compiler.class(self.code.class).declared("trace").is_none() => {
                let (text, script) =
                    (self.interpolation(written, ","), self.compiler.library_class("Script"));
                self.call_named(Typed::class(script), "trace", vec![text])
            }
            (["nameMap", "set"], [shown, internal]) if is_script => {
                let (ExprKind::Text(shown), ExprKind::Text(internal)) =
                    (&shown.kind, &internal.kind)
                else {
                    return None;
                };
                let names = [(self.name(shown), self.name(internal))];
                self.compiler.behaviors[self.id].internal_names.extend(names);
                Typed::null()
            }
            (["propertyChanged"], _) if is_script && !self.watches_attributes() => Typed::null(),
            ([name @ ("int" | "uint" | "Number" | "String" | "Boolean")], [value]) => {
                self.conversion(name, value)?
            }
            _ => return None,
        })
    }

    /// ActionScript converts by calling a type.
    fn conversion(&mut self, name: &str, value: &ast::Expr) -> Option<Typed> {
        if let Some(Meaning::Member(..)) = self.meaning(name, &Ty::Dynamic) {
            return None;
        }
        let value = self.value(value);
        Some(match name {
            "Number" => self.number(value).into(),
            "String" => self.as_text(value).into(),
            "Boolean" => self.truth(value).into(),
            _ => self.primitive("Std.int", vec![value]).seen_as(Ty::Int),
        })
    }

    /// `bind` on a function, and `match` on the value of an enum.
    pub(super) fn built_in_method(
        &mut self,
        receiver: &Typed,
        name: &str,
        written: &[ast::Expr],
    ) -> Option<Typed> {
        match (name, &receiver.ty, written) {
            ("bind", Ty::Function(_) | Ty::Dynamic, _) => {
                let gap = Typed::class(self.compiler.library_class("Lang"));
                let given = written
                    .iter()
                    .map(|it| if it.name() == Some("_") { gap.clone() } else { self.value(it) });
                let given = given.collect();
                let given = self.array(given);
                Some(
                    self.language("bind", vec![receiver.clone(), given])
                        .seen_as(receiver.ty.clone()),
                )
            }
            ("match", ty, [pattern]) => {
                let head = if let ExprKind::Call(head, _) = &pattern.kind { head } else { pattern };
                let is_pattern = *ty != Ty::Dynamic || self.constructor_in(head, ty).is_some();
                is_pattern.then(|| {
                    let mut before = Vec::new();
                    let subject = self.keep(receiver.clone(), &mut before);
                    self.nested(|lowerer| lowerer.pattern(pattern, &subject, &mut Vec::new()))
                        .after(before)
                        .into()
                })
            }
            _ => None,
        }
    }

    /// The library's `native.name(..)`: an operation, or what only the executor can do.
    fn native(&mut self, name: &str, written: &[ast::Expr]) -> Typed {
        let mut arguments = self.values(written);
        if matches!(name, "getField" | "setField" | "hasField")
            && let Some(text) = arguments.get(1).and_then(|name| self.constant_text(name))
        {
            let wanted = self.name(&text);
            self.want(wanted);
        }
        let access = match (name, arguments.len()) {
            ("getField", 2) => Access::Find,
            ("setField", 3) => Access::Set,
            ("apply", 2) => Access::Apply,
            ("construct", 2) => {
                let constructor = self.late(Access::Get, arguments.remove(0), "new", Vec::new());
                arguments.insert(0, constructor);
                Access::Apply
            }
            ("text", 1) => return self.as_text(arguments.remove(0)).into(),
            ("plainText", 1) => return arguments.remove(0).expr.converted_to(Type::Text).into(),
            ("unsupported", 1) => {
                let cause = self.constant_text(&arguments[0]).unwrap_or_default();
                let member = self.code.member.map(|name| self.compiler.machine.heap.text(name));
                let member = member
                    .unwrap_or_default()
                    .trim_start_matches("get_")
                    .trim_start_matches("set_");
                let what = format!("{}.{member}", self.compiler.class(self.code.class).name);
                return self.refuse(&what, &cause);
            }
            _ => {
                let ids = &self.compiler.operation_ids;
                return match ids.get(name).or_else(|| ids.get(&*format!("Lang.{name}"))) {
                    Some(&id) => self.call_operation(id, arguments),
                    None => self.unknown(&format!("native.{name}")),
                };
            }
        };
        Typed::any(Node::Member(access, arguments.into_iter().map(|one| one.expr).collect()))
    }

    fn constant_text(&self, value: &Typed) -> Option<String> {
        Some(self.compiler.machine.heap.as_text(value.expr.constant()?)?.to_owned())
    }

    /// An operation that comes down to its argument or to a cell, as it does for blocks.
    pub(super) fn folded_operation(&mut self, name: &str, arguments: &[Typed]) -> Option<Typed> {
        let (first, rest) = arguments.split_first()?;
        let (place, holds) = match name {
            "asNumber" if first.expr.yields == Type::Number => {
                return Some(first.expr.clone().into());
            }
            "asBoolean" if first.expr.yields == Type::Boolean => {
                return Some(first.expr.clone().into());
            }
            "Lang.ownerOf" if first.is_own() => (Place::Attribute(Instance::OWNER), Type::Object),
            "Lang.enabledOf" | "Lang.setEnabledOf" if first.is_own() => {
                (Place::Attribute(Instance::ENABLED), Type::Boolean)
            }
            "getGameAttribute" | "setGameAttribute" => {
                let machine = &mut self.compiler.machine;
                let name = machine.heap.name(Text(first.expr.constant()?.index(Kind::Text)?));
                let Variable { cell, holds } = machine.game_attribute(name)?;
                (Place::Global(cell), holds)
            }
            _ => return None,
        };
        let value = match rest {
            [] => Expr::read(holds, place).into(),
            [value, ..] => self.store(place, holds, value.clone()),
        };
        Some(value.seen_as(Ty::Dynamic))
    }
}
