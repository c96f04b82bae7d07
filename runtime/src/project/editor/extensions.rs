//! The extensions that a game enables: their classes, blocks, defines and services.

use std::collections::BTreeMap;

use super::*;
use crate::project::files::{EXTENSIONS, extension_fact, extension_folder, is_read_in_extension};

/// Stencyl's own, whose work the runtime does itself. Since 4.0 their ids begin `com.stencyl.`.
const BUILT_IN: [&str; 9] = [
    "admob",
    "ads",
    "gamecenter",
    "google",
    "google-play-games",
    "joystick",
    "label",
    "native",
    "purchases",
];
const MOST_PLATFORMS: usize = 16;

impl Loader<'_> {
    pub(super) fn read_extensions(&mut self, game: Element) -> Result<()> {
        let enabled = game.items("exts").filter(|listed| listed.flag("enabled"));
        let mut ids: Vec<_> = enabled.map(|listed| listed.string("id")).collect();
        let mut seen = FxHashSet::default();
        ids.retain(|id| {
            !BUILT_IN.contains(&id.trim_start_matches("com.stencyl."))
                && seen.insert(extension_folder(id))
        });
        if ids.is_empty() {
            return Ok(());
        }
        let mut present = BTreeMap::<_, Vec<_>>::new();
        for name in self.files.names() {
            let below = name.strip_prefix(EXTENSIONS).and_then(|rest| rest.strip_prefix('/'));
            if let Some((id, own_name)) = below.and_then(|rest| rest.split_once('/'))
                && is_read_in_extension(own_name)
            {
                present.entry(extension_folder(id)).or_default().push(name);
            }
        }
        for id in ids {
            let folder = extension_folder(&id);
            match present.remove(&folder) {
                Some(names) => self.read_extension(id, &folder, names)?,
                None => self.model.extensions.missing.push(id),
            }
        }
        Ok(())
    }

    fn read_extension(&mut self, id: String, folder: &str, mut names: Vec<&str>) -> Result<()> {
        // So that a class comes before any copy of it among the samples.
        names.sort_by_key(|&name| (name.matches('/').count(), name));
        for name in names.into_iter().filter(|name| name.ends_with(".hx")) {
            let text = self.read_text(name)?;
            self.model.code.push(CodeFile { file: name.to_owned(), text });
        }
        let present = |name| Some(format!("{folder}{name}")).filter(|it| self.files.contains(it));
        let [info, blocks, services] = ["info.txt", "blocks.xml", "services.xml"].map(present);
        let include = present("include.xml").or_else(|| present("include.nmml"));

        let info = info.map(|file| self.read_text(&file)).transpose()?.unwrap_or_default();
        let platforms = platforms(&info);
        if let Some(file) = blocks {
            let read = |root: Element| {
                super::palette::blocks(root, platforms.as_deref(), &self.data_bytes)
            };
            for (tag, block) in self.read_any_xml(&file, read)? {
                self.model.code_blocks.entry(tag).or_insert(block);
            }
        }
        if let Some(file) = services {
            let platforms = Condition(platforms.map(|test| (test, true)).into_iter().collect());
            let started = self.read_any_xml(&file, |root| Ok(started(root, &file, &platforms)))?;
            self.model.extensions.started.extend(started);
        }
        let mut defines = vec![Define {
            name: id.replace('-', "_"),
            value: "1".into(),
            condition: <_>::default(),
        }];
        if let Some(file) = include {
            self.read_any_xml(&file, |root| {
                gather_defines(root, &Condition::default(), &mut defines);
                Ok(())
            })?;
        }
        self.model.extensions.defines.extend(defines);
        Ok(())
    }

    pub(super) fn read_text(&self, name: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read_data(name)?).into_owned())
    }
}

/// Those that it is for, as a test such as `ios || android`, unless it is for all.
fn platforms(info: &str) -> Option<String> {
    let listed = extension_fact(info, "compatibility")?.to_lowercase();
    let words = listed.split(|letter: char| !letter.is_ascii_alphanumeric());
    let names: Vec<_> = words.filter(|word| !word.is_empty()).take(MOST_PLATFORMS).collect();
    (!names.is_empty() && !names.contains(&"all")).then(|| names.join(" || "))
}

fn started(services: Element, file: &str, platforms: &Condition) -> Vec<StartedClass> {
    let all = services.children_named("service");
    let extensions = all.filter(|service| service.text("provides") == "com.stencyl.Extension");
    let class = |service: Element| StartedClass {
        name: service.string("classname"),
        file: file.to_owned(),
        line: service.line(),
        condition: narrowed(platforms, service),
    };
    extensions.map(class).collect()
}

fn gather_defines(section: Element, outer: &Condition, defines: &mut Vec<Define>) {
    for define in section.children_named("haxedef") {
        let value = if define.has("value") { define.string("value") } else { "1".into() };
        let (name, condition) = (define.text("name").replace('-', "_"), narrowed(outer, define));
        defines.push(Define { name, value, condition });
    }
    for inner in section.children_named("section") {
        gather_defines(inner, &narrowed(outer, inner), defines);
    }
}

fn narrowed(outer: &Condition, element: Element) -> Condition {
    let own =
        [("if", true), ("unless", false)].map(|(name, wanted)| (element.string(name), wanted));
    let own = own.into_iter().filter(|(test, _)| !test.is_empty());
    Condition(outer.0.iter().cloned().chain(own).collect())
}
