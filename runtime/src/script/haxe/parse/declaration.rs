//! Modules, types and their members.

use super::super::ast::{
    Access, Constructor, Declaration, DeclarationKind, ExprKind, Import, ImportKind, Member,
    MemberKind, Metadata, Modifiers, Module,
};
use super::cursor::Parser;
use super::lexer::{Gap, Kind};
use super::{Parsed, refuse};

impl Parser<'_> {
    pub fn module(&mut self) -> Parsed<Module> {
        let mut module = Module::default();
        // ActionScript puts braces round what is in a package.
        let mut open_package = None;
        while !self.sees_end() {
            match self.spelling(0) {
                ";" => self.skip(1),
                "}" if open_package.take().is_some() => self.skip(1),
                "package" => {
                    self.skip(1);
                    if !matches!(self.spelling(0), ";" | "{") {
                        module.package = self.dotted()?;
                    }
                    open_package = Some(self.line()).filter(|_| self.eat("{"));
                    self.is_actionscript |= open_package.is_some();
                }
                "import" | "using" => module.imports.push(self.import()?),
                _ => self.definition(&mut module)?,
            }
        }
        open_package.map_or(Ok(()), |line| self.close_brace(line))?;
        Ok(module)
    }

    pub fn import(&mut self) -> Parsed<Import> {
        let is_using = self.sees("using");
        self.skip(1);
        let path = self.dotted()?;
        let kind = if is_using {
            ImportKind::Using
        } else if self.eat(".") {
            self.expect("*")?;
            ImportKind::Wildcard
        } else if self.eat("as") || self.eat("in") {
            ImportKind::Alias(self.name()?)
        } else {
            ImportKind::Plain
        };
        self.semicolon()?;
        Ok(Import { path, kind })
    }

    pub fn metadata(&mut self) -> Parsed<Vec<Metadata>> {
        let mut all = Vec::new();
        while let Kind::Metadata(name) = *self.kind() {
            self.skip(1);
            let has_arguments = self.ahead(0).gap == Gap::None && self.eat("(");
            // Haxe interpolates nothing here, and hxcpp's `${haxelib:name}` is no expression.
            if has_arguments && name == ":buildXml" {
                while !matches!(self.kind(), Kind::Symbol(")") | Kind::End) {
                    self.skip(1);
                }
            }
            let arguments = if has_arguments { self.list(")", Self::expression)? } else { vec![] };
            all.push(Metadata { name: name.into(), arguments });
        }
        Ok(all)
    }

    /// All that comes before the keyword of a type or a member.
    fn prelude(&mut self) -> Parsed<(Vec<Metadata>, Modifiers)> {
        let (mut metadata, mut modifiers) = (Vec::new(), Modifiers::default());
        loop {
            metadata.extend(self.metadata()?);
            if self.eat("[") {
                // ActionScript's metadata.
                self.enclosed("]")?;
                continue;
            }
            match (self.spelling(0), self.spelling(1)) {
                ("static", _) => modifiers.is_static = true,
                ("inline", _) => modifiers.is_inline = true,
                ("override", _) => modifiers.is_override = true,
                ("dynamic", _) => modifiers.is_dynamic = true,
                ("macro", _) => modifiers.is_macro = true,
                ("extern", _) => modifiers.is_extern = true,
                // Before a name, `final` stands for `var`.
                ("final", next) if next == "inline" || !self.sees_name(1) && next != "?" => {
                    modifiers.is_final = true;
                }
                ("abstract", "class" | "function" | "public" | "private") => {
                    modifiers.is_abstract = true
                }
                ("public" | "private" | "protected" | "internal" | "virtual" | "overload", _) => {}
                _ => return Ok((metadata, modifiers)),
            }
            self.skip(1);
        }
    }

    fn definition(&mut self, module: &mut Module) -> Parsed<()> {
        let (metadata, mut modifiers) = self.prelude()?;
        if matches!(self.spelling(0), "var" | "final" | "function") {
            modifiers.is_static = true;
            return self.member(metadata, modifiers, &mut module.members);
        }
        let is_enum = self.spelling(1) == "abstract" && self.eat("enum")
            || metadata.iter().any(|metadata| metadata.name == ":enum");
        let (line, keyword) = (self.line(), self.spelling(0));
        if !matches!(keyword, "class" | "interface" | "enum" | "abstract" | "typedef") {
            return self.expected("an import or a type");
        }
        self.skip(1);
        let (name, type_parameters) = (self.name()?, self.type_parameters()?);
        let kind = match keyword {
            "enum" => DeclarationKind::Enum(self.braced(Self::constructors)?),
            "abstract" => self.abstract_type(is_enum)?,
            "typedef" => {
                self.expect("=")?;
                DeclarationKind::Typedef(self.hint()?)
            }
            _ => self.class(&name, keyword == "interface")?,
        };
        let declaration = Declaration { line, name, metadata, modifiers, type_parameters, kind };
        module.declarations.push(declaration);
        Ok(())
    }

    fn braced<T>(&mut self, rule: fn(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let line = self.line();
        self.expect("{")?;
        let inside = rule(self)?;
        self.close_brace(line)?;
        Ok(inside)
    }

    fn class(&mut self, name: &str, is_interface: bool) -> Parsed<DeclarationKind> {
        let (mut extends, mut implements) = (Vec::new(), Vec::new());
        loop {
            // Haxe 2 and ActionScript have commas here.
            let has_comma = self.eat(",");
            if self.eat("extends") {
                extends.push(self.type_path()?);
            } else if self.eat("implements") || has_comma {
                implements.push(self.type_path()?);
            } else {
                break;
            }
        }
        if !is_interface && extends.len() > 1 {
            return refuse(self.line(), "a class extends only one class");
        }
        let mut members = self.braced(Self::members)?;
        if is_interface {
            extends.append(&mut implements);
            return Ok(DeclarationKind::Interface { extends, members });
        }
        if self.is_actionscript
            && let Some(constructor) = members.iter_mut().find(|member| member.name == name)
        {
            constructor.name = "new".into();
        }
        Ok(DeclarationKind::Class { extends: extends.pop(), implements, members })
    }

    fn abstract_type(&mut self, is_enum: bool) -> Parsed<DeclarationKind> {
        let mut underlying = None;
        if self.eat("(") {
            underlying = Some(self.hint()?);
            self.expect(")")?;
        }
        let mut from = Vec::new();
        loop {
            if self.eat("from") {
                from.push(self.hint()?);
            } else if self.eat("to") {
                self.hint()?;
            } else {
                break;
            }
        }
        Ok(DeclarationKind::Abstract {
            underlying,
            from,
            is_enum,
            members: self.braced(Self::members)?,
        })
    }

    fn constructors(&mut self) -> Parsed<Vec<Constructor>> {
        let mut constructors = Vec::new();
        while !self.sees_end() && !self.sees("}") {
            self.metadata()?;
            let name = self.name()?;
            self.type_parameters()?;
            let parameters = if self.sees("(") { self.parameters()? } else { Vec::new() };
            self.annotation()?;
            self.semicolon()?;
            constructors.push(Constructor { name, parameters });
        }
        Ok(constructors)
    }

    /// Reads up to the end of a class.
    pub fn members(&mut self) -> Parsed<Vec<Member>> {
        let mut members = Vec::new();
        while !self.sees_end() && !self.sees("}") {
            if !self.eat(";") && !self.skip_local_import()? {
                let (metadata, modifiers) = self.prelude()?;
                self.member(metadata, modifiers, &mut members)?;
            }
        }
        Ok(members)
    }

    /// Reads on from a member's prelude. One `var` of ActionScript's may declare several.
    fn member(
        &mut self,
        mut metadata: Vec<Metadata>,
        mut modifiers: Modifiers,
        members: &mut Vec<Member>,
    ) -> Parsed<()> {
        let is_method = self.sees("function");
        modifiers.is_final |= matches!(self.spelling(0), "final" | "const");
        if !matches!(self.spelling(0), "function" | "var" | "final" | "const") {
            return self.expected("`var` or `function`");
        }
        self.skip(1);
        loop {
            metadata.extend(self.optional_mark());
            let (line, name) = (self.line(), self.word()?);
            let kind = if is_method { self.method(&name)? } else { self.variable(&name)? };
            let metadata = std::mem::take(&mut metadata);
            add(members, Member { line, name, metadata, modifiers, kind });
            if is_method || !self.eat(",") {
                return self.semicolon();
            }
        }
    }

    fn method(&mut self, name: &str) -> Parsed<MemberKind> {
        if matches!(name, "get" | "set") && self.sees_name(0) {
            return refuse(self.line(), format!("ActionScript's `function {name}` is unsupported"));
        }
        self.function().map(MemberKind::Method)
    }

    fn variable(&mut self, name: &str) -> Parsed<MemberKind> {
        let (mut read, mut write) = (Access::Direct, Access::Direct);
        if self.eat("(") {
            read = self.access("get", name, ",")?;
            write = self.access("set", name, ")")?;
        }
        let (hint, value) = self.initialised()?;
        Ok(MemberKind::Variable { hint, value, read, write })
    }

    fn access(&mut self, verb: &str, property: &str, closer: &str) -> Parsed<Access> {
        let word = self.word()?;
        self.expect(closer)?;
        Ok(match word.as_str() {
            "default" | "null" => Access::Direct,
            "never" => Access::Never,
            "get" | "set" | "dynamic" => Access::Method(format!("{verb}_{property}")),
            _ => Access::Method(word),
        })
    }
}

/// Two kinds of static function are variables in all but spelling: one that can be replaced, and
/// `__init__`, which runs before the class's other statics get their values.
fn add(members: &mut Vec<Member>, member: Member) {
    let (line, is_init) = (member.line, member.name == "__init__");
    match member.kind {
        MemberKind::Method(function)
            if member.modifiers.is_static && (is_init || member.modifiers.is_dynamic) =>
        {
            let function = ExprKind::Function(None, function.into()).at(line);
            let value = if is_init {
                ExprKind::Call(function.into(), Vec::new()).at(line)
            } else {
                function
            };
            let (read, write) = (Access::Direct, Access::Direct);
            let kind = MemberKind::Variable { hint: None, value: Some(value), read, write };
            let is_first = is_init && members.first().is_none_or(|first| first.name != "__init__");
            members.insert(if is_first { 0 } else { members.len() }, Member { kind, ..member });
        }
        _ => members.push(member),
    }
}
