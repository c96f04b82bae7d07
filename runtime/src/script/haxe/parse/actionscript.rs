//! ActionScript's statements, rewritten as Haxe's.

use std::mem;

use super::super::ast::{BinaryOp, Expr, ExprKind, TypeHint, UnaryOp, Var};
use super::cursor::Parser;
use super::statement::Arm;
use super::{Line, Parsed};

// No code can spell these locals.
const SUBJECT: &str = "the subject";
const REPEATED: &str = "the loop has run";

fn name(name: &str, line: Line) -> Box<Expr> {
    ExprKind::Name(name.into()).at(line).into()
}

fn declare(name: &str, value: Expr) -> Expr {
    let (line, name) = (value.line, name.into());
    ExprKind::Vars(vec![Var { name, hint: None, value: Some(value) }]).at(line)
}

impl Parser<'_> {
    /// An import inside a function needs no effect: the engine's types are known without one.
    pub fn skip_local_import(&mut self) -> Parsed<bool> {
        let seen = self.sees("import");
        if seen {
            self.is_actionscript = true;
            self.import()?;
        }
        Ok(seen)
    }

    /// A variable's type and first value. ActionScript's `int` starts at 0, and drops a fraction.
    pub fn initialised(&mut self) -> Parsed<(Option<TypeHint>, Option<Expr>)> {
        let line = self.line();
        let is_int = self.sees(":") && matches!(self.spelling(1), "int" | "uint");
        let hint = self.annotation()?;
        let value = if self.eat("=") { Some(self.expression()?) } else { None };
        Ok((hint, if is_int { Some(truncated(value, line)) } else { value }))
    }

    /// Reads on from a `for` that is not Haxe's.
    pub fn actionscript_for(&mut self) -> Parsed<ExprKind> {
        self.is_actionscript = true;
        let is_each = self.eat("each");
        self.expect("(")?;
        let is_over_keys = self.sees("var")
            && (self.spelling(2) == "in" || self.spelling(2) == ":" && self.spelling(4) == "in");
        if !is_each && !is_over_keys {
            return self.counting_loop();
        }
        self.eat("var");
        let name = self.name()?;
        self.annotation()?;
        if is_each { self.for_in(None, name) } else { self.for_in(Some(name), "_".into()) }
    }

    /// `for (start; condition; step)`, as a block of the start and a `while`.
    fn counting_loop(&mut self) -> Parsed<ExprKind> {
        let line = self.line();
        let mut statements = self.list(";", Self::expression)?;
        let condition =
            if self.eat(";") { ExprKind::Bool(true).at(line) } else { self.enclosed(";")? };
        let step = self.list(")", Self::expression)?;
        let (body, continues) = self.loop_body()?;
        statements.extend(repeat(condition, *body, step, continues));
        Ok(ExprKind::Block(statements))
    }
}

fn truncated(value: Option<Expr>, line: Line) -> Expr {
    match value {
        None => ExprKind::Int(0).at(line),
        Some(value @ Expr { kind: ExprKind::Int(_), .. }) => value,
        Some(value) => {
            let truncate = ExprKind::Field(name("Std", line), "int".into()).at(line);
            ExprKind::Call(truncate.into(), vec![value]).at(line)
        }
    }
}

fn repeat(condition: Expr, body: Expr, step: Vec<Expr>, continues: bool) -> Vec<Expr> {
    let line = condition.line;
    let block = |statements| ExprKind::Block(statements).at(line);
    let flag = |value| ExprKind::Bool(value).at(line);
    if !continues {
        let pass = block(vec![body, block(step)]);
        return vec![ExprKind::While(condition.into(), pass.into()).at(line)];
    }
    // `continue` must not miss the step, so each pass but the first begins with it.
    let when = |condition, then| ExprKind::If(vec![(condition, then)], None).at(line);
    let pass = block(vec![
        when(*name(REPEATED, line), block(step)),
        ExprKind::Assign { target: name(REPEATED, line), op: None, value: flag(true).into() }
            .at(line),
        when(ExprKind::Unary(UnaryOp::Not, condition.into()).at(line), ExprKind::Break.at(line)),
        body,
    ]);
    vec![declare(REPEATED, flag(false)), ExprKind::While(flag(true).into(), pass.into()).at(line)]
}

/// Whether the statements end with a jump. If that is a `break`, it is removed and counted off.
fn ends_with_jump(statements: &mut Vec<Expr>, breaks: &mut usize) -> bool {
    match statements.last_mut().map(|last| &mut last.kind) {
        Some(ExprKind::Break) => {
            statements.pop();
            *breaks = breaks.saturating_sub(1);
            true
        }
        Some(ExprKind::Block(inner)) => ends_with_jump(inner, breaks),
        last => matches!(last, Some(ExprKind::Return(_) | ExprKind::Throw(_) | ExprKind::Continue)),
    }
}

/// A `switch` whose labels are values, whose empty cases run on, and which `break` leaves.
pub(super) fn switch(
    subject: Expr,
    arms: Vec<Arm>,
    mut breaks: usize,
    continues: bool,
) -> ExprKind {
    let (line, count) = (subject.line, arms.len());
    let (mut branches, mut otherwise) = (Vec::new(), None);
    let (mut tests, mut is_default) = (Vec::new(), false);
    for (index, Arm { line, patterns, guard, mut body }) in arms.into_iter().enumerate() {
        if guard.is_some() {
            return ExprKind::Unsupported("a `break` outside a loop");
        }
        is_default |= patterns.is_empty();
        tests.extend(patterns.into_iter().map(|label| {
            let test = ExprKind::Binary(name(SUBJECT, line), vec![(BinaryOp::Equal, label)]);
            (BinaryOp::Or, test.at(line))
        }));
        if body.is_empty() {
            continue;
        } else if !ends_with_jump(&mut body, &mut breaks) && index + 1 < count {
            return ExprKind::Unsupported("a `case` that runs on into the next");
        }
        let (body, tests) = (ExprKind::Block(body).at(line), mem::take(&mut tests));
        if mem::take(&mut is_default) {
            otherwise = Some(body.into());
        } else {
            let any = ExprKind::Binary(ExprKind::Bool(false).at(line).into(), tests);
            branches.push((any.at(line), body));
        }
    }
    // Empty cases at the end do nothing, where `default` would do something.
    let any = ExprKind::Binary(ExprKind::Bool(false).at(line).into(), tests);
    branches.push((any.at(line), ExprKind::Block(Vec::new()).at(line)));
    let ladder = ExprKind::If(branches, otherwise).at(line);
    let block = ExprKind::Block(vec![declare(SUBJECT, subject), ladder]);
    match (breaks, continues) {
        (0, _) => block,
        (_, false) => {
            ExprKind::DoWhile(block.at(line).into(), ExprKind::Bool(false).at(line).into())
        }
        (_, true) => ExprKind::Unsupported("a `switch` with both `continue` and an early `break`"),
    }
}
