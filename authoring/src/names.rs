//! Gives an id to everything that a source names, before any file is written.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::syntax::{Node, Value};
use crate::vocabulary;
use crate::xml::Element;

const BUILT_IN_GROUPS: [&str; 4] = ["Players", "Tiles", "Doodads", "Actors"];
pub const JOINTS: &[&str] = &["hinge", "stick", "slider"];

#[derive(Clone, Copy)]
pub struct Named<'a> {
    /// The head of the form that defines such a thing.
    pub kind: &'a str,
    pub id: i32,
    /// A built-in group has none.
    pub form: Option<&'a Node>,
    /// The behaviour that this is, or that holds its events or its definition.
    pub snippet: i32,
}

pub struct Names<'a>(BTreeMap<&'a str, Named<'a>>);

impl<'a> Names<'a> {
    pub fn declare(forms: &'a [Node]) -> Result<Self> {
        let groups = BUILT_IN_GROUPS.into_iter().zip(0..);
        let group = |(name, id)| (name, Named { kind: "group", id, form: None, snippet: -1 });
        let mut names = Self(groups.map(group).collect());
        let mut counts = BTreeMap::from([("group", BUILT_IN_GROUPS.len() as i32), ("atlas", 1)]);
        let mut next = |space: &'a str| {
            let count = counts.entry(space).or_default();
            std::mem::replace(count, *count + 1)
        };

        for form in forms {
            let id = match form.head() {
                "game" | "collides" | "mark" | "extra" | "code-file" | "extension" => continue,
                "actor" | "tileset" | "background" | "sound" | "font" => next("resource"),
                "behavior" | "scene" | "group" | "control" | "global" | "atlas" => {
                    next(form.head())
                }
                kind => return Err(form.error(format!("a game cannot hold a `{kind}`"))),
            };
            if form.head() == "actor" {
                // Its sprite.
                next("resource");
            }
            let has_blocks = matches!(form.head(), "behavior" | "actor" | "scene");
            let snippet = if has_blocks { next("snippet") } else { -1 };
            names.add(form.argument(0)?, form, id, snippet)?;
            for block in form.children(&["define"]) {
                names.add(block.argument(0)?, block, next("resource"), snippet)?;
            }
            for (region, id) in form.children(&["region"]).zip(0..) {
                names.add(region.argument(0)?, region, id, -1)?;
            }
            for (part, id) in placements(form).zip(1..).chain(form.children(JOINTS).zip(0..)) {
                if let Some(name) = part.option("as") {
                    names.add(name, part, id, -1)?;
                }
            }
        }
        Ok(names)
    }

    fn add(&mut self, name: &'a Node, form: &'a Node, id: i32, snippet: i32) -> Result<()> {
        let named = Named { kind: form.head(), id, form: Some(form), snippet };
        match self.0.insert(name.word()?, named) {
            Some(_) => Err(name.error(format!("`{}` already names something", name.word()?))),
            None => Ok(()),
        }
    }

    pub fn get(&self, name: &str) -> Option<Named<'a>> {
        self.0.get(name).copied()
    }

    pub fn find(&self, name: &Node) -> Result<Named<'a>> {
        let word = name.word()?;
        self.get(word).ok_or_else(|| name.error(format!("nothing is named `{word}`")))
    }

    /// The thing of one kind that `name` names, and the form that defines it.
    pub fn find_form(&self, kind: &str, name: &Node) -> Result<(Named<'a>, &'a Node)> {
        match self.find(name)? {
            named @ Named { form: Some(form), .. } if named.kind == kind => Ok((named, form)),
            _ => Err(name.error(format!("`{}` is no {kind}", name.word()?))),
        }
    }

    pub fn ids<'n>(&self, names: impl IntoIterator<Item = &'n Node>) -> Result<Vec<i32>> {
        names.into_iter().map(|name| Ok(self.find(name)?.id)).collect()
    }

    /// What `form` defines.
    pub fn of(&self, form: &Node) -> Result<Named<'a>> {
        self.find(form.argument(0)?)
    }

    /// The element of a `kind` of thing, with the options of `form` in place of its defaults.
    /// The caller reads the options in `own` itself.
    pub fn element(&self, kind: &str, form: &Node, own: &[&str]) -> Result<Element> {
        let mut element = vocabulary::element(kind)?;
        for (key, value) in form.options().filter(|(key, _)| !own.contains(key)) {
            let Some(default) = element.attributes.get_mut(key) else {
                return Err(value.error(format!("`{}` has no option :{key}", form.head())));
            };
            if value.word().is_ok_and(|word| word == "absent") {
                element.attributes.remove(key);
                continue;
            }
            let is_number = default.parse::<f64>().is_ok();
            *default = match &value.value {
                Value::Symbol(word) if is_number => self.numbered(key, word, value)?.to_string(),
                _ if is_number && default.contains('.') => format!("{:?}", value.number::<f64>()?),
                _ => value.word()?.to_owned(),
            };
        }
        Ok(element)
    }

    /// The number that a word stands for in the attribute `key`.
    fn numbered(&self, key: &str, word: &str, node: &Node) -> Result<i32> {
        let index = match key {
            "collision" => {
                vocabulary::rows("tile-shape").position(|row| row[0].word().ok() == Some(word))
            }
            _ => vocabulary::facts_about("values", key)
                .find_map(|words| vocabulary::position(words.items(), word)),
        };
        index.map_or_else(|| Ok(self.find(node)?.id), |index| Ok(index as i32))
    }
}

/// A scene's `place` forms in the order of their ids: those in layers, then the others.
pub fn placements(scene: &Node) -> impl Iterator<Item = &Node> {
    scene.children(&["layer"]).chain([scene]).flat_map(|holder| holder.children(&["place"]))
}
