//! Blocks, and the expressions that begin with a keyword.

use std::mem;

use super::super::ast::{Case, Catch, Expr, ExprKind, Function, Parameter, Var};
use super::cursor::{Loop, Parser};
use super::lexer::{Gap, Kind};
use super::{Line, Parsed, actionscript, refuse};

type Rule<'a> = fn(&mut Parser<'a>) -> Parsed<ExprKind>;

/// A `case`, or with no patterns the `default`.
pub(super) struct Arm {
    pub line: Line,
    pub patterns: Vec<Expr>,
    pub guard: Option<Expr>,
    pub body: Vec<Expr>,
}

impl<'a> Parser<'a> {
    /// The rule for what starts here, if that is something which no operator may follow.
    pub fn construct(&self) -> Option<Rule<'a>> {
        Some(match self.spelling(0) {
            "{" => Self::block,
            "var" => Self::variables,
            "final" | "const" if self.sees_name(1) => Self::variables,
            "function" => Self::local_function,
            "if" => Self::conditional,
            "switch" => Self::switch,
            "for" => Self::for_loop,
            "while" => Self::while_loop,
            "do" => Self::do_loop,
            "try" => Self::attempt,
            "break" | "continue" | "return" | "throw" => Self::jump,
            "untyped" | "inline" => Self::marked,
            // In a condition of `#if`, `macro` is a name.
            "macro" if matches!(self.spelling(1), ")" | "&&" | "||") => return None,
            "static" | "macro" | "$" | "${" => Self::unsupported,
            _ => return None,
        })
    }

    pub fn closed(&mut self, rule: Rule<'a>) -> Parsed<Expr> {
        let line = self.line();
        let kind = rule(self)?;
        self.closed_at = self.at;
        Ok(kind.at(line))
    }

    /// An expression where a statement is likelier: `{}` is a block, and a ready block is whole.
    pub fn statement(&mut self) -> Parsed<Expr> {
        if let Kind::Ready(index) = *self.kind() {
            let line = self.line();
            self.skip(1);
            self.closed_at = self.at;
            return Ok(ExprKind::Ready(index).at(line));
        }
        match self.construct() {
            Some(rule) if !(self.sees("{") && self.sees_object()) => {
                self.nested(|parser| parser.closed(rule))
            }
            _ => self.expression(),
        }
    }

    /// Reads up to the end of a block or of a `case`.
    pub fn statements(&mut self) -> Parsed<Vec<Expr>> {
        let mut statements = Vec::new();
        while !self.sees_end() && !matches!(self.spelling(0), "}" | "case" | "default") {
            if self.eat(";") || self.skip_local_import()? {
                continue;
            }
            let is_for = self.sees("for");
            match self.statement()? {
                // What the start of a C-style loop declares outlives the loop.
                Expr { kind: ExprKind::Block(parts), .. } if is_for => statements.extend(parts),
                statement => statements.push(statement),
            }
            self.semicolon()?;
        }
        Ok(statements)
    }

    /// Haxe needs none after a `}`, and ActionScript none before one or at the end of a line.
    pub fn semicolon(&mut self) -> Parsed<()> {
        let before = &self.tokens[self.at.saturating_sub(1)].kind;
        if *before == Kind::Symbol("}") || self.sees("}") || self.ahead(0).gap == Gap::Line {
            self.eat(";");
            return Ok(());
        }
        self.expect(";")
    }

    fn block(&mut self) -> Parsed<ExprKind> {
        let line = self.line();
        self.skip(1);
        let statements = self.statements()?;
        self.close_brace(line)?;
        Ok(ExprKind::Block(statements))
    }

    fn variables(&mut self) -> Parsed<ExprKind> {
        let mut variables = Vec::new();
        while variables.is_empty() || self.sees(",") && !self.in_pattern {
            self.skip(1);
            let name = self.name()?;
            let (hint, value) = if self.in_pattern { (None, None) } else { self.initialised()? };
            variables.push(Var { name, hint, value });
        }
        Ok(ExprKind::Vars(variables))
    }

    fn local_function(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let name = if self.sees_name(0) { Some(self.name()?) } else { None };
        let function = self.function()?;
        if function.body.is_none() {
            return self.expected("the function's body");
        }
        Ok(ExprKind::Function(name, function.into()))
    }

    /// Reads on from a function's name.
    pub fn function(&mut self) -> Parsed<Function> {
        let (outer, own) = (self.erased_types.len(), self.type_parameters()?);
        self.erased_types.extend(own);
        let parameters = self.parameters()?;
        let result = self.annotation()?;
        let body = if self.sees(";") { None } else { Some(self.function_body()?) };
        self.erased_types.truncate(outer);
        Ok(Function { parameters, result, body })
    }

    fn function_body(&mut self) -> Parsed<Expr> {
        let outer = (mem::take(&mut self.innermost), mem::take(&mut self.in_pattern));
        let body = self.statement();
        (self.innermost, self.in_pattern) = outer;
        body
    }

    pub fn arrow_function(&mut self) -> Parsed<ExprKind> {
        let parameters = if self.sees("(") { self.parameters()? } else { vec![self.parameter()?] };
        self.expect("->")?;
        let (line, result) = (self.line(), self.function_body()?);
        let body = Some(ExprKind::Return(Some(result.into())).at(line));
        let function = Function { parameters, result: None, body };
        self.closed_at = self.at;
        Ok(ExprKind::Function(None, function.into()))
    }

    pub fn parameters(&mut self) -> Parsed<Vec<Parameter>> {
        self.expect("(")?;
        self.nested(|parser| parser.list(")", Self::parameter))
    }

    fn parameter(&mut self) -> Parsed<Parameter> {
        self.metadata()?;
        let (optional, rest) = (self.eat("?"), self.eat("..."));
        let (name, hint) = (self.name()?, self.annotation()?);
        let default = if self.eat("=") { Some(self.expression()?) } else { None };
        Ok(Parameter { name, optional, rest, hint, default })
    }

    /// Takes a keyword that goes on with a statement, and any semicolon before it.
    fn eat_sequel(&mut self, keyword: &str) -> bool {
        if self.sees(";") && self.spelling(1) == keyword {
            self.skip(1);
        }
        self.eat(keyword)
    }

    fn conditional(&mut self) -> Parsed<ExprKind> {
        let mut branches = Vec::new();
        while self.eat("if") {
            branches.push((self.condition()?, self.statement()?));
            if !self.eat_sequel("else") {
                return Ok(ExprKind::If(branches, None));
            }
        }
        Ok(ExprKind::If(branches, Some(self.statement()?.into())))
    }

    fn switch(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let subject = self.boxed()?;
        let (line, before) = (self.line(), self.innermost);
        self.expect("{")?;
        let mut arms = Vec::new();
        while matches!(self.spelling(0), "case" | "default") {
            let mut arm = self.label()?;
            arm.body = self.statements()?;
            arms.push(arm);
        }
        self.close_brace(line)?;
        // In Haxe, `break` leaves a loop and not a `switch`.
        let breaks = self.innermost.breaks - before.breaks;
        if breaks > 0 && (self.is_actionscript || !before.is_open) {
            self.innermost.breaks = before.breaks;
            let continues = self.innermost.continues > before.continues;
            return Ok(actionscript::switch(*subject, arms, breaks, continues));
        }
        haxe_switch(subject, arms)
    }

    /// Reads through the colon of a `case` or `default`.
    fn label(&mut self) -> Parsed<Arm> {
        let mut arm = Arm { line: self.line(), patterns: vec![], guard: None, body: vec![] };
        if !self.eat("default") {
            let outer = mem::replace(&mut self.in_pattern, true);
            while self.eat(if arm.patterns.is_empty() { "case" } else { "," }) {
                arm.patterns.push(self.expression()?);
            }
            self.in_pattern = outer;
            if self.eat("if") {
                arm.guard = Some(self.condition()?);
            }
        }
        self.expect(":")?;
        Ok(arm)
    }

    /// The body of a loop, and whether it has a `continue`.
    pub fn loop_body(&mut self) -> Parsed<(Box<Expr>, bool)> {
        let outer = mem::replace(&mut self.innermost, Loop { is_open: true, ..Loop::default() });
        let body = if self.sees(";") {
            ExprKind::Block(vec![]).at(self.line())
        } else {
            self.statement()?
        };
        Ok((body.into(), mem::replace(&mut self.innermost, outer).continues > 0))
    }

    fn for_loop(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        if !self.sees("(") || !matches!(self.spelling(2), "in" | "=>") {
            return self.actionscript_for();
        }
        self.skip(1);
        let (mut key, mut value) = (None, self.name()?);
        if self.eat("=>") {
            key = Some(mem::replace(&mut value, self.name()?));
        }
        self.for_in(key, value)
    }

    /// Reads on from the names of a loop over a collection.
    pub fn for_in(&mut self, key: Option<String>, value: String) -> Parsed<ExprKind> {
        self.expect("in")?;
        let over = self.enclosed(")")?.into();
        Ok(ExprKind::For { key, value, over, body: self.loop_body()?.0 })
    }

    fn while_loop(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        Ok(ExprKind::While(self.condition()?.into(), self.loop_body()?.0))
    }

    fn do_loop(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let (body, _) = self.loop_body()?;
        if !self.eat_sequel("while") {
            return self.expected("`while`");
        }
        Ok(ExprKind::DoWhile(body, self.condition()?.into()))
    }

    fn attempt(&mut self) -> Parsed<ExprKind> {
        self.skip(1);
        let (body, mut catches) = (self.statement()?.into(), Vec::new());
        while self.eat_sequel("catch") {
            self.expect("(")?;
            let (line, name, hint) = (self.line(), self.name()?, self.annotation()?);
            self.expect(")")?;
            catches.push(Catch { line, name, hint, body: self.statement()? });
        }
        if self.sees("finally") && self.spelling(1) == "{" {
            return refuse(self.line(), "ActionScript's `finally` is unsupported");
        }
        Ok(ExprKind::Try(body, catches))
    }

    fn sees_end_of_value(&self) -> bool {
        self.sees_end()
            || matches!(
                self.spelling(0),
                ";" | "," | "}" | ")" | "]" | "else" | "case" | "default" | "catch"
            )
    }

    fn jump(&mut self) -> Parsed<ExprKind> {
        let keyword = self.spelling(0);
        self.skip(1);
        Ok(match keyword {
            "break" => {
                self.innermost.breaks += 1;
                ExprKind::Break
            }
            "continue" => {
                self.innermost.continues += 1;
                ExprKind::Continue
            }
            "throw" => ExprKind::Throw(self.boxed()?),
            _ if self.sees_end_of_value() => ExprKind::Return(None),
            _ => ExprKind::Return(Some(self.boxed()?)),
        })
    }

    fn marked(&mut self) -> Parsed<ExprKind> {
        let is_untyped = self.sees("untyped");
        self.skip(1);
        let value = self.statement()?;
        Ok(if is_untyped { ExprKind::Untyped(value.into()) } else { value.kind })
    }

    /// Passes over what katagami does not run, so that only its use is refused.
    fn unsupported(&mut self) -> Parsed<ExprKind> {
        let what = match (self.spelling(0), self.spelling(1)) {
            ("static", "var" | "final") => "a static local variable",
            ("static", _) => return self.expected("a statement"),
            _ => "a macro",
        };
        if self.spelling(1) == ":" {
            self.skip(2);
            self.hint()?;
            return Ok(ExprKind::Unsupported(what));
        }
        let mut open = 0_usize;
        while !self.sees_end() && (open > 0 || self.sees(",") || !self.sees_end_of_value()) {
            match self.spelling(0) {
                ":" if open == 0 && self.in_pattern => break,
                "(" | "[" | "{" | "${" => open += 1,
                ")" | "]" | "}" => open -= 1,
                _ => {}
            }
            self.skip(1);
        }
        Ok(ExprKind::Unsupported(what))
    }
}

fn haxe_switch(subject: Box<Expr>, arms: Vec<Arm>) -> Parsed<ExprKind> {
    let (mut cases, mut default) = (Vec::new(), None);
    for Arm { line, patterns, guard, body } in arms {
        let body = ExprKind::Block(body).at(line);
        if !patterns.is_empty() {
            cases.push(Case { line, patterns, guard, body });
        } else if default.replace(Box::new(body)).is_some() {
            return refuse(line, "this `switch` already has a `default`");
        }
    }
    Ok(ExprKind::Switch { subject, cases, default })
}
