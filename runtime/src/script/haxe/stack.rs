//! Code among blocks. A stack with code in it is parsed as one text, in which each ordinary block
//! is a single token, since a brace or a variable may span several blocks.

use std::borrow::Cow;

use super::parse::{self, Defines, Parsed, Piece, SyntaxError};
use super::statement::Sink;
use super::types::Typed;
use crate::project::{Block, CodeBlockKind};
use crate::script::blocks::{Lowerer, literal};
use crate::script::syntax::{Expr, Statement};
use crate::script::{Term, Type, Value};

/// A line of code among blocks is the block's line in its file, above this many bits that count
/// the lines within the block.
pub const LINE_BITS: u32 = 10;
/// After this many, what is left of a stack is given up.
const MOST_SYNTAX_ERRORS: usize = 8;

/// What a token of the text stands for.
#[derive(Clone)]
pub enum Ready<'a> {
    Block(&'a Block),
    Slot(&'a Block, i32, Type),
    Body(&'a Block),
    /// A block whose code cannot be read.
    Fault(&'a Block, String),
}

/// Each with the block that it comes from.
pub type Pieces<'a> = Vec<(Part<'a>, &'a Block)>;

pub enum Part<'a> {
    Text(Cow<'a, str>),
    Ready(usize),
}

fn line_of(block: &Block) -> u32 {
    block.line.min((u32::MAX >> LINE_BITS) - 1) << LINE_BITS
}

impl<'a> Lowerer<'a, '_> {
    fn is_code(&self, block: &Block) -> bool {
        let template = self.compiler.model.code_blocks.get(&*block.tag);
        match self.row(block) {
            Some(row) => matches!(row, Term::Form([Term::Word("code"), ..])),
            None => template.is_some(),
        }
    }

    /// Stencyl puts no braces around these bodies.
    fn is_transparent(&self, block: &Block) -> bool {
        &*block.tag == "do-on-platform" || matches!(self.row(block), Some(Term::Word("body")))
    }

    pub(in crate::script) fn holds_code(&self, wrapper: &Block) -> bool {
        let holds = |it| self.is_code(it) || self.is_transparent(it) && self.holds_code(it);
        wrapper.body.iter().any(holds)
    }

    pub(super) fn push_ready(&mut self, ready: Ready<'a>, block: &'a Block, out: &mut Pieces<'a>) {
        out.push((Part::Ready(self.compiler.typed.ready.len()), block));
        self.compiler.typed.ready.push(ready);
    }

    fn gather(&mut self, wrapper: &'a Block, out: &mut Pieces<'a>) {
        for block in &wrapper.body {
            let text = |text: &'a str| (Part::Text(text.into()), block);
            let template = self.compiler.model.code_blocks.get(&*block.tag);
            match (self.row(block), template) {
                (Some(Term::Form([Term::Word("do")])), _) => {}
                (Some(Term::Word("body")), _) => self.gather(block, out),
                (Some(Term::Form([_, condition, _])), _) if self.is_transparent(block) => {
                    let holds = self.expression(condition, block, Type::Boolean).constant();
                    if holds != Some(Value::FALSE) {
                        self.gather(block, out);
                    }
                }
                (Some(_), _) if self.is_code(block) => {
                    out.push(text(literal(block, 0).unwrap_or_default()))
                }
                // Code may stand between an "if" and its "otherwise", or be either of them.
                _ if matches!(&*block.tag, "if" | "else-if" | "else") => {
                    out.extend((&*block.tag != "if").then(|| text("else")));
                    if &*block.tag != "else" {
                        out.push(text("if ("));
                        self.push_ready(Ready::Slot(block, 0, Type::Boolean), block, out);
                        out.push(text(")"));
                    }
                    out.push(text("{"));
                    self.push_ready(Ready::Body(block), block, out);
                    out.push(text("}"));
                }
                (None, Some(template)) => {
                    self.expand(block, template, out);
                    out.extend((template.kind == CodeBlockKind::Expression).then(|| text(";")));
                }
                _ => self.push_ready(Ready::Block(block), block, out),
            }
        }
    }

    fn parse<T>(&self, pieces: &Pieces<'a>, read: fn(&[Piece], Defines) -> Parsed<T>) -> Parsed<T> {
        let pieces: Vec<_> = (pieces.iter())
            .map(|(part, block)| match part {
                Part::Text(text) => Piece::Text { text, line: line_of(block) },
                Part::Ready(index) => Piece::Ready { index: *index, line: line_of(block) },
            })
            .collect();
        read(&pieces, &self.compiler.typed.sources.defines)
    }

    /// Reports code that cannot be read, and takes it to be empty.
    pub(super) fn parse_whole<T: Default>(
        &mut self,
        wrapper: &'a Block,
        read: fn(&[Piece], Defines) -> Parsed<T>,
    ) -> T {
        let mut pieces = Vec::new();
        self.gather(wrapper, &mut pieces);
        self.parse(&pieces, read).unwrap_or_else(|error| {
            self.unsupported(error.line >> LINE_BITS, "syntax", &described(&error));
            T::default()
        })
    }

    pub(in crate::script) fn code_stack(&mut self, wrapper: &'a Block, out: &mut Vec<Statement>) {
        self.begin_code();
        let mut pieces = Vec::new();
        self.gather(wrapper, &mut pieces);
        let mut first_error = None;
        let read =
            if self.scope().is_in_loop { parse::statements_in_loop } else { parse::statements };
        for _ in 0..MOST_SYNTAX_ERRORS {
            let error = match self.parse(&pieces, read) {
                Ok(all) => return self.lower_all(&all, &mut Sink::Nothing, out),
                Err(error) => error,
            };
            // The blocks before the one that cannot be read still run, and those after are checked.
            let is_culprit = |(part, block): &(Part, &Block)| {
                matches!(part, Part::Text(_)) && self.is_code(block) && line_of(block) <= error.line
            };
            let culprit = pieces.iter().rposition(is_culprit).map(|index| pieces[index].1);
            let range = culprit.and_then(|culprit| {
                let is_its = |(_, block): &(Part, &Block)| std::ptr::eq(*block, culprit);
                Some((culprit, pieces.iter().position(is_its)?..=pieces.iter().rposition(is_its)?))
            });
            let cause = described(&error);
            first_error.get_or_insert(error);
            let Some((culprit, range)) = range else { break };
            let mut fault = Vec::new();
            self.push_ready(Ready::Fault(culprit, cause), culprit, &mut fault);
            pieces.splice(range, fault);
        }
        if let Some(error) = first_error {
            let line = error.line >> LINE_BITS;
            let fault = self.unsupported(line, "syntax", &described(&error));
            out.extend([Statement::Line(line), Statement::Evaluate(fault)]);
        }
    }

    pub(in crate::script) fn code_value(&mut self, block: &'a Block, text: &'a str) -> Expr {
        if text.trim().is_empty() {
            return Expr::null();
        }
        self.value_of(block, vec![(Part::Text(text.into()), block)])
    }

    /// Code may give an object or the value of an enum, whose text only code can make.
    pub(in crate::script) fn block_as_text(&mut self, block: &'a Block) -> Expr {
        let value = self.block(block);
        if self.is_code(block) { self.as_text(value.into()) } else { value }
    }

    pub(super) fn value_of(&mut self, block: &'a Block, pieces: Pieces<'a>) -> Expr {
        self.begin_code();
        match self.parse(&pieces, parse::expression) {
            Ok(code) => {
                let Typed { expr, .. } = self.nested(|lowerer| lowerer.value(&code));
                expr
            }
            Err(error) => self.unsupported(block.line, "syntax", &described(&error)),
        }
    }

    pub(super) fn ready(&mut self, index: usize, sink: &mut Sink, out: &mut Vec<Statement>) {
        let value = match self.compiler.typed.ready[index].clone() {
            Ready::Block(block) => return self.stacked(block, out),
            Ready::Body(block) => return self.nested(|lowerer| lowerer.body(block, out)),
            Ready::Slot(block, slot, wanted) => self.slot(block, slot, wanted),
            Ready::Fault(block, cause) => self.unsupported(block.line, "syntax", &cause),
        };
        self.deliver(value.into(), sink, out);
    }

    pub(super) fn ready_value(&mut self, index: usize) -> Option<Typed> {
        let Ready::Slot(block, slot, wanted) = self.compiler.typed.ready[index] else {
            return None;
        };
        Some(self.slot(block, slot, wanted).into())
    }
}

fn described(error: &SyntaxError) -> String {
    match error.line % (1 << LINE_BITS) {
        0 => error.cause.clone(),
        within => format!("{}, in line {} of the block", error.cause, within + 1),
    }
}
