//! Stores on disk, one file for each.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::format::{self, Unreadable};
use super::{Saves, Store};

const EXTENSION: &str = "save";

/// Some games save on every step, and flash memory wears.
const SHORTEST_GAP: Duration = Duration::from_millis(500);

/// The folder in which one game's saves are kept.
pub struct SaveFolder {
    path: PathBuf,
    writing: Option<JoinHandle<io::Result<()>>>,
    last_write: Option<Instant>,
    /// The last write failed, so the next one covers every store.
    failing: bool,
}

impl SaveFolder {
    /// Reads every store. A damaged file is renamed, and `warn` is told; a file that cannot be read
    /// or that a later version wrote is an error, since playing on would overwrite it.
    pub fn open(path: &Path, mut warn: impl FnMut(String)) -> io::Result<(Self, Saves)> {
        let mut saves = Saves::default();
        for file in save_files(path).map_err(|error| naming(path, error))? {
            load(&file, &mut saves, &mut warn).map_err(|error| naming(&file, error))?;
        }
        Ok((Self { path: path.to_owned(), writing: None, last_write: None, failing: false }, saves))
    }

    /// Call it once a frame: it starts writing changed stores on another thread, and never waits.
    /// A failed write is tried again, and only the first of a run of failures is returned.
    pub fn write_in_background(&mut self, saves: &mut Saves) -> io::Result<()> {
        if let Some(finished) = self.writing.take_if(|thread| thread.is_finished()) {
            let was_failing = self.failing;
            self.finish(finished).or_else(|error| if was_failing { Ok(()) } else { Err(error) })?;
        }
        let wanted = self.failing || saves.stores.values().any(|store| store.dirty);
        let rested = || self.last_write.is_none_or(|last| last.elapsed() >= SHORTEST_GAP);
        if wanted && self.writing.is_none() && rested() {
            let (path, stores) = (self.path.clone(), self.take_changed(saves));
            self.last_write = Some(Instant::now());
            let thread = thread::Builder::new().spawn(move || write(&path, &stores));
            self.writing = Some(thread.inspect_err(|_| self.failing = true)?);
        }
        Ok(())
    }

    /// Returns once every change is safely on disk.
    pub fn flush(&mut self, saves: &mut Saves) -> io::Result<()> {
        if let Some(thread) = self.writing.take() {
            // If that failed, what follows does its work again.
            let _ = self.finish(thread);
        }
        let stores = self.take_changed(saves);
        let result = write(&self.path, &stores);
        self.failing = result.is_err();
        result
    }

    fn finish(&mut self, thread: JoinHandle<io::Result<()>>) -> io::Result<()> {
        let result = thread.join().unwrap_or_else(|_| Err(io::Error::other("saving panicked")));
        self.failing = result.is_err();
        result
    }

    fn take_changed(&self, saves: &mut Saves) -> Vec<(String, Store)> {
        let changed = |(name, store): (&String, &mut Store)| {
            (std::mem::take(&mut store.dirty) || self.failing)
                .then(|| (name.clone(), store.clone()))
        };
        saves.stores.iter_mut().filter_map(changed).collect()
    }
}

impl Drop for SaveFolder {
    fn drop(&mut self) {
        // The next player must not read the folder while this one still writes to it.
        let _ = self.writing.take().map(JoinHandle::join);
    }
}

/// A store's name is the game's to choose. The hash keeps apart names that differ only in case or
/// in characters that a file name cannot hold.
fn file_name(store: &str) -> String {
    let readable: String = store.chars().filter(char::is_ascii_alphanumeric).take(40).collect();
    format!("{readable}_{:016x}.{EXTENSION}", xxhash_rust::xxh3::xxh3_64(store.as_bytes()))
}

fn naming(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn save_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(is_ours));
    Ok(paths)
}

/// The folder may hold other programs' files, and people's copies of ours.
fn is_ours(file_name: &str) -> bool {
    let Some((stem, EXTENSION)) = file_name.split_once('.') else { return false };
    let is_hash = |text: &str| text.len() == 16 && u64::from_str_radix(text, 16).is_ok();
    stem.split_once('_').is_some_and(|(_, hash)| is_hash(hash))
}

fn load(file: &Path, saves: &mut Saves, warn: &mut impl FnMut(String)) -> io::Result<()> {
    let cause = match format::decode(&fs::read(file)?) {
        Ok((name, store)) if file.ends_with(file_name(&name)) => {
            saves.stores.insert(name, store);
            return Ok(());
        }
        Ok((name, _)) => format!("it holds another store, {name:?}"),
        Err(Unreadable::Damaged(cause)) => cause.to_string(),
        Err(newer) => return Err(io::Error::new(io::ErrorKind::InvalidData, newer)),
    };
    let mut aside = file.with_extension("damaged");
    let mut copies = 1;
    while aside.try_exists()? {
        copies += 1;
        aside.set_extension(format!("damaged-{copies}"));
    }
    fs::rename(file, &aside)?;
    warn(format!("a damaged save is kept as {}: {cause}", aside.display()));
    Ok(())
}

/// After a crash or a power cut, each file is either the old one or the new one.
fn write(folder: &Path, stores: &[(String, Store)]) -> io::Result<()> {
    let replace = |name: &str, store: &Store| {
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(&format::encode(name, store)?)?;
        file.as_file().sync_all()?;
        file.persist(folder.join(file_name(name)))?;
        // Windows cannot open a folder as a file.
        if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
    };
    let written = stores.iter().try_for_each(|(name, store)| replace(name, store));
    written.map_err(|error| naming(folder, error))
}
