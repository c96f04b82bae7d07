//! Finding, reading and writing the members of a value or a class.

use super::Ty;
use super::ast::{self, MemberKind};
use super::classes::Found;
use super::names::NOT_HAXE;
use super::reach::Role;
use super::types::Typed;
use crate::script::blocks::Lowerer;
use crate::script::classes::ClassId;
use crate::script::code::Access;
use crate::script::syntax::{Expr, Node, Place, Statement};
use crate::script::{Kind, Type, Variable};

/// Where a variable's value is.
enum Storage {
    Cell(Place, Type),
    Slot(Variable),
}

impl<'a> Lowerer<'a, '_> {
    fn class_of(&mut self, receiver: &Typed) -> Option<ClassId> {
        match receiver.ty {
            Ty::Exactly(class) | Ty::Statics(class) => Some(class),
            Ty::Of(class, _) if !receiver.is_own() || self.compiler.class(class).kind.is_none() => {
                Some(class)
            }
            _ if receiver.is_own() => Some(self.compiler.behavior_class(self.id)),
            _ if receiver.is(Type::Text) => Some(self.compiler.library_class("String")),
            _ => None,
        }
    }

    /// A member that the receiver's type is known to have.
    pub(super) fn known_member(&mut self, receiver: &Typed, name: &str) -> Option<Found<'a>> {
        let class = self.class_of(receiver)?;
        let is_statics = matches!(receiver.ty, Ty::Statics(_));
        let found = self.compiler.find(class, name, !is_statics)?;
        let belongs_to_script = match found {
            Found::Declared(owner, member) if !self.compiler.class(owner).is_static(member) => {
                self.compiler.class(owner).is_script()
            }
            Found::CustomBlock(_, block) if !block.global => true,
            Found::Attribute(..) | Found::Event(_) => true,
            Found::Accessors(_, true) if is_statics => return None,
            _ => return Some(found),
        };
        let is_replaceable = match found {
            Found::Declared(owner, member) if !belongs_to_script => {
                let is_method = matches!(member.kind, MemberKind::Method(_));
                self.compiler.class(owner).is_outline()
                    || !matches!(receiver.ty, Ty::Exactly(_))
                        && !receiver.is_own()
                        && is_method
                        && (member.modifiers.is_dynamic
                            || member.modifiers.is_abstract
                            || self.compiler.is_overridden(class, name))
            }
            _ => !receiver.is_own(),
        };
        (!is_statics).then_some(match found {
            Found::Declared(owner, member) if is_replaceable => Found::Promised(owner, member),
            _ if is_replaceable => Found::Late,
            _ => found,
        })
    }

    /// `None` if the receiver's type is known to lack it.
    pub(super) fn member(&mut self, receiver: &Typed, name: &str) -> Option<Found<'a>> {
        self.known_member(receiver, name).or_else(|| {
            let is_open = match self.class_of(receiver).map(|class| self.compiler.class(class)) {
                _ if self.code.is_untyped => true,
                _ if matches!(receiver.ty, Ty::Statics(_)) || receiver.is_own() => false,
                Some(class) => {
                    class.kind == Some(Kind::Instance) || class.is_abstract() || class.is_outline()
                }
                None => receiver.ty == Ty::Dynamic,
            };
            is_open.then_some(Found::Late)
        })
    }

    pub(super) fn lacks(&mut self, receiver: Typed, name: &str) -> Typed {
        if receiver.is_fault() {
            return receiver;
        }
        match self.class_of(&receiver).map(|class| self.compiler.class(class)) {
            Some(class) if class.lost_parent.is_none() => {
                self.refuse(&format!("{}.{name}", class.name), "this member is unknown")
            }
            Some(class) => self.unknown(class.lost_parent.unwrap_or_default()),
            None => self.refuse(name, "a number, boolean or function has no such member"),
        }
    }

    pub(super) fn get_named(&mut self, receiver: Typed, name: &str) -> Typed {
        if let (Ty::Statics(class), "new") = (&receiver.ty, name) {
            let function = self.require(*class, name, Role::StaticRelay(Access::Call));
            return Typed::any(Node::Closure(function, Vec::new()));
        }
        match self.member(&receiver, name).filter(|_| !receiver.is_fault()) {
            Some(found) => self.get(receiver, found, name),
            None => {
                let is_module =
                    matches!(receiver.ty, Ty::Statics(_)) && name.starts_with(char::is_uppercase);
                let inner = is_module.then(|| self.type_named(name)).flatten();
                let unit = self.class_of(&receiver).map(|class| self.compiler.class(class).unit);
                let inner = inner.map(|class| (class, self.compiler.class(class)));
                let inner = inner.filter(|(_, it)| !it.is_library || Some(it.unit) == unit);
                let inner = inner.map(|(class, _)| class);
                inner.map_or_else(|| self.lacks(receiver, name), Typed::class)
            }
        }
    }

    pub(super) fn late(
        &mut self,
        access: Access,
        receiver: Typed,
        name: &str,
        rest: Vec<Typed>,
    ) -> Typed {
        let interned = self.name(name);
        self.want(interned);
        let mut arguments = vec![receiver.expr, Expr::text(interned)];
        arguments.extend(rest.into_iter().map(|one| one.expr));
        Typed::any(Node::Member(access, arguments))
    }

    /// The value, after whatever evaluating an unneeded receiver does.
    pub(super) fn despite(&mut self, receiver: Typed, value: Typed) -> Typed {
        if receiver.is_simple() {
            value
        } else {
            value.after(vec![Statement::Evaluate(receiver.expr)])
        }
    }

    pub(super) fn get(&mut self, receiver: Typed, found: Found<'a>, name: &str) -> Typed {
        match found {
            Found::Late | Found::Promised(..) => {
                let ty = self.member_type(&receiver, found);
                self.late(Access::Get, receiver, name, Vec::new()).seen_as(ty)
            }
            Found::Declared(
                class,
                member @ ast::Member { kind: MemberKind::Variable { read, .. }, .. },
            ) => {
                let ty = self.variable_type(&receiver, class, member);
                match self.accessor(&receiver, class, member, read) {
                    Some(getter) => self.call_named(receiver, getter, Vec::new()).seen_as(ty),
                    None => self.get_stored(receiver, class, member, ty),
                }
            }
            Found::Accessors([true, _], _) => {
                self.call_named(receiver, &format!("get_{name}"), Vec::new())
            }
            Found::Accessors(..) => self.refuse(name, "this field cannot be read"),
            Found::Attribute(behavior, index) => {
                let (Variable { cell, holds }, ty) = self.compiler.attribute(behavior, index);
                Typed { expr: Expr::read(holds, Place::Attribute(cell)), ty }
            }
            Found::Constructor(class, index)
                if self.compiler.class(class).constructors()[index].parameters.is_empty() =>
            {
                Typed { expr: Expr::object(self.compiler.variant(class, index)), ty: Ty::of(class) }
            }
            _ => self.method_value(receiver, found, name),
        }
    }

    fn method_value(&mut self, receiver: Typed, found: Found<'a>, name: &str) -> Typed {
        let ty = Ty::Function(self.result_type(&receiver, found).shallow().into());
        let function = match found {
            Found::Event(function) => function,
            Found::Declared(class, member) if self.compiler.class(class).is_static(member) => {
                self.require(class, name, Role::Method)
            }
            Found::Declared(class, _) if self.compiler.class(class).is_script() => {
                self.require(class, name, Role::Method)
            }
            // The receiver is bound as its first argument.
            Found::Declared(class, _) => {
                let (mut before, function) = (Vec::new(), self.require(class, name, Role::Method));
                let receiver = self.keep(receiver, &mut before);
                return Typed::any(Node::Closure(function, vec![receiver.expr]))
                    .seen_as(ty)
                    .after(before);
            }
            _ => match receiver.ty {
                Ty::Statics(class) => self.require(class, name, Role::StaticRelay(Access::Call)),
                _ => return self.bound_method(receiver, found, name).seen_as(ty),
            },
        };
        Typed::any(Node::Closure(function, Vec::new())).seen_as(ty)
    }

    fn variable_type(&mut self, receiver: &Typed, class: ClassId, member: &ast::Member) -> Ty {
        self.compiler.type_of_member(class, member, &own_arguments(receiver, class))
    }

    /// The method that stands in for a property, except for `this` within that very method.
    fn accessor(
        &mut self,
        receiver: &Typed,
        class: ClassId,
        member: &ast::Member,
        access: &'a ast::Access,
    ) -> Option<&'a str> {
        let ast::Access::Method(method) = access else { return None };
        let is_inside = member.is_stored()
            && Some(self.name(method)) == self.code.member
            && self.compiler.descends(self.code.class, class)
            && (self.code.is_library || member.modifiers.is_static || self.is_this(receiver));
        (!is_inside).then_some(method)
    }

    fn is_this(&mut self, value: &Typed) -> bool {
        let this = self.this().map(|this| this.expr.node);
        matches!((this, &value.expr.node), (Some(Node::Read(this)), Node::Read(it)) if this == *it)
    }

    fn storage(&mut self, class: ClassId, member: &'a ast::Member) -> Option<Storage> {
        let owner = self.compiler.class(class);
        if owner.is_static(member) {
            let Variable { cell, holds } = self.static_variable(class, member);
            Some(Storage::Cell(Place::Global(cell), holds))
        } else if owner.is_script() {
            let name = self.name(&member.name);
            let &Variable { cell, holds } =
                self.compiler.behaviors[self.id].attributes.get(&name)?;
            Some(Storage::Cell(Place::Attribute(cell), holds))
        } else {
            self.compiler.slot(class, &member.name).map(Storage::Slot)
        }
    }

    fn get_stored(
        &mut self,
        receiver: Typed,
        class: ClassId,
        member: &'a ast::Member,
        ty: Ty,
    ) -> Typed {
        if let Some(mut constant) = self.inline_variable(class, member) {
            let declaration = self.compiler.class(class).declaration;
            if self.compiler.class(class).is_abstract()
                && declaration.is_some_and(|it| self.compiler.index().is_distinct(it))
                && !member.modifiers.is_static
            {
                constant.ty = Ty::of(class);
            }
            return self.despite(receiver, constant);
        }
        let owner = self.compiler.class(class);
        if owner.declaration.is_some_and(|one| one.modifiers.is_extern) {
            return self.refuse(&format!("{}.{}", owner.name, member.name), NOT_HAXE);
        }
        match self.storage(class, member) {
            Some(Storage::Cell(place, holds)) => {
                self.despite(receiver, Typed { expr: Expr::read(holds, place), ty })
            }
            Some(Storage::Slot(Variable { cell, holds })) => {
                let arguments =
                    vec![receiver.expr, Typed::class(class).expr, Expr::number(cell.into())];
                let yields = if holds == Type::Object { Type::Any } else { holds };
                Typed { expr: Expr { yields, ..self.operate("Lang.slot", arguments) }, ty }
            }
            None => self.refuse(&member.name, "this field cannot be read"),
        }
    }

    pub(super) fn member_type(&mut self, receiver: &Typed, found: Found<'a>) -> Ty {
        match found {
            Found::Declared(class, member) | Found::Promised(class, member) => {
                self.variable_type(receiver, class, member)
            }
            _ => Ty::Dynamic,
        }
    }

    /// Gives the value that the assignment has.
    pub(super) fn set(
        &mut self,
        receiver: Typed,
        found: Found<'a>,
        name: &str,
        value: Typed,
    ) -> Typed {
        match found {
            Found::Late | Found::Promised(..) => {
                let name_of_field = self.name(name);
                self.compiler.typed.reach.fields.insert(name_of_field);
                self.late(Access::Set, receiver, name, vec![value])
            }
            Found::Declared(
                class,
                member @ ast::Member { kind: MemberKind::Variable { write, .. }, .. },
            ) => match self.accessor(&receiver, class, member, write) {
                Some(setter) => self.call_named(receiver, setter, vec![value]),
                None => self.set_stored(receiver, class, member, value),
            },
            Found::Accessors([_, true], _) => {
                let mut before = Vec::new();
                let receiver = self.reusable(receiver, &mut before);
                let value = self.reusable(value, &mut before);
                let call = self.call_named(receiver, &format!("set_{name}"), vec![value.clone()]);
                self.discard(call, &mut before);
                value.after(before)
            }
            Found::Attribute(behavior, index) => {
                let (Variable { cell, holds }, ty) = self.compiler.attribute(behavior, index);
                self.store(Place::Attribute(cell), holds, value).seen_as(ty)
            }
            _ => self.refuse(name, "this cannot be assigned to"),
        }
    }

    pub(super) fn set_stored(
        &mut self,
        receiver: Typed,
        class: ClassId,
        member: &'a ast::Member,
        value: Typed,
    ) -> Typed {
        let ty = self.variable_type(&receiver, class, member);
        match member.is_stored().then(|| self.storage(class, member)).flatten() {
            Some(Storage::Cell(place, holds)) => {
                let stored = self.store(place, holds, value).seen_as(ty);
                self.despite(receiver, stored)
            }
            Some(Storage::Slot(Variable { cell, holds })) => {
                let (class, value) = (Typed::class(class).expr, self.held(value, holds));
                let arguments = vec![receiver.expr, class, Expr::number(cell.into()), value];
                Typed { expr: self.operate("Lang.setSlot", arguments), ty }
            }
            None => {
                let what = format!("{}.{}", self.compiler.class(class).name, member.name);
                self.refuse(&what, "this field cannot be written")
            }
        }
    }

    pub(super) fn store(&mut self, place: Place, holds: Type, value: Typed) -> Typed {
        let assignment = Statement::Assign(place, self.held(value, holds));
        Expr::read(holds, place).after(vec![assignment]).into()
    }
}

/// The receiver's type arguments, if they are those of this class and not of a subclass.
pub fn own_arguments(receiver: &Typed, class: ClassId) -> std::rc::Rc<[Ty]> {
    match &receiver.ty {
        Ty::Of(own, arguments) if *own == class => arguments.clone(),
        _ => Default::default(),
    }
}
