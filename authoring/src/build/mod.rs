//! A project as the editor builds it in `games-generated`, but for the Haxe of its blocks.

mod encode;
mod mbs;

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::{Map, Value, json};

use crate::xml::Element;
use crate::{Project, SCALES};

#[derive(Clone, Copy, Debug)]
pub enum BuildFormat {
    Xml,
    /// Version 1 or 2.
    Mbs(i32),
}

pub fn files(project: &Project, format: BuildFormat) -> Result<BTreeMap<String, Vec<u8>>> {
    let documents = &project.documents;
    let mut files = BTreeMap::new();
    for (name, bytes) in &project.files {
        let Some(data) = data_name(name) else {
            let moved = other_name(name, &documents["resources/data.xml"]);
            files.extend(moved.map(|name| (name, bytes.clone())));
            continue;
        };
        let (extension, bytes) = match format {
            BuildFormat::Xml => ("xml", bytes.clone()),
            BuildFormat::Mbs(version) => {
                let converter =
                    mbs::Converter { version, behaviors: &documents["snippets/list.xml"] };
                ("mbs", converter.convert(&data, &documents[name]))
            }
        };
        files.insert(format!("Assets/data/{data}.{extension}"), bytes);
    }
    if matches!(format, BuildFormat::Mbs(_)) {
        let config = config(project, &documents["game.xml"])?;
        files.insert("Config/game-config.json".to_owned(), serde_json::to_vec_pretty(&config)?);
    }
    Ok(files)
}

fn data_name(name: &str) -> Option<String> {
    Some(match name.strip_suffix(".xml")? {
        "game" => "game".to_owned(),
        "resources/data" => "resources".to_owned(),
        "snippets/list" => "behaviors".to_owned(),
        "scenes/scenes" => "scenes".to_owned(),
        other => format!("scene-{}", other.strip_prefix("scenes/")?),
    })
}

fn other_name(path: &str, resources: &Element) -> Option<String> {
    let (folder, name) = path.split_once('/')?;
    Some(match folder {
        "scenes" => format!("Assets/data/scene-{name}"),
        "extras" => format!("Assets/data/{name}"),
        "snippets" | "code" if name.ends_with(".hx") => format!("Source/scripts/{name}"),
        "resources" => {
            let id = name.split(['-', '@', '.']).next()?;
            let owner = resources.children.iter().find(|it| it.get("id") == id)?;
            let (factor, suffix) = SCALES.into_iter().rfind(|(_, suffix)| name.contains(suffix))?;
            match (&*owner.tag, owner.get("stream")) {
                ("music", "true") => format!("Assets/music/sound-{name}"),
                ("music", _) => format!("Assets/sfx/sound-{name}"),
                (kind, _) => {
                    format!("Assets/graphics/{factor}x/{kind}-{}", name.replace(suffix, ""))
                }
            }
        }
        _ => return None,
    })
}

fn config(project: &Project, game: &Element) -> Result<Value> {
    const MODES: &str = "NO_SCALING FULLSCREEN STRETCH_TO_FIT SCALE_TO_FIT_LETTERBOX \
                         SCALE_TO_FIT_FILL SCALE_TO_FIT_FULLSCREEN";
    let plain = |name| game.get(name).trim_end_matches('x').parse::<Value>().unwrap_or_default();
    let scales: Vec<_> = project.scales()?.iter().map(|(factor, _)| format!("{factor}x")).collect();
    let platform = |mode| {
        let mode = MODES.split(' ').nth(plain(mode).as_u64().unwrap_or(0) as usize);
        json!({"scaleMode": mode, "scales": scales, "disableBackButton": plain("disableBackButton")})
    };
    let mut keys = Map::new();
    for control in project.all("control") {
        let names = control.arguments().skip(1).map(|key| {
            let name = key.word()?;
            Ok(if name.parse::<u8>().is_ok() { format!("NUMBER_{name}") } else { name.to_owned() })
        });
        keys.insert(control.name()?, names.collect::<Result<Value>>()?);
    }
    let physics =
        ["NORMAL_PHYSICS", "SIMPLE_PHYSICS"].get(game.get("physicsMode").parse::<usize>()?);
    Ok(json!({
        "antialias": plain("antialias"),
        "initSceneID": plain("defaultSceneID"),
        "keys": keys,
        "pixelsnap": plain("pixelsnap"),
        "physicsMode": physics.context("the physics mode is neither 0 nor 1")?,
        "projectName": game.get("name"),
        "stageWidth": plain("width"),
        "stageHeight": plain("height"),
        "gameScale": plain("desktopScale"),
        "config-mobile": {
            "autorotate": plain("autoRotate"),
            "config-android": platform("scaleModeAndroid"),
            "config-ios": platform("scaleModeIOS"),
        },
        "config-desktop": platform("scaleModeDesktop"),
    }))
}
