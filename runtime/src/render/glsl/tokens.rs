//! GLSL as tokens, and back.

const LONG_OPERATORS: [&str; 21] = [
    "<<=", ">>=", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "^^", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=",
];

pub struct Token<'a> {
    pub text: &'a str,
    /// What is written for it.
    pub out: String,
    /// From 0. All the tokens of a directive have the line on which it starts.
    pub line: usize,
    pub in_directive: bool,
    pub follows_space: bool,
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
}

pub fn is_number(text: &str) -> bool {
    text.strip_prefix('.').unwrap_or(text).starts_with(|first: char| first.is_ascii_digit())
}

pub fn is_float(text: &str) -> bool {
    is_number(text) && !text.contains(['x', 'X']) && text.contains(['.', 'e', 'E', 'f', 'F'])
}

/// Comments go, and whatever is not printable ASCII is a space: text pasted from a web page holds
/// spaces that drivers refuse.
pub fn split(source: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), source);
    let (mut line, mut directive_line, mut follows_space) = (0, None, false);
    while let Some(first) = rest.chars().next() {
        let blank = if rest.starts_with("//") {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.find("*/").map_or(rest.len(), |end| end + 4)
        } else if let Some(join) =
            ["\\\n", "\\\r\n", "\\\r"].iter().find(|join| rest.starts_with(*join))
        {
            join.len()
        } else if rest.starts_with("\r\n") {
            2
        } else if first.is_ascii_graphic() {
            0
        } else {
            first.len_utf8()
        };
        let (text, after) = rest.split_at(if blank > 0 { blank } else { token_length(rest) });
        rest = after;
        if blank > 0 {
            line += text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
            directive_line = directive_line.filter(|_| !text.starts_with(['\n', '\r']));
        } else {
            directive_line = directive_line.or((text == "#").then_some(line));
            let (line, in_directive) = (directive_line.unwrap_or(line), directive_line.is_some());
            tokens.push(Token { text, out: String::new(), line, in_directive, follows_space });
        }
        follows_space = blank > 0;
    }
    tokens
}

fn token_length(rest: &str) -> usize {
    let (bytes, is_number) = (rest.as_bytes(), is_number(rest));
    if !is_number && !is_word(rest) {
        let long = LONG_OPERATORS.iter().find(|operator| rest.starts_with(*operator));
        return long.map_or(1, |operator| operator.len());
    }
    let continues = |&at: &usize| match bytes[at] {
        b'.' => is_number,
        b'+' | b'-' => is_number && matches!(bytes[at - 1], b'e' | b'E'),
        other => other.is_ascii_alphanumeric() || other == b'_',
    };
    1 + (1..bytes.len()).take_while(continues).count()
}

pub fn join(tokens: &[Token]) -> String {
    let (mut text, mut line) = (String::new(), 0);
    for token in tokens {
        text.extend((line..token.line).map(|_| '\n'));
        line = line.max(token.line);
        text.extend(token.follows_space.then_some(' '));
        text.push_str(&token.out);
    }
    text
}
