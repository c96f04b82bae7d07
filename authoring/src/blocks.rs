//! Turns the forms inside an event into the blocks of a design file.

use anyhow::Result;

use crate::names::{JOINTS, Names};
use crate::syntax::{Node, Value};
use crate::xml::Element;
use crate::{attributes, behaviors, vocabulary};

/// Where a block stands, which decides what its names mean.
pub struct Scope<'a> {
    pub names: &'a Names<'a>,
    pub behavior: &'a Node,
    pub event: i32,
    /// The custom block being defined.
    pub definition: Option<&'a Node>,
}

fn block(tag: impl Into<String>, slots: impl IntoIterator<Item = Element>) -> Element {
    let slots = slots.into_iter().zip(0..).map(|(slot, id)| slot.with("id", id));
    Element::new(tag).with("comment", false).with("x", 0).with("y", 0).holding(slots)
}

/// The editor escapes typed-in text once before the XML writer escapes it again.
fn literal(text: impl ToString) -> Element {
    Element::new("int").with("val", quick_xml::escape::escape(text.to_string()))
}

fn reference(tag: &str, target: impl ToString) -> Element {
    Element::new(tag).with("eid", target.to_string())
}

/// The element that refers to an attribute of this type, or to a thing that this form defines.
fn reference_tag(kind: &str) -> &str {
    match kind {
        "actor" => "ACTOR",
        "region" => "REGION",
        "joint" => "JOINT",
        other => other,
    }
}

impl Scope<'_> {
    pub fn block(&self, form: &Node) -> Result<Element> {
        let (tag, rest) = (form.head(), form.tail());
        if let Some(operator) = vocabulary::facts_about("operator", tag).next() {
            return self.chain(form, operator.word()?, None);
        }
        match (tag, rest) {
            ("", _) => Err(form.error("expected a block, as (TAG SLOT ...)")),
            ("off", [inner]) => Ok(self.block(inner)?.with("comment", true)),
            ("log", _) => Ok(block("print", [self.chain(form, "str-combine", Some(" "))?])),
            ("set", [name, value]) => {
                Ok(block(self.accessor("set", name)?, [self.slot(tag, value)?]))
            }
            ("off" | "set", _) => Err(form.error(format!("`{tag}` has the wrong number of parts"))),
            _ => self.tagged(form),
        }
    }

    fn tagged(&self, form: &Node) -> Result<Element> {
        let (tag, rest) = (form.head(), form.tail());
        let wraps = vocabulary::facts_about("wraps", tag).next().map(Node::number).transpose()?;
        let marked =
            rest.iter().position(|part| matches!(&part.value, Value::Keyword(it) if it == "body"));
        let wraps = wraps.or(marked);
        let Some((slots, body)) = rest.split_at_checked(wraps.unwrap_or(rest.len())) else {
            return Err(form.error(format!("`{tag}` lacks a slot")));
        };
        let slots = slots.iter().map(|slot| self.slot(tag, slot)).collect::<Result<Vec<_>>>()?;
        let mut element = match self.names.get(tag).filter(|named| named.kind == "define") {
            Some(custom) => block(format!("custom-{}", custom.id), slots),
            None => block(tag, slots),
        };
        if wraps.is_some() {
            element.children.insert(0, self.body(body.iter().skip(marked.iter().len()))?);
        }
        Ok(element)
    }

    /// The hat of a custom block's definition, with its body.
    pub fn receiver(&self, tag: &str, definition: &Node) -> Result<Element> {
        let count = behaviors::blanks(self.behavior, definition)?.len();
        let labels = (0..count).map(|order| self.parameter(definition, order));
        let mut hat = block(tag, labels.collect::<Result<Vec<_>>>()?);
        hat.children.insert(0, self.body(definition.arguments().skip(2))?);
        Ok(hat)
    }

    fn body<'a>(&self, statements: impl IntoIterator<Item = &'a Node>) -> Result<Element> {
        let statements = statements.into_iter().map(|statement| self.block(statement));
        let group = Element::new("group").with("eventID", self.event).with("id", -1);
        Ok(group.holding(statements.collect::<Result<Vec<_>>>()?))
    }

    /// Joins a form's operands from the left with a block of two slots.
    fn chain(&self, form: &Node, tag: &str, separator: Option<&str>) -> Result<Element> {
        let mut operands = form.tail().iter().map(|operand| self.slot(tag, operand));
        let first = operands.next().ok_or_else(|| form.error("expected an operand"))??;
        operands.try_fold(first, |left, right| {
            let left = match separator {
                Some(separator) => block(tag, [left, literal(separator)]),
                None => left,
            };
            Ok(block(tag, [left, right?]))
        })
    }

    /// What fills a slot of the block `tag`.
    fn slot(&self, tag: &str, node: &Node) -> Result<Element> {
        match (&node.value, node.head()) {
            (Value::Literal(text), _) => Ok(literal(text)),
            (Value::Symbol(name), _) => self.named(name, node),
            (Value::Keyword(word), _) => vocabulary::facts_about("choices", tag)
                .find_map(|choices| vocabulary::position(choices.items(), word))
                .map(literal)
                .ok_or_else(|| node.error(format!("`{tag}` has no choice :{word}"))),
            (_, "quote") => {
                let name = node.argument(0)?;
                match attributes::find(self.behavior, name.word()?) {
                    Some((_, id)) => Ok(literal(id)),
                    None => Ok(literal(self.names.find(name)?.id)),
                }
            }
            (_, "color") => {
                let [r, g, b] = node.argument(0)?.color()?;
                Ok(Element::new("color").with("r", r).with("g", g).with("b", b))
            }
            (_, "picked") => {
                let found = attributes::find(self.behavior, node.argument(0)?.word()?);
                let (var, id) = found.ok_or_else(|| node.error("expected an attribute"))?;
                Ok(reference(reference_tag(attributes::type_of(var)?), "var").with("vid", id))
            }
            _ => self.block(node),
        }
    }

    fn named(&self, name: &str, node: &Node) -> Result<Element> {
        if let Some(definition) = self.definition {
            let blanks = behaviors::blanks(self.behavior, definition)?;
            if let Some(order) = blanks.iter().position(|(blank, _)| *blank == name) {
                return self.parameter(definition, order);
            }
        }
        if let Ok(getter) = self.accessor("get", node) {
            return Ok(block(getter, []));
        }
        Ok(match name {
            "true" | "false" | "null" => block(name, []),
            "self" => reference("ACTOR", "this"),
            "last-created" => reference("ACTOR", "lastcreated"),
            "last-collided" => reference("ACTOR", "lastcollided"),
            "last-region" => reference("REGION", "lastcreated"),
            _ => {
                let named = self.names.find(node)?;
                match named.kind {
                    "behavior" => literal(node.shown()?),
                    "actor" => reference("actortype", named.id),
                    "group" => reference("actorgroup", named.id),
                    "place" => reference("ACTOR", named.id),
                    kind if JOINTS.contains(&kind) => reference("JOINT", named.id),
                    "region" | "control" | "scene" | "sound" | "font" => {
                        reference(reference_tag(named.kind), named.id)
                    }
                    kind => return Err(node.error(format!("a {kind} cannot fill a slot"))),
                }
            }
        })
    }

    fn parameter(&self, definition: &Node, order: usize) -> Result<Element> {
        let named = self.names.of(definition)?;
        Ok(block(format!("get-byobval-{}-{}-{order}", named.snippet, named.id), []))
    }

    /// The tag of the block that gets or sets an attribute of the behaviour or of the game.
    fn accessor(&self, verb: &str, name: &Node) -> Result<String> {
        Ok(match attributes::find(self.behavior, name.word()?) {
            Some((_, id)) => format!("{verb}-val-{}-{id}", self.names.of(self.behavior)?.snippet),
            None => format!("{verb}-game-val-{}", self.names.find_form("global", name)?.0.id),
        })
    }
}
