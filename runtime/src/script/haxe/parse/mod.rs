//! Haxe's text to its syntax tree.
//!
//! A game does not say whether its code is Haxe or ActionScript, so there is one grammar: Haxe's,
//! and those forms of ActionScript that mean nothing in Haxe.

mod actionscript;
mod conditions;
mod cursor;
mod declaration;
mod expression;
mod hint;
mod lexer;
mod statement;
#[cfg(test)]
mod tests;

use super::ast::{Expr, Line, Member, Module};
use cursor::Parser;

/// A part of the source. A brace or a comment may open in one piece and close in a later one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece<'a> {
    /// Text whose first line is `line`. It ends as a line does.
    Text { text: &'a str, line: Line },
    /// A ready-made block. It stands as an expression, or as a statement with no semicolon.
    Ready { index: usize, line: Line },
}

/// The names that `#if` sees, each with its value, which is `1` for a plain flag.
pub(crate) type Defines<'a> = &'a [(&'a str, &'a str)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SyntaxError {
    pub line: Line,
    pub cause: String,
}

pub(crate) type Parsed<T> = Result<T, SyntaxError>;

fn refuse<T>(line: Line, cause: impl Into<String>) -> Parsed<T> {
    Err(SyntaxError { line, cause: cause.into() })
}

/// Reads all of the source by one rule of the grammar.
fn whole<'a, T>(
    source: &[Piece<'a>],
    defines: Defines,
    rule: impl FnOnce(&mut Parser<'a>) -> Parsed<T>,
) -> Parsed<T> {
    let mut parser = Parser::new(conditions::resolve(lexer::tokens(source)?, defines)?);
    let parsed = rule(&mut parser)?;
    parser.expect_end()?;
    Ok(parsed)
}

pub(crate) fn expression(source: &[Piece], defines: Defines) -> Parsed<Expr> {
    whole(source, defines, |parser| {
        let expression = parser.expression()?;
        parser.eat(";");
        Ok(expression)
    })
}

/// The inside of a function's braces.
pub(crate) fn statements(source: &[Piece], defines: Defines) -> Parsed<Vec<Expr>> {
    whole(source, defines, Parser::statements)
}

/// Statements that a loop of blocks encloses, which a `break` in a `switch` leaves.
pub(crate) fn statements_in_loop(source: &[Piece], defines: Defines) -> Parsed<Vec<Expr>> {
    whole(source, defines, |parser| {
        parser.innermost.is_open = true;
        parser.statements()
    })
}

/// The inside of a class's braces.
pub(crate) fn members(source: &[Piece], defines: Defines) -> Parsed<Vec<Member>> {
    whole(source, defines, Parser::members)
}

pub(crate) fn module(source: &[Piece], defines: Defines) -> Parsed<Module> {
    whole(source, defines, Parser::module)
}
