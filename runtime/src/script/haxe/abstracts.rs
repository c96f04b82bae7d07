//! Abstract types with methods. A value of one is the underlying value, so only its static type
//! leads to those methods, its operators and its conversions.

use super::Ty;
use super::ast::{self, DeclarationKind, ExprKind, MemberKind, Metadata};
use super::classes::Found;
use super::sources::Provenance;
use super::types::Typed;
use crate::script::blocks::Lowerer;
use crate::script::classes::ClassId;

impl<'a> Lowerer<'a, '_> {
    pub(super) fn abstract_in(&self, ty: &Ty) -> Option<ClassId> {
        let &Ty::Of(class, _) = ty else { return None };
        self.compiler.class(class).is_abstract().then_some(class)
    }

    /// What `this` is in a class's methods.
    pub(super) fn type_of_this(&mut self, class: ClassId) -> Ty {
        match self.compiler.class(class).declaration.map(|one| &one.kind) {
            Some(DeclarationKind::Abstract { underlying, .. }) => {
                self.compiler.type_in(class, underlying.as_ref(), &[])
            }
            _ => Ty::of(class),
        }
    }

    /// The method that a value of unknown type may mean, if one abstract type of the game alone has it.
    pub(super) fn abstract_method(
        &mut self,
        receiver: &Typed,
        name: &str,
    ) -> Option<(ClassId, Found<'a>)> {
        let is_unknown = receiver.ty == Ty::Dynamic && !self.code.is_library;
        let index = self.compiler.index();
        let owners = index.members.get(name).filter(|_| is_unknown)?.iter().map(|it| it.0);
        let mut abstracts = owners.filter(|&(unit, one)| {
            matches!(one.kind, DeclarationKind::Abstract { .. })
                && index.units[unit].provenance != Provenance::Library
        });
        let only = abstracts.next().filter(|_| abstracts.next().is_none())?;
        let class = self.compiler.declared_class(only);
        let member = self.compiler.class(class).declared(name)?;
        (!member.modifiers.is_static && matches!(member.kind, MemberKind::Method(_)))
            .then_some((class, Found::Declared(class, member)))
    }

    /// Calls the first method of an abstract type that is so marked, and that takes the operands
    /// and gives the result.
    fn marked_call(
        &mut self,
        owner: &Ty,
        is_mark: impl Fn(&Metadata) -> bool,
        operands: &[&Typed],
        result: &Ty,
    ) -> Option<Typed> {
        let class = self.abstract_in(owner)?;
        self.compiler.class(class).members.iter().find_map(|member| {
            let MemberKind::Method(ast::Function { body: Some(_), .. }) = member.kind else {
                return None;
            };
            member.metadata.iter().find(|one| is_mark(one))?;
            let (found, statics) = (Found::Declared(class, member), Typed::class(class));
            let (receiver, arguments) = match operands {
                _ if member.modifiers.is_static => (&statics, operands),
                [first, rest @ ..] if self.abstract_in(&first.ty) == Some(class) => (*first, rest),
                _ => return None,
            };
            let (wanted, gives) =
                (self.parameter_types(receiver, found), self.result_type(receiver, found));
            let fits = wanted.len() == arguments.len()
                && arguments
                    .iter()
                    .zip(&wanted)
                    .all(|(one, wanted)| self.may_be(one, wanted) || self.is_taken_by(one, wanted))
                && (*result == Ty::Dynamic || gives == *result);
            let arguments = fits.then(|| arguments.iter().map(|&one| one.clone()).collect())?;
            Some(self.call(receiver.clone(), found, &member.name, arguments))
        })
    }

    /// Whether `wanted` is an abstract type that is declared to be `from` the value's type.
    fn is_taken_by(&mut self, value: &Typed, wanted: &Ty) -> bool {
        let Some(class) = self.abstract_in(wanted) else { return false };
        let kind = self.compiler.class(class).declaration.map(|one| &one.kind);
        let Some(DeclarationKind::Abstract { from, .. }) = kind else { return false };
        from.iter().any(|hint| {
            let source = self.compiler.type_in(class, Some(hint), &[]);
            self.may_be(value, &source) && (&value.ty, &source) != (&Ty::Float, &Ty::Int)
        })
    }

    /// An operator that `@:op` defines, where `is_form` knows it by how that writes it.
    pub(super) fn overloaded(
        &mut self,
        operands: &[&Typed],
        is_form: impl Fn(&ExprKind) -> bool,
    ) -> Option<Typed> {
        let is_mark = |mark: &Metadata| {
            mark.name == ":op" && mark.arguments.first().is_some_and(|form| is_form(&form.kind))
        };
        let mut with = |operands: &[&Typed]| {
            operands
                .iter()
                .find_map(|one| self.marked_call(&one.ty, is_mark, operands, &Ty::Dynamic))
        };
        // Code that Haxe accepts can fit only the other way round if it is `@:commutative`.
        with(operands).or_else(|| if let &[a, b] = operands { with(&[b, a]) } else { None })
    }

    /// `holder[index]`, or with a third operand an assignment to that.
    pub(super) fn overloaded_item(&mut self, operands: &[&Typed]) -> Option<Typed> {
        let is_mark = |mark: &Metadata| {
            let form = mark.arguments.first().map(|form| &form.kind);
            mark.name == ":arrayAccess"
                || mark.name == ":op" && matches!(form, Some(ExprKind::Array(_)))
        };
        self.marked_call(&operands[0].ty, is_mark, operands, &Ty::Dynamic)
    }

    /// Applies a `@:from` or a `@:to`, if one leads from the value's type to the wanted one.
    pub(super) fn implicitly_cast(&mut self, value: Typed, wanted: &Ty) -> Typed {
        let is_known = value.ty != Ty::Dynamic && *wanted != Ty::Dynamic;
        if !is_known || self.abstract_in(&value.ty) == self.abstract_in(wanted) {
            return value;
        }
        (self.marked_call(wanted, |mark| mark.name == ":from", &[&value], &Ty::Dynamic))
            .or_else(|| self.marked_call(&value.ty, |mark| mark.name == ":to", &[&value], wanted))
            .unwrap_or(value)
    }
}
