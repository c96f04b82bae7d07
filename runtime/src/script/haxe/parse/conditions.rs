//! Conditional compilation: `#if`, `#elseif`, `#else`, `#end` and `#error`.

use std::cmp::Ordering;

use super::super::ast::{BinaryOp, Expr, ExprKind, UnaryOp};
use super::cursor::Parser;
use super::lexer::{Kind, Token};
use super::{Defines, Line, Parsed, refuse};

/// Where an open `#if` stands.
#[derive(Clone, Copy, PartialEq)]
enum Branch {
    Sought,
    Taken,
    Past,
}

/// Keeps the tokens of the branches that are taken.
pub(super) fn resolve<'a>(tokens: Vec<Token<'a>>, defines: Defines) -> Parsed<Vec<Token<'a>>> {
    if !tokens.iter().any(|token| matches!(token.kind, Kind::Directive(_))) {
        return Ok(tokens);
    }
    let mut parser = Parser::new(tokens);
    let mut open: Vec<(Line, Branch)> = Vec::new();
    let mut kept = Vec::new();
    while !parser.sees_end() {
        let token = parser.ahead(0).clone();
        parser.skip(1);
        let is_live = open.last().is_none_or(|&(_, branch)| branch == Branch::Taken);
        let Kind::Directive(directive) = token.kind else {
            kept.extend(is_live.then_some(token));
            continue;
        };
        if directive == "if" {
            open.push((token.line, if is_live { Branch::Sought } else { Branch::Past }));
        }
        match (directive, open.last_mut()) {
            ("if" | "elseif" | "else", Some((_, branch))) => {
                if *branch != Branch::Sought {
                    *branch = Branch::Past;
                } else if directive == "else" || holds(&mut parser, defines)? {
                    *branch = Branch::Taken;
                }
            }
            ("end", Some(_)) => _ = open.pop(),
            _ if !is_live => {}
            ("elseif" | "else" | "end", None) => {
                return refuse(token.line, format!("this `#{directive}` has no `#if`"));
            }
            ("error", _) => {
                let reason = if let Kind::Text(reason) = parser.kind() { reason } else { "" };
                return refuse(token.line, format!("the code stops at `#error` {reason:?}"));
            }
            _ => return refuse(token.line, format!("`#{directive}` is unsupported")),
        }
    }
    if let Some(&(line, _)) = open.last() {
        return refuse(line, "this `#if` has no `#end`");
    }
    kept.push(parser.ahead(0).clone());
    Ok(kept)
}

/// Reads a condition, which is one name or number unless it is in parentheses.
fn holds(parser: &mut Parser, defines: Defines) -> Parsed<bool> {
    let mut negated = false;
    while parser.eat("!") {
        negated = !negated;
    }
    let value = if parser.sees("(") {
        evaluate_for_any_system(&parser.condition()?, defines)?
    } else if let &Kind::Whole(number) = parser.kind() {
        parser.skip(1);
        Setting::Number(number)
    } else if parser.eat("true") {
        true.into()
    } else {
        defined(&parser.dotted()?, defines)
    };
    Ok(value.is_true() != negated)
}

/// A desktop is no one system, yet what holds on all three holds on it: the editor writes its
/// "Desktop" as `windows || linux || mac`.
fn evaluate_for_any_system(condition: &Expr, defines: Defines) -> Parsed<Setting> {
    let plain = evaluate(condition, defines)?.is_true();
    let mut all_differ = defined("desktop", defines).is_true();
    for system in ["windows", "mac", "linux"] {
        all_differ &=
            evaluate(condition, &[defines, &[(system, "1")]].concat())?.is_true() != plain;
    }
    Ok((plain != all_differ).into())
}

enum Setting {
    Undefined,
    Number(f64),
    Text(String),
    Version(Vec<u32>),
}

impl From<bool> for Setting {
    fn from(flag: bool) -> Self {
        Self::Number(u8::from(flag).into())
    }
}

impl Setting {
    fn is_true(&self) -> bool {
        match self {
            Self::Undefined => false,
            Self::Number(number) => *number != 0.0,
            Self::Text(text) => !text.is_empty(),
            Self::Version(_) => true,
        }
    }

    fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Text(a), Self::Text(b)) => Some(a.cmp(b)),
            (Self::Number(a), Self::Number(b)) => a.partial_cmp(b),
            (Self::Version(a), Self::Version(b)) => Some(a.cmp(b)),
            (Self::Text(a), Self::Number(b)) => a.parse::<f64>().ok()?.partial_cmp(b),
            (Self::Text(a), Self::Version(b)) => Some(version(a).cmp(b)),
            (Self::Number(_) | Self::Version(_), Self::Text(_)) => {
                other.compare(self).map(Ordering::reverse)
            }
            _ => None,
        }
    }
}

fn version(text: &str) -> Vec<u32> {
    text.split(['.', '-']).map_while(|part| part.parse().ok()).collect()
}

/// Haxe reads a `-` in a define's name as `_`.
fn defined(name: &str, defines: Defines) -> Setting {
    let found = defines.iter().find(|(defined, _)| defined.replace('-', "_") == name);
    found.map_or(Setting::Undefined, |(_, value)| Setting::Text((*value).into()))
}

fn dotted(expression: &Expr) -> Option<String> {
    match &expression.kind {
        ExprKind::Name(name) => Some(name.clone()),
        ExprKind::Field(owner, name) => Some(format!("{}.{name}", dotted(owner)?)),
        _ => None,
    }
}

fn evaluate(condition: &Expr, defines: Defines) -> Parsed<Setting> {
    let unreadable = || refuse(condition.line, "`#if` cannot work out this condition");
    Ok(match &condition.kind {
        ExprKind::Bool(flag) => (*flag).into(),
        ExprKind::Int(number) => Setting::Number((*number).into()),
        ExprKind::Float(number) => Setting::Number(*number),
        ExprKind::Text(text) => Setting::Text(text.clone()),
        ExprKind::Unary(UnaryOp::Not, operand) => (!evaluate(operand, defines)?.is_true()).into(),
        ExprKind::Call(function, arguments) => {
            match (dotted(function).as_deref(), &arguments[..]) {
                (Some("version"), [Expr { kind: ExprKind::Text(text), .. }]) => {
                    Setting::Version(version(text))
                }
                _ => return unreadable(),
            }
        }
        ExprKind::Binary(first, rest) => {
            let mut left = evaluate(first, defines)?;
            for (op, right) in rest {
                let right = evaluate(right, defines)?;
                let order = left.compare(&right);
                left = Setting::from(match op {
                    BinaryOp::And => left.is_true() && right.is_true(),
                    BinaryOp::Or => left.is_true() || right.is_true(),
                    BinaryOp::Equal => order.is_some_and(Ordering::is_eq),
                    BinaryOp::NotEqual => order.is_some_and(Ordering::is_ne),
                    BinaryOp::Less => order.is_some_and(Ordering::is_lt),
                    BinaryOp::LessOrEqual => order.is_some_and(Ordering::is_le),
                    BinaryOp::Greater => order.is_some_and(Ordering::is_gt),
                    BinaryOp::GreaterOrEqual => order.is_some_and(Ordering::is_ge),
                    _ => return unreadable(),
                });
            }
            left
        }
        _ => match dotted(condition) {
            Some(name) => defined(&name, defines),
            None => return unreadable(),
        },
    })
}
