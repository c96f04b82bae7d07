//! An XML file as a flat tree that borrows from its text. Stencyl keeps everything in attributes,
//! so text between elements is dropped.
//!
//! `game.xml` holds signing passwords, and a stray quote can turn one into a tag or an attribute
//! name. So no message here quotes the file.

#[cfg(feature = "packing")]
mod excerpt;

use std::borrow::Cow;
use std::cell::Cell;

use quick_xml::errors::{Error, IllFormedError};
use quick_xml::events::Event;
use quick_xml::events::attributes::{Attribute, Attributes};
use quick_xml::name::QName;
use quick_xml::{Reader, XmlVersion};

use super::error::{LoadError, Result};
use super::{Problem, limits};

pub const MERGE_CONFLICT: &str = "there is an unresolved merge conflict";
const CUT_SHORT: &str = "the file ends in the middle of an element: it has been cut short";

pub struct Document<'a> {
    file: &'a str,
    /// In document order, so an element's descendants follow it.
    nodes: Vec<Node<'a>>,
    /// Names and escaped values.
    attributes: Vec<(&'a str, &'a str)>,
    /// One for each node and attribute if the document is watched, and otherwise empty.
    node_uses: Vec<Cell<Use>>,
    attribute_uses: Vec<Cell<Use>>,
}

/// How much a reader has learnt of an element or attribute.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    None,
    Presence,
    Value,
}

fn note(uses: &[Cell<Use>], index: usize, learnt: Use) {
    if let Some(known) = uses.get(index) {
        known.set(known.get().max(learnt));
    }
}

struct Node<'a> {
    tag: &'a str,
    line: u32,
    attributes: std::ops::Range<u32>,
    /// The index after its last descendant.
    end: u32,
}

/// The line that follows `text`, counting from 1.
pub fn line_after(text: &[u8]) -> u32 {
    1 + memchr::memchr_iter(b'\n', text).count() as u32
}

impl<'a> Document<'a> {
    pub fn parse(file: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let text = str::from_utf8(bytes).map_err(|error| {
            LoadError::new(file, line_after(&bytes[..error.valid_up_to()]), "the text is not UTF-8")
        })?;
        let text = text.trim_start_matches('\u{feff}');
        let mut document = Self {
            file,
            nodes: Vec::with_capacity(text.len() / 64),
            attributes: Vec::with_capacity(text.len() / 16),
            node_uses: Vec::new(),
            attribute_uses: Vec::new(),
        };
        document.read(text).map_err(|(position, cause)| {
            let (position, cause) = match text.find("\n<<<<<<<") {
                _ if text.starts_with("<<<<<<<") => (0, MERGE_CONFLICT),
                Some(newline) => (newline + 1, MERGE_CONFLICT),
                None => (position.min(text.len()), &*cause),
            };
            LoadError::new(file, line_after(&text.as_bytes()[..position]), cause)
        })?;
        Ok(document)
    }

    /// Keeps a note from now on of what is read, which is all that a pack may hold.
    pub fn watch(&mut self) {
        self.node_uses = vec![Cell::new(Use::None); self.nodes.len()];
        self.attribute_uses = vec![Cell::new(Use::None); self.attributes.len()];
    }

    /// Fails with a byte position and a cause.
    fn read(&mut self, text: &'a str) -> Result<(), (usize, Cow<'static, str>)> {
        let mut reader = Reader::from_str(text);
        reader.config_mut().allow_dangling_amp = true;
        let mut open: Vec<usize> = Vec::new();
        let (mut line, mut counted) = (1, 0);
        loop {
            let start = reader.buffer_position() as usize;
            let (tag, has_children) = match reader.read_event() {
                Ok(Event::Start(tag)) => (tag, true),
                Ok(Event::Empty(tag)) => (tag, false),
                Ok(Event::End(_)) => {
                    if let Some(index) = open.pop() {
                        self.nodes[index].end = self.nodes.len() as u32;
                    }
                    continue;
                }
                Ok(Event::Eof) if self.nodes.is_empty() => {
                    return Err((0, "the file is empty, or is not XML".into()));
                }
                Ok(Event::Eof) if open.is_empty() => return Ok(()),
                Ok(Event::Eof) => return Err((start, CUT_SHORT.into())),
                Ok(_) => continue,
                Err(error) => return Err((start, describe(&error).into())),
            };
            if open.is_empty() && !self.nodes.is_empty() {
                return Err((start, "there is a second root element".into()));
            }
            if open.len() == limits::XML_DEPTH {
                let cause = format!("elements are nested more than {} deep", limits::XML_DEPTH);
                return Err((start, cause.into()));
            }
            line += line_after(&text.as_bytes()[counted..start]) - 1;
            counted = start;

            // The event's own attributes would borrow from the event, not from the text.
            let content = &text[start + 1..][..tag.len()];
            let name_length = tag.name().0.len();
            let first = self.attributes.len() as u32;
            for attribute in Attributes::new(content, name_length).with_checks(false) {
                let Ok(Attribute { key, value: Cow::Borrowed(value) }) = attribute else {
                    return Err((start, "an attribute is not written as name=\"value\"".into()));
                };
                self.attributes.push((key.0, value));
            }
            if has_children {
                open.push(self.nodes.len());
            }
            self.nodes.push(Node {
                tag: &content[..name_length],
                line,
                attributes: first..self.attributes.len() as u32,
                end: self.nodes.len() as u32 + 1,
            });
        }
    }

    /// The root element, which must have this tag.
    pub fn root(&self, tag: &str) -> Result<Element<'_>> {
        self.any_root().as_root(tag)
    }

    pub fn any_root(&self) -> Element<'_> {
        Element { document: self, index: 0 }
    }
}

fn describe(error: &Error) -> &'static str {
    match error {
        Error::IllFormed(
            IllFormedError::MismatchedEndTag { .. } | IllFormedError::UnmatchedEndTag(_),
        ) => "this end tag does not match the element that is open",
        Error::Syntax(_) => {
            "this tag is never closed: a quote is missing, or the file is cut short"
        }
        _ => "the XML is not well-formed",
    }
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    document: &'a Document<'a>,
    index: u32,
}

impl<'a> Element<'a> {
    fn node(self) -> &'a Node<'a> {
        &self.document.nodes[self.index as usize]
    }

    pub fn tag(self) -> &'a str {
        self.node().tag
    }

    pub fn as_root(self, tag: &str) -> Result<Self> {
        if self.tag() != tag {
            return Err(self.error(format!("the root element is not <{tag}>")));
        }
        Ok(self)
    }

    pub fn line(self) -> u32 {
        self.node().line
    }

    fn noted(self) -> Self {
        note(&self.document.node_uses, self.index as usize, Use::Presence);
        self
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.unnoted_children().map(Self::noted)
    }

    fn unnoted_children(self) -> impl Iterator<Item = Self> {
        let (mut next, end) = (self.index + 1, self.node().end);
        std::iter::from_fn(move || {
            let child = (next < end).then_some(Self { index: next, ..self })?;
            next = child.node().end;
            Some(child)
        })
    }

    pub fn children_named(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.unnoted_children().filter(move |child| child.tag() == tag).map(Self::noted)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.children_named(tag).next()
    }

    /// The children of the child `list`, if there is one.
    pub fn items(self, list: &'static str) -> impl Iterator<Item = Self> {
        self.child(list).into_iter().flat_map(Self::children)
    }

    pub fn items_named(self, list: &'static str, tag: &'static str) -> impl Iterator<Item = Self> {
        self.child(list).into_iter().flat_map(move |list| list.children_named(tag))
    }

    /// An attribute still escaped, which will do for numbers and keywords.
    pub fn raw(self, name: &str) -> Option<&'a str> {
        self.attribute(name, Use::Value)
    }

    pub fn attribute_names(self) -> impl Iterator<Item = &'a str> {
        let range = &self.node().attributes;
        self.document.attributes[range.start as usize..range.end as usize].iter().map(|it| it.0)
    }

    pub fn has(self, name: &str) -> bool {
        self.attribute(name, Use::Presence).is_some()
    }

    #[inline]
    fn attribute(self, name: &str, learnt: Use) -> Option<&'a str> {
        let range = &self.node().attributes;
        let attributes = &self.document.attributes[range.start as usize..range.end as usize];
        let index = attributes.iter().position(|(key, _)| *key == name)?;
        note(&self.document.attribute_uses, range.start as usize + index, learnt);
        Some(attributes[index].1)
    }

    /// Empty if absent. A value with a bare `&` in it is kept as written.
    pub fn text(self, name: &str) -> Cow<'a, str> {
        let raw = Cow::Borrowed(self.raw(name).unwrap_or_default());
        let attribute = Attribute { key: QName(""), value: raw };
        attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or(attribute.value)
    }

    pub fn string(self, name: &str) -> String {
        self.text(name).into_owned()
    }

    pub fn flag(self, name: &str) -> bool {
        self.flag_or(name, false)
    }

    pub fn flag_or(self, name: &str, absent: bool) -> bool {
        self.raw(name).map_or(absent, |value| value == "true")
    }

    /// `None` if the attribute is absent or empty.
    pub fn optional<T: Number>(self, name: &str) -> Result<Option<T>> {
        let value = self.raw(name).filter(|value| !value.is_empty());
        value.map(|value| self.parse(name, value)).transpose()
    }

    pub fn number<T: Number>(self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| self.error(format!("the attribute `{name}` is missing")))
    }

    pub fn number_or<T: Number>(self, name: &str, absent: T) -> Result<T> {
        Ok(self.optional(name)?.unwrap_or(absent))
    }

    /// A list of numbers, whichever of Stencyl's separators it has.
    pub fn numbers<T: Number>(self, name: &str) -> Result<Vec<T>> {
        let items = self.raw(name).unwrap_or_default().split([',', '#', ' ']);
        items.filter(|item| !item.is_empty()).map(|item| self.parse(name, item)).collect()
    }

    fn parse<T: Number>(self, name: &str, value: &str) -> Result<T> {
        T::parse(value).ok_or_else(|| self.error(format!("`{name}` must hold {}", T::WHAT)))
    }

    pub fn error(self, cause: impl ToString) -> LoadError {
        LoadError::new(self.document.file, self.line(), cause)
    }

    pub fn warning(self, what: &str, message: impl ToString) -> Problem {
        self.error(message).into_warning(what)
    }
}

pub trait Number: Sized {
    const WHAT: &str;
    fn parse(text: &str) -> Option<Self>;
}

/// Builds hold decimals as 32-bit floats, and physics matches the original only with that rounding.
impl Number for f64 {
    const WHAT: &str = "a finite number";

    fn parse(text: &str) -> Option<Self> {
        text.trim_ascii().parse::<f32>().ok().filter(|value| value.is_finite()).map(f64::from)
    }
}

/// Whole numbers are sometimes written as `0.0`.
impl Number for i32 {
    const WHAT: &str = "a number that fits in 32 bits";

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().or_else(|| {
            let value: f64 = text.trim_ascii().parse().ok()?;
            (value.abs() <= f64::from(i32::MAX)).then_some(value as i32)
        })
    }
}

impl Number for u32 {
    const WHAT: &str = "a number that is not negative and fits in 32 bits";

    fn parse(text: &str) -> Option<Self> {
        <i32 as Number>::parse(text)?.try_into().ok()
    }
}
