//! S-expressions that remember where they were written.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Error, Result, anyhow};
use lexpr::datum::Ref;
use lexpr::parse::{KeywordSyntax, Options, Parser};

pub struct Node {
    pub value: Value,
    file: Arc<str>,
    line: usize,
}

pub enum Value {
    Symbol(String),
    Keyword(String),
    /// Quoted text or a number.
    Literal(String),
    List(Vec<Node>),
}

/// Reads a file, with each `(include "file")` replaced by that file's forms.
pub fn read(path: &Path) -> Result<Vec<Node>> {
    let name = path.display().to_string();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {name}"))?;
    let mut forms = Vec::new();
    for form in parse(&name, &text)? {
        if form.head() == "include" {
            forms.extend(read(&path.with_file_name(form.argument(0)?.word()?))?);
        } else {
            forms.push(form);
        }
    }
    Ok(forms)
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Node>> {
    let options = Options::new().with_keyword_syntax(KeywordSyntax::ColonPrefix);
    let file = Arc::from(file);
    Parser::from_str_custom(text, options)
        .datum_iter()
        .map(|datum| Node::new(datum.map_err(|error| anyhow!("{file}: {error}"))?.as_ref(), &file))
        .collect()
}

impl Node {
    fn new(datum: Ref, file: &Arc<str>) -> Result<Self> {
        let line = datum.span().start().line();
        let value = match (datum.value(), datum.list_iter()) {
            (_, Some(items)) => {
                Value::List(items.map(|item| Self::new(item, file)).collect::<Result<_>>()?)
            }
            (lexpr::Value::Symbol(name), _) => Value::Symbol(name.to_string()),
            (lexpr::Value::Keyword(name), _) => Value::Keyword(name.to_string()),
            (lexpr::Value::String(text), _) => Value::Literal(text.to_string()),
            (lexpr::Value::Number(number), _) => Value::Literal(number.to_string()),
            (other, _) => return Err(anyhow!("{file}:{line}: {other} has no meaning here")),
        };
        Ok(Self { value, file: file.clone(), line })
    }

    pub fn error(&self, message: impl Display) -> Error {
        anyhow!("{}:{}: {message}", self.file, self.line)
    }

    /// The text of anything but a list.
    pub fn word(&self) -> Result<&str> {
        match &self.value {
            Value::Symbol(text) | Value::Keyword(text) | Value::Literal(text) => Ok(text),
            Value::List(_) => Err(self.error("expected a name, number or text, not a list")),
        }
    }

    /// As the editor shows it: an underscore in a name stands for a space.
    pub fn shown(&self) -> Result<String> {
        match &self.value {
            Value::Symbol(name) => Ok(name.replace('_', " ")),
            _ => self.word().map(str::to_owned),
        }
    }

    pub fn number<T: std::str::FromStr>(&self) -> Result<T> {
        let word = self.word()?;
        word.parse().map_err(|_| self.error(format!("`{word}` is not a number that fits here")))
    }

    pub fn numbers<T: std::str::FromStr>(&self) -> Result<Vec<T>> {
        self.items().iter().map(Node::number).collect()
    }

    /// `"#rrggbb"`.
    pub fn color(&self) -> Result<[u8; 3]> {
        let digits = self.word()?.strip_prefix('#').filter(|digits| digits.len() == 6);
        let rgb = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, r, g, b] = rgb.ok_or_else(|| self.error("expected \"#rrggbb\""))?.to_be_bytes();
        Ok([r, g, b])
    }

    /// A list's items. Anything else counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The name that a list starts with, or else nothing.
    pub fn head(&self) -> &str {
        match &self.value {
            Value::List(items) => items.first().and_then(|head| head.word().ok()).unwrap_or(""),
            _ => "",
        }
    }

    /// Everything after the head.
    pub fn tail(&self) -> &[Node] {
        self.items().get(1..).unwrap_or_default()
    }

    /// The `:key value` pairs of a form.
    pub fn options(&self) -> impl Iterator<Item = (&str, &Node)> {
        self.tail().windows(2).filter_map(|pair| match &pair[0].value {
            Value::Keyword(key) => Some((key.as_str(), &pair[1])),
            _ => None,
        })
    }

    pub fn option(&self, key: &str) -> Option<&Node> {
        self.options().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn flag(&self, key: &str) -> bool {
        self.option(key).is_some_and(|value| value.word().is_ok_and(|word| word == "true"))
    }

    /// What follows the head, without the options.
    pub fn arguments(&self) -> impl Iterator<Item = &Node> {
        let is_key = |node: &Node| matches!(node.value, Value::Keyword(_));
        self.items().windows(2).filter(move |pair| !pair.iter().any(is_key)).map(|pair| &pair[1])
    }

    pub fn argument(&self, index: usize) -> Result<&Node> {
        let missing = || self.error(format!("`{}` needs more after it", self.head()));
        self.arguments().nth(index).ok_or_else(missing)
    }

    /// The shown name of the thing that this form defines.
    pub fn name(&self) -> Result<String> {
        self.argument(0)?.shown()
    }

    /// The forms inside this one that start with one of `heads`.
    pub fn children<'a>(&'a self, heads: &'a [&str]) -> impl Iterator<Item = &'a Node> {
        self.arguments().filter(|child| heads.contains(&child.head()))
    }
}
