//! The one file that an app ships. `docs/packs.md` describes it.
//!
//! A pack is a project cut down to what the loader reads, so the same loader opens both, and a
//! setting that the loader learns to read is packed from then on. The other side of that: the
//! loader must do without anything that it did not read when an earlier release wrote the pack.

#[cfg(feature = "packing")]
mod contents;
#[cfg(feature = "packing")]
mod write;

#[cfg(feature = "packing")]
pub use write::{PackError, Progress, write_pack};

use super::error::Result;
use super::files::Files;
use super::xml::Document;
use super::{Scale, Settings, limits};

/// Every version of the format keeps this file, and its `format`.
pub const MANIFEST: &str = "katagami-pack.xml";
/// Rises when a runtime that is already released would play a new pack wrongly.
const FORMAT: u32 = 2;

/// What a pack says about itself.
pub struct Manifest {
    scales: Vec<Scale>,
    /// It was made from a built game.
    pub is_built: bool,
}

impl Manifest {
    /// `None` if the files are not a pack.
    pub fn read(files: &Files) -> Result<Option<Self>> {
        if !files.contains(MANIFEST) {
            return Ok(None);
        }
        let bytes = files.read(MANIFEST, limits::DATA_FILE_BYTES)?;
        let document = Document::parse(MANIFEST, &bytes)?;
        let root = document.root("pack")?;
        let format: u32 = root.number("format")?;
        if format > FORMAT {
            return Err(root.error(format!(
                "this pack has format {format}, and katagami {} reads up to format {FORMAT}: \
                 use a later katagami, or pack the project with this one",
                env!("CARGO_PKG_VERSION")
            )));
        }
        let factors: Vec<f64> = root.numbers("scales")?;
        let scales = Scale::ALL.into_iter().filter(|scale| factors.contains(&scale.factor()));
        Ok(Some(Self { scales: scales.collect(), is_built: root.flag("built") }))
    }

    /// Keeps the game from choosing a scale set that was left out.
    pub fn restrict(&self, settings: &mut Settings) {
        for display in [&mut settings.desktop, &mut settings.android, &mut settings.ios] {
            display.scales.retain(|scale| self.scales.contains(scale));
        }
    }
}
