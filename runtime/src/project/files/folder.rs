//! A project in a folder.

use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use super::{Files, Index, Store, root, too_many_files};
use crate::project::error::{LoadError, Result};
use crate::project::limits;

/// How far below the named folder a project's or a build's index files are looked for. It reaches
/// `stencylworks/games-generated/NAME/Assets/data/game.xml`.
const SEARCH_DEPTH: usize = 6;
/// The search gives up after this many files, in case it was pointed at a whole disk.
const SEARCH_FILES: usize = 100_000;
const PROJECT_DEPTH: usize = 16;

pub fn open(path: &Path) -> Result<Files> {
    let fail = |cause: String| LoadError::new(&path.to_string_lossy(), 0, cause);
    let mut root = path.canonicalize().map_err(|cause| fail(cause.to_string()))?;
    let mut index = index_files(&root, is_read_from).map_err(fail)?;
    if index.get("snippets/list.xml").is_none() {
        root = build_around(&root).unwrap_or(root);
        let mut search = Walk::new(&root, SEARCH_FILES);
        // What was found before a folder that cannot be read, or before the limit, may be enough.
        let _ = search.run(SEARCH_DEPTH, |folder| !folder.split('/').any(root::is_clutter));
        let game = root::choose(search.names.iter().map(String::as_str)).map_err(fail)?;
        root = root.join(game.folder);
        #[cfg(feature = "builds")]
        if game.is_build {
            let index = index_files(&root, crate::project::build::is_read_from).map_err(fail)?;
            return Files { store: Store::Folder(root), index }.into_build();
        }
        index = index_files(&root, is_read_from).map_err(fail)?;
    }
    Ok(Files { store: Store::Folder(root), index })
}

/// The top of a build, if `folder` is one on the way from there to its data.
fn build_around(folder: &Path) -> Option<PathBuf> {
    folder.ancestors().skip(1).take(2).map(Path::to_path_buf).find(|top| {
        let way = folder.strip_prefix(top).unwrap_or(folder).to_string_lossy().to_lowercase();
        let way = way.replace('\\', "/") + "/";
        let mut rests = root::MARKS_OF_BUILDS.iter().filter_map(|mark| mark.strip_prefix(&way));
        rests.any(|rest| folder.join(rest).is_file())
    })
}

/// `enters` gets a folder's name in lower case.
fn index_files(root: &Path, enters: fn(&str) -> bool) -> Result<Index, String> {
    let names = files_below(root, |folder| enters(&folder.to_ascii_lowercase()));
    let names = names.map_err(|cause| cause.to_string())?;
    let mut index = Index::default();
    index.0.reserve(names.len());
    for name in names {
        index.insert(name, 0);
    }
    Ok(index)
}

/// `root` is canonical.
pub fn files_below(root: &Path, enters: impl Fn(&str) -> bool) -> io::Result<Vec<String>> {
    let mut walk = Walk::new(root, limits::FILES);
    walk.run(PROJECT_DEPTH, enters)?;
    Ok(walk.names)
}

fn is_read_from(folder: &str) -> bool {
    let known = ["resources", "scenes", "snippets", "hx", ".cache", ".cache/fonts"];
    let within = |top: &str| folder.split('/').next() == Some(top);
    known.contains(&folder)
        || within(super::EXTENSIONS)
        || folder == "baked-fonts"
        || within("code")
        || within("extras")
}

/// Lists files by their names below `root`, nearest first.
struct Walk<'a> {
    root: &'a Path,
    entries_left: usize,
    names: Vec<String>,
}

impl<'a> Walk<'a> {
    fn new(root: &'a Path, limit: usize) -> Self {
        Self { root, entries_left: limit, names: Vec::new() }
    }

    fn run(&mut self, depth: usize, enters: impl Fn(&str) -> bool) -> io::Result<()> {
        let mut folders = vec![String::new()];
        for _ in 0..depth {
            for folder in std::mem::take(&mut folders) {
                for entry in self.root.join(&folder).read_dir()? {
                    let entry = entry?;
                    let left = self.entries_left.checked_sub(1);
                    self.entries_left = left.ok_or_else(|| io::Error::other(too_many_files()))?;
                    let Some(kind) = self.kind_of(&entry) else { continue };
                    let name = [&folder, &*entry.file_name().to_string_lossy()].concat();
                    if kind.is_file() {
                        self.names.push(name);
                    } else if kind.is_dir() && enters(&name) {
                        folders.push(name + "/");
                    }
                }
            }
        }
        Ok(())
    }

    /// A link counts as its target, and as nothing if that lies outside the project.
    fn kind_of(&self, entry: &DirEntry) -> Option<std::fs::FileType> {
        let kind = entry.file_type().ok()?;
        if !kind.is_symlink() {
            return Some(kind);
        }
        let target = entry.path().canonicalize().ok().filter(|path| path.starts_with(self.root))?;
        Some(target.metadata().ok()?.file_type())
    }
}
