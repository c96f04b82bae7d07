//! Attributes: their declarations, their values, and the behaviours that are attached with them.

use anyhow::Result;

use crate::names::Names;
use crate::syntax::{Node, Value};
use crate::xml::{Element, commas};

/// The id of the hidden attribute that stands for a behaviour's own actor.
const OWNER_ID: i32 = i32::MAX;

/// The `(var NAME TYPE [VALUE])` forms of a behaviour or event sheet, with their ids.
pub fn declared(behavior: &Node) -> impl Iterator<Item = (&Node, i32)> {
    behavior.children(&["var"]).zip(1..)
}

pub fn find<'a>(behavior: &'a Node, name: &str) -> Option<(&'a Node, i32)> {
    declared(behavior).find(|(var, _)| var.argument(0).and_then(Node::word).ok() == Some(name))
}

pub fn type_of(var: &Node) -> Result<&str> {
    var.argument(1)?.word()
}

pub fn serves_scene(behavior: &Node) -> bool {
    let kind = behavior.option("type").and_then(|kind| kind.word().ok());
    kind.unwrap_or(behavior.head()) == "scene"
}

/// The attribute definitions of a `<snippet>`.
pub fn definitions(names: &Names, behavior: &Node) -> Result<Vec<Element>> {
    let mut definitions = Vec::new();
    let mut define = |mut element: Element, kind: &str, id: i32, default: &str| {
        element.tag = kind.to_owned();
        let element = element.with("default", default).with("defaultValue", default);
        definitions.push(element.with("id", id).with("order", id % OWNER_ID));
    };
    if has_owner(behavior) {
        let owner = crate::vocabulary::element("attribute")?.with("hidden", true);
        let owner = owner.with("name", "actor").with("fullname", "Actor");
        define(owner, "actor", OWNER_ID, "thisactor");
    }
    for (var, id) in declared(behavior) {
        let (default, items) = value(names, var, var.argument(2).ok())?;
        let element = names.element("attribute", var, &[])?.holding(items);
        let prefix = if behavior.option("class").is_some() { "" } else { "_" };
        let internal_name = format!("{prefix}{}", var.name()?.replace(' ', ""));
        let element = element.with("name", internal_name).with("fullname", var.name()?);
        define(element, type_of(var)?, id, &default);
    }
    Ok(definitions)
}

fn has_owner(behavior: &Node) -> bool {
    behavior.head() == "behavior" && !serves_scene(behavior)
}

/// The text and the child elements that store `given` in the attribute that `var` declares.
pub fn value(names: &Names, var: &Node, given: Option<&Node>) -> Result<(String, Vec<Element>)> {
    let items = given.map(Node::items).unwrap_or_default();
    let text = match (type_of(var)?, given) {
        ("list", _) => {
            let items = items.iter().zip(0..).map(|(node, at)| Ok(item(node)?.with("order", at)));
            return Ok(("list".into(), items.collect::<Result<_>>()?));
        }
        ("map", _) => {
            let entry = |pair: &Node| Ok(item(pair.argument(0)?)?.with("key", pair.head()));
            return Ok(("map".into(), items.iter().map(entry).collect::<Result<_>>()?));
        }
        ("number", _) => format!("{:?}", given.map_or(Ok(0.0), Node::number::<f64>)?),
        ("boolean", None) => "false".into(),
        ("color", _) => format!("{},255", commas(given.map_or(Ok([0; 3]), Node::color)?)),
        (_, None) => String::new(),
        ("boolean" | "text" | "animation" | "control" | "game-attribute", Some(given)) => {
            given.shown()?
        }
        (_, Some(given)) => names.find(given)?.id.to_string(),
    };
    Ok((text, Vec::new()))
}

/// An item of a list or map: a number if it reads as one, otherwise text.
fn item(node: &Node) -> Result<Element> {
    Ok(match (&node.value, node.number::<f64>()) {
        (Value::Literal(_), Ok(number)) => Element::new("number").with("value", number),
        _ => Element::new("text").with("value", node.shown()?),
    })
}

/// The `<snippets>` of an actor type, scene or placed actor, from its `(use BEHAVIOR ...)` forms.
pub fn attachments(names: &Names, owner: &Node) -> Result<Element> {
    let attach = |usage: &Node| {
        let (named, behavior) = names.find_form("behavior", usage.argument(0)?)?;
        for (key, given) in usage.options() {
            if key != "off" && find(behavior, key).is_none() {
                return Err(given.error(format!("`{}` has no attribute `{key}`", usage.name()?)));
            }
        }
        let prop = |id: i32, kind: &str, text: &str| {
            let collection = ["list", "map"].iter().position(|name| *name == kind);
            Element::new("prop")
                .with("id", id)
                .with("list", collection.map_or(0, |index| index + 1))
                .with("val", if collection.is_some() { "" } else { text })
        };
        let mut props =
            Vec::from_iter(has_owner(behavior).then(|| prop(OWNER_ID, "", "thisactor")));
        for (var, id) in declared(behavior) {
            let given = usage.option(var.argument(0)?.word()?).or(var.argument(2).ok());
            let (text, items) = value(names, var, given)?;
            props.push(prop(id, type_of(var)?, &text).holding(items));
        }
        Ok(attachment(named.snippet).with("enabled", !usage.flag("off")).holding(props))
    };
    let attached = owner.children(&["use"]).map(attach).collect::<Result<Vec<_>>>()?;
    Ok(Element::new("snippets").holding(attached))
}

pub fn attachment(snippet: i32) -> Element {
    Element::new("s").with("enabled", true).with("id", snippet)
}
