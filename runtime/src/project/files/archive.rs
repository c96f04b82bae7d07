//! A project in a zip, such as a `.stencyl` file.

use std::io::{self, Read, Seek};
use std::sync::{Mutex, MutexGuard, PoisonError};

use zip::ZipArchive;

use super::{Files, Index, Store, root, too_many_files};
use crate::project::error::{LoadError, Result};
use crate::project::limits;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

type Zip = ZipArchive<Box<dyn Source>>;

pub struct Archive(Mutex<Zip>);

pub fn open(label: &str, source: impl Read + Seek + Send + 'static) -> Result<Files> {
    let fail = |cause: String| LoadError::new(label, 0, cause);
    let damaged =
        |cause| fail(format!("this is not a .stencyl archive, or is cut short ({cause})"));
    let mut source: Box<dyn Source> = Box::new(source);
    let mut start = Vec::new();
    source.by_ref().take(64).read_to_end(&mut start).map_err(|cause| fail(cause.to_string()))?;
    super::refuse_lfs_pointer(label, &start)?;

    let zip = Zip::new(source).map_err(damaged)?;
    if zip.len() > limits::FILES {
        return Err(fail(too_many_files()));
    }
    let mut names = Vec::with_capacity(zip.len());
    let mut unpacked = 0_u64;
    for position in 0..zip.len() {
        let entry = zip.by_index_data(position).map_err(damaged)?;
        unpacked = unpacked.saturating_add(entry.size());
        if entry.is_file() {
            let name = entry.name().map_err(damaged)?.replace('\\', "/");
            names.push((name.trim_start_matches("./").to_owned(), position));
        }
    }
    if unpacked > limits::UNPACKED_BYTES {
        let limit = limits::UNPACKED_BYTES >> 20;
        return Err(fail(format!("the archive unpacks to more than the limit of {limit} MiB")));
    }

    let root = root::choose(names.iter().map(|(name, _)| name.as_str())).map_err(fail)?;
    let mut index = Index::default();
    for (name, position) in &names {
        if let Some(name) = name.strip_prefix(root) {
            index.insert(name.to_owned(), *position);
        }
    }
    Ok(Files { store: Store::Archive(Archive(Mutex::new(zip))), index })
}

impl Archive {
    pub fn size(&self, position: usize) -> io::Result<u64> {
        Ok(self.lock().by_index_data(position)?.size())
    }

    pub fn with_reader<T>(
        &self,
        position: usize,
        read: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut zip = self.lock();
        let mut file = zip.by_index(position)?;
        let size = file.size();
        read(&mut file, size)
    }

    /// Every read begins with a seek, so one that panicked leaves nothing behind.
    fn lock(&self) -> MutexGuard<'_, Zip> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
