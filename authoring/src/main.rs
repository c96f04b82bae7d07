//! Writes a game in the notation as an editor project, for tests that are not in Rust.

use std::path::PathBuf;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [source, folder] = &arguments[..] else { bail!("give a .sexp file and a folder") };
    katagami_authoring::write_project(source, source.parent().unwrap_or(source), folder)
}
