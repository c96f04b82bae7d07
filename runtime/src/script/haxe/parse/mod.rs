//! Haxe's text to its syntax tree.

use super::ast::{Expr, Import, Line, Member, Module};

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

fn unread<T>(_: &[Piece], _: Defines) -> Parsed<T> {
    Err(SyntaxError { line: 0, cause: "Haxe is unsupported".into() })
}

pub(crate) fn expression(source: &[Piece], defines: Defines) -> Parsed<Expr> {
    unread(source, defines)
}

/// The inside of a function's braces.
pub(crate) fn statements(source: &[Piece], defines: Defines) -> Parsed<Vec<Expr>> {
    unread(source, defines)
}

/// The inside of a class's braces.
pub(crate) fn members(source: &[Piece], defines: Defines) -> Parsed<Vec<Member>> {
    unread(source, defines)
}

pub(crate) fn imports(source: &[Piece], defines: Defines) -> Parsed<Vec<Import>> {
    unread(source, defines)
}

pub(crate) fn module(source: &[Piece], defines: Defines) -> Parsed<Module> {
    unread(source, defines)
}
