//! `snippets/`: behaviours and event sheets, each an entry in the index and a design file.

use anyhow::Result;

use crate::blocks::Scope;
use crate::names::Names;
use crate::syntax::{Node, Value};
use crate::xml::Element;
use crate::{Project, attributes, vocabulary};

/// What may stand beside events in an actor type or scene.
const OTHER_FORMS: [&str; 16] = [
    "var",
    "use",
    "animation",
    "color",
    "gradient",
    "layer",
    "backdrop",
    "tiles",
    "place",
    "region",
    "terrain",
    "outline",
    "hinge",
    "stick",
    "slider",
    "loose",
];

pub fn write(project: &mut Project) -> Result<()> {
    let mut index = Element::new("pack");
    for form in project.forms {
        if matches!(form.head(), "behavior" | "actor" | "scene") {
            index.children.push(snippet(project, form)?);
        }
    }
    project.save("snippets/list.xml", &index)
}

/// The name by which blocks address the behaviour, and the name of its class.
fn name_and_class(names: &Names, form: &Node) -> Result<(String, String)> {
    let named = names.of(form)?;
    if let Some(class) = form.option("class") {
        return Ok((form.name()?, class.word()?.to_owned()));
    }
    let sheet = match form.head() {
        "actor" => format!("ActorEvents_{}", named.id),
        "scene" => format!("SceneEvents_{}", named.id),
        _ => {
            let class = format!("Design_{0}_{0}_{1}", named.snippet, form.name()?.replace(' ', ""));
            return Ok((form.name()?, class));
        }
    };
    Ok((sheet.clone(), sheet))
}

fn snippet(project: &mut Project, form: &Node) -> Result<Element> {
    let names = project.names;
    let named = names.of(form)?;
    let (name, class) = name_and_class(names, form)?;
    let element = match form.head() {
        "behavior" => names.element("behavior", form, &["class"])?,
        owner => vocabulary::element("behavior")?
            .with("attachedevent", true)
            .with("package", "scripts.")
            .with("type", owner)
            .with(&format!("{owner}id"), named.id),
    };

    let (mut receivers, mut events, mut stacks) = (Vec::new(), Vec::new(), Vec::new());
    let hats = form.arguments().skip(1).filter(|child| !OTHER_FORMS.contains(&child.head()));
    for (written, id) in hats.zip(1..) {
        let enabled = written.head() != "off";
        let hat = if enabled { written } else { written.argument(0)? };
        let mut scope = Scope { names, behavior: form, event: id, definition: None };
        let (kind, shown, block) = if hat.head() == "define" {
            let (block, receiver) = (names.of(hat)?.id, receivers.len() + 1);
            receivers.push(Element::new("receiver").with("id", receiver).with("blockID", block));
            scope.definition = Some(hat);
            let global = if hat.flag("global") { "-global" } else { "" };
            let tag = format!("receiver-{receiver}-{block}");
            (format!("event-custom-block{global}"), hat.name()?, scope.receiver(&tag, hat)?)
        } else {
            (hat.head().to_owned(), event_name(hat)?, scope.block(hat)?)
        };
        let event = vocabulary::element("event")?.with("id", id).with("order", id);
        events.push(event.with("name", kind).with("displayName", shown).with("enabled", enabled));
        stacks.push((id, block));
    }
    for loose in form.children(&["loose"]) {
        let scope = Scope { names, behavior: form, event: -1, definition: None };
        stacks.push((-1, scope.block(loose.argument(0)?)?));
    }

    let stacks = stacks.into_iter().zip(0..).map(|((event, block), id)| {
        let stack = Element::new("group").with("eventID", event).with("id", id);
        stack.holding([block.with("x", 15).with("y", 15)])
    });
    let design = Element::new("groups").with("format", 1).holding(stacks);
    match form.option("class") {
        Some(written) => project.copy(written, &format!("snippets/{class}"), ".hx")?,
        None => project.save(format!("snippets/{class}.design"), &design)?,
    }
    Ok(element
        .with("design", form.option("class").is_none())
        .with("id", named.snippet)
        .with("name", name)
        .with("class", format!("scripts.{class}"))
        .with("classname", format!("scripts.{class}"))
        .holding(attributes::definitions(names, form)?)
        .holding([
            Element::new("blocks").holding(receivers),
            Element::new("events").holding(events),
        ]))
}

fn event_name(hat: &Node) -> Result<String> {
    match (vocabulary::facts_about("shown", hat.head()).next(), hat.head()) {
        (Some(name), _) => name.shown(),
        (_, tag) if tag.starts_with("event-") || tag == "receive-message" => Ok(tag.to_owned()),
        (_, tag) => Err(hat.error(format!("`{tag}` is not an event"))),
    }
}

/// The name and type of each blank of `(define NAME ((BLANK TYPE) ...) ...)` in `behavior`.
pub fn blanks<'a>(behavior: &Node, definition: &'a Node) -> Result<Vec<(&'a str, &'a str)>> {
    let list = definition.argument(1)?;
    let Value::List(written) = &list.value else {
        return Err(list.error("expected a list of (NAME TYPE)"));
    };
    let has_target = !attributes::serves_scene(behavior) && !definition.flag("global");
    let target = has_target.then_some(Ok(("Self", "actor")));
    let written = written.iter().map(|blank| Ok((blank.head(), blank.argument(0)?.word()?)));
    target.into_iter().chain(written).collect()
}

/// The `<custom-block>` resource of each definition in `behavior`.
pub fn signatures(names: &Names, behavior: &Node) -> Result<Vec<Element>> {
    let signature = |definition: &Node| {
        let (named, message) = (names.of(definition)?, definition.name()?.replace(' ', ""));
        let mut element = names.element("define", definition, &[])?;
        let mut label = definition.name()?;
        for (order, (name, kind)) in blanks(behavior, definition)?.into_iter().enumerate() {
            label += &format!(" %{order}");
            let blank = Element::new("blank").with("name", name).with("type", kind);
            element.children.push(blank.with("order", order));
        }
        let shape = if element.attributes["return"] == "void" { "ACTION" } else { "NORMAL" };
        Ok(element
            .with("id", named.id)
            .with("snippetID", named.snippet)
            .with("blocktag", format!("custom-{}", named.id))
            .with("blocktype", shape)
            .with("gui", label)
            .with("name", &message)
            .with("message", message))
    };
    behavior.children(&["define"]).map(signature).collect()
}
