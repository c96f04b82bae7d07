//! Look-ups in the two tables of facts about the editor, `elements.sexp` and `blocks.sexp`.

use std::sync::LazyLock;

use anyhow::Result;

use crate::syntax::{self, Node};
use crate::xml::Element;

static FORMS: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let text = concat!(include_str!("elements.sexp"), include_str!("blocks.sexp"));
    syntax::parse("vocabulary", text).expect("the built-in tables are well-formed")
});

/// What follows the head in each row of one kind.
pub fn rows(kind: &str) -> impl Iterator<Item = &'static [Node]> {
    FORMS.iter().filter(move |form| form.head() == kind).map(Node::tail)
}

pub fn position(words: &[Node], word: &str) -> Option<usize> {
    words.iter().position(|item| item.word().is_ok_and(|item| item == word))
}

/// The first item of each row of one kind whose other items include `tag`.
pub fn facts_about(kind: &str, tag: &str) -> impl Iterator<Item = &'static Node> {
    rows(kind).filter(move |row| position(&row[1..], tag).is_some()).map(|row| &row[0])
}

/// An element with every attribute that the editor gives a new `kind` of thing.
pub fn element(kind: &str) -> Result<Element> {
    let row = rows("element").find(|row| position(&row[..1], kind).is_some());
    let row = row.expect("each kind of element has a row");
    let mut element = Element::new(row[1].word()?);
    for pair in row[2..].chunks(2) {
        element = element.with(pair[0].word()?, pair[1].word()?);
    }
    Ok(element)
}
