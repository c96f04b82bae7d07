//! Zips the example game, which the binary embeds.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const EXAMPLE: &str = "../examples/platformer";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={EXAMPLE}");
    let archive = Path::new(&std::env::var("OUT_DIR")?).join("example.zip");
    let mut zip = ZipWriter::new(File::create(archive)?);
    add_folder(&mut zip, Path::new(EXAMPLE), "").context(EXAMPLE)?;
    zip.finish()?;
    Ok(())
}

fn add_folder(zip: &mut ZipWriter<File>, folder: &Path, prefix: &str) -> Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            add_folder(zip, &entry.path(), &format!("{name}/"))?;
        } else {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(&fs::read(entry.path())?)?;
        }
    }
    Ok(())
}
