//! Runs one program of `haxe/` as a game's free class, and compares what it prints.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use katagami::{Options, Player};

use crate::{Written, expected, path};

/// Time enough for the programs' timers.
const STEPS: u32 = 100;

pub fn run_program(program: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    katagami_authoring::write_project(&path("haxe/game.sexp"), &path("haxe"), folder.path())?;
    let code = folder.path().join("code");
    fs::create_dir_all(code.join("shop"))?;
    fs::copy(program, code.join("Main.hx"))?;
    for module in path("haxe/shop").read_dir()? {
        let module = module?;
        fs::copy(module.path(), code.join("shop").join(module.file_name()))?;
    }
    let written = Written::open(Arc::new(folder))?;
    let problems = katagami::check(&written.game).problems;
    let mut lines: Vec<_> = problems.iter().map(|problem| format!("check: {problem:?}")).collect();
    let options = Options { seed: Some(0), date: Some(katagami::FIXED_DATE), ..Options::default() };
    let mut player = Player::new(written.game.clone(), options)?;
    for _ in 0..STEPS {
        player.frame(1);
        lines.extend(player.take_log());
        lines.extend(player.take_errors().iter().map(|error| format!("error: {error}")));
    }
    expected::text(&program.with_extension("txt"), &(lines.join("\n") + "\n"))
}
