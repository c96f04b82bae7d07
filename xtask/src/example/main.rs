//! Rebuilds `examples/platformer` from `examples/platformer-source`. It is a program of its own so
//! that the other chores don't compile an SVG renderer.

mod art;
mod font;
mod sound;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

fn main() -> Result<()> {
    let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples");
    let (source, project) = (examples.join("platformer-source"), examples.join("platformer"));
    let media = tempfile::tempdir()?;

    let palette = fs::read_to_string(source.join("art/palette.css"))?;
    for_each_file(&source.join("art"), "svg", |text, _| art::render(text, &palette, media.path()))?;
    for_each_file(&source.join("art"), "glyphs", |text, _| font::bake(text, media.path()))?;
    for_each_file(&source.join("sound"), "score", |text, name| {
        sound::record(text, &media.path().join(name))
    })?;

    // Written aside first, so that a mistake in the source leaves the old project in place.
    let fresh = tempfile::tempdir_in(&examples)?;
    let written = fresh.path().join("platformer");
    katagami_authoring::write_project(&source.join("platformer.sexp"), media.path(), &written)?;
    if project.exists() {
        fs::remove_dir_all(&project)?;
    }
    Ok(fs::rename(written, project)?)
}

/// Calls `convert` with the text and the stem of each file of one kind.
fn for_each_file(
    folder: &Path,
    extension: &str,
    convert: impl Fn(&str, PathBuf) -> Result<()>,
) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let Some(stem) =
            path.file_stem().filter(|_| path.extension() == Some(extension.as_ref()))
        {
            convert(&fs::read_to_string(&path)?, stem.into())
                .with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}
