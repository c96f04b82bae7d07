//! A project in a zip, such as a `.stencyl` file or a pack.

use std::io::{self, Read};

use zip::ZipArchive;

use super::source::{Buffered, Source};
use super::{Files, Index, Store, root, too_many_files};
use crate::project::error::{LoadError, Result};
use crate::project::limits;

pub struct Archive(ZipArchive<Buffered>);

pub fn open(label: &str, source: Source) -> Result<Files> {
    let fail = |cause: String| LoadError::new(label, 0, cause);
    let damaged = |cause| {
        fail(format!("this is not a pack or a .stencyl archive, or is cut short ({cause})"))
    };
    let mut start = Vec::new();
    source.clone().take(64).read_to_end(&mut start).map_err(|cause| fail(cause.to_string()))?;
    super::refuse_lfs_pointer(label, &start)?;

    let zip = ZipArchive::new(Buffered::new(source)).map_err(damaged)?;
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
        if let Some(name) = name.strip_prefix(root.folder) {
            index.insert(name.to_owned(), *position);
        }
    }
    let files = Files { store: Store::Archive(Archive(zip)), index };
    #[cfg(feature = "builds")]
    if root.is_build {
        return files.into_build();
    }
    Ok(files)
}

impl Archive {
    pub fn size(&self, position: usize) -> io::Result<u64> {
        Ok(self.0.by_index_data(position)?.size())
    }

    pub fn with_reader<T>(
        &self,
        position: usize,
        read: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>,
    ) -> io::Result<T> {
        // A clone shares the directory, and lets threads read side by side.
        let mut zip = self.0.clone();
        let mut file = zip.by_index(position)?;
        let size = file.size();
        read(&mut file, size)
    }
}
