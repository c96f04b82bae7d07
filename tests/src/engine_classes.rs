//! The engine's classes are compiled only where a game reaches them, so this game reaches them all.

use std::fs;
use std::sync::Arc;

use anyhow::Result;

use crate::{Written, path};

/// An expression for each member that a file declares, which are those indented once.
fn members(source: &str) -> Vec<String> {
    let (mut class, mut uses) = ("", Vec::new());
    for line in source.lines().filter(|line| !line.starts_with("\t\t")) {
        let words: Vec<_> = line.split([' ', '\t', '(', ':']).filter(|it| !it.is_empty()).collect();
        let after =
            |keyword| words.iter().position(|&word| word == keyword).map(|at| words[at + 1]);
        match after("function").or(after("var")) {
            _ if words.first() == Some(&"//") => {}
            Some("new") => uses.push(format!("new {class}()")),
            Some(name) if words[0] == "static" => uses.push(format!("{class}.{name}")),
            Some(name) => uses.push(format!("(null : {class}).{name}")),
            None => class = after("class").unwrap_or(class),
        }
    }
    uses
}

#[test]
fn every_member_of_the_engines_classes_compiles() -> Result<()> {
    let mut blocks = vec!["(custom-code \"Engine.absent;\")".to_owned()];
    for file in path("../runtime/src/engine/api/haxe").read_dir()? {
        let uses = members(&fs::read_to_string(file?.path())?);
        blocks.extend(uses.iter().map(|one| format!("(custom-code \"trace({one});\")")));
    }
    assert!(blocks.len() > 1000);
    let (folder, sources) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let source = sources.path().join("game.sexp");
    fs::write(&source, format!("(game All) (scene Main (init {}))", blocks.join("\n")))?;
    katagami_authoring::write_project(&source, sources.path(), folder.path())?;
    let problems = katagami::check(&Written::open(Arc::new(folder))?.game).problems;
    let lacking: Vec<_> = problems.iter().map(|problem| &problem.what).collect();
    assert_eq!(lacking, ["Engine.absent"]);
    Ok(())
}
