//! Types as they are written.

use super::super::ast::{Access, Member, MemberKind, Metadata, Modifiers, TypeHint, TypePath};
use super::cursor::Parser;
use super::lexer::Kind;
use super::{Line, Parsed};

fn dynamic() -> TypeHint {
    TypeHint::Path(TypePath { name: "Dynamic".into(), arguments: Vec::new() })
}

impl Parser<'_> {
    /// The type after a colon, if there is one.
    pub fn annotation(&mut self) -> Parsed<Option<TypeHint>> {
        if self.eat(":") { self.hint().map(Some) } else { Ok(None) }
    }

    pub fn hint(&mut self) -> Parsed<TypeHint> {
        self.nested(|parser| {
            if parser.sees("(") && parser.sees_arrow_function() {
                parser.skip(1);
                let parameters = parser.list(")", Self::parameter_hint)?;
                parser.expect("->")?;
                return parser.function_hint(parameters);
            }
            let first = parser.simple_hint()?;
            if parser.eat("->") {
                return parser.function_hint(vec![first]);
            } else if !parser.sees("&") {
                return Ok(first);
            }
            let mut parts = vec![first];
            while parser.eat("&") {
                parts.push(parser.simple_hint()?);
            }
            Ok(TypeHint::Object(parts, Vec::new()))
        })
    }

    /// Reads on from the first arrow of a function's type.
    fn function_hint(&mut self, mut parameters: Vec<TypeHint>) -> Parsed<TypeHint> {
        let mut result = self.simple_hint()?;
        while self.eat("->") {
            parameters.push(result);
            result = self.simple_hint()?;
        }
        if matches!(&parameters[..], [TypeHint::Path(only)] if only.name == "Void") {
            parameters.clear();
        }
        Ok(TypeHint::Function(parameters, result.into()))
    }

    fn parameter_hint(&mut self) -> Parsed<TypeHint> {
        let is_optional = self.eat("?");
        self.eat("...");
        if self.spelling(1) == ":" {
            self.skip(2);
        }
        let hint = self.hint()?;
        Ok(if is_optional { TypeHint::Optional(hint.into()) } else { hint })
    }

    fn simple_hint(&mut self) -> Parsed<TypeHint> {
        let line = self.line();
        if self.eat("?") {
            Ok(TypeHint::Optional(self.nested(Self::simple_hint)?.into()))
        } else if self.eat("(") {
            // Haxe 3 lists the constraints of a type parameter so.
            let mut parts = self.list(")", Self::parameter_hint)?;
            Ok(if parts.len() == 1 { parts.remove(0) } else { TypeHint::Object(parts, Vec::new()) })
        } else if self.eat("{") {
            self.object_hint(line)
        } else if self.eat("*") {
            self.is_actionscript = true;
            Ok(dynamic())
        } else {
            self.type_path().map(TypeHint::Path)
        }
    }

    fn object_hint(&mut self, line: Line) -> Parsed<TypeHint> {
        let mut bases = Vec::new();
        while self.eat(">") {
            bases.push(TypeHint::Path(self.type_path()?));
            self.eat(",");
        }
        if self.sees("?") || self.spelling(1) == ":" {
            return Ok(TypeHint::Object(bases, self.list("}", Self::short_field)?));
        }
        let members = self.nested(Self::members)?;
        self.close_brace(line)?;
        Ok(TypeHint::Object(bases, members))
    }

    /// `name: Type`
    fn short_field(&mut self) -> Parsed<Member> {
        let line = self.line();
        let (metadata, name) = (self.optional_mark().into_iter().collect(), self.word()?);
        self.expect(":")?;
        let (hint, read, write) = (Some(self.hint()?), Access::Direct, Access::Direct);
        let kind = MemberKind::Variable { hint, value: None, read, write };
        Ok(Member { line, name, metadata, modifiers: Modifiers::default(), kind })
    }

    pub fn optional_mark(&mut self) -> Option<Metadata> {
        self.eat("?").then(|| Metadata { name: ":optional".into(), arguments: Vec::new() })
    }

    pub fn type_path(&mut self) -> Parsed<TypePath> {
        if !self.sees_name(0) {
            return self.expected("a type");
        }
        let mut name = self.dotted()?;
        let is_vector = name == "Vector" && self.spelling(1) == "<" && self.eat(".");
        let haxe_name = match name.as_str() {
            "int" | "uint" => Some("Int"),
            "void" => Some("Void"),
            _ => is_vector.then_some("Array"),
        };
        if let Some(haxe_name) = haxe_name {
            (name, self.is_actionscript) = (haxe_name.into(), true);
        }
        if self.erased_types.contains(&name) {
            name = "Dynamic".into();
        }
        let arguments = if self.eat("<") { self.list(">", Self::type_argument)? } else { vec![] };
        Ok(TypePath { name, arguments })
    }

    fn type_argument(&mut self) -> Parsed<TypeHint> {
        if !matches!(self.kind(), Kind::Whole(_) | Kind::Float(_) | Kind::Text(_)) {
            return self.hint();
        }
        // A constant, which only a macro would read.
        self.skip(1);
        Ok(dynamic())
    }

    /// The names in `<T, U: Constraint>`, if that is here.
    pub fn type_parameters(&mut self) -> Parsed<Vec<String>> {
        if !self.eat("<") {
            return Ok(Vec::new());
        }
        self.list(">", |parser| {
            parser.metadata()?;
            let name = parser.name()?;
            parser.annotation()?;
            if parser.eat("=") {
                parser.hint()?;
            }
            Ok(name)
        })
    }
}
