//! Fonts. Stencyl draws only bitmap fonts, so whatever a project has is turned into one.

mod angel_code;
mod built_in;
mod page;

pub(super) use built_in::default_font;

use super::error::Result;
use super::files::{self, Files};
use super::{Bitmap, Scale};

/// Lengths are in the pixels of `scale`.
#[derive(Debug)]
pub struct BitmapFont {
    /// Not always the one that was asked for.
    pub scale: Scale,
    pub line_height: u32,
    /// Added between one character and the next.
    pub spacing: i32,
    pub page: Bitmap,
    latin: Box<[Option<Glyph>; 256]>,
    /// Sorted by character.
    others: Vec<(char, Glyph)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph {
    /// Its rectangle, which lies inside the page.
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    /// From the pen, and from the top of the line.
    pub x_offset: i32,
    pub y_offset: i32,
    pub advance: i32,
}

impl BitmapFont {
    /// Of two glyphs for one character, the later counts.
    pub fn new(
        scale: Scale,
        line_height: u32,
        spacing: i32,
        page: Bitmap,
        glyphs: impl IntoIterator<Item = (char, Glyph)>,
    ) -> Self {
        let mut latin = Box::new([None; 256]);
        let mut others = std::collections::BTreeMap::new();
        for (character, glyph) in glyphs {
            match latin.get_mut(character as usize) {
                Some(place) => *place = Some(glyph),
                None => drop(others.insert(character, glyph)),
            }
        }
        Self { scale, line_height, spacing, page, latin, others: others.into_iter().collect() }
    }

    #[inline]
    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        if let Some(glyph) = self.latin.get(character as usize) {
            return glyph.as_ref();
        }
        let index = self.others.binary_search_by_key(&character, |&(key, _)| key).ok()?;
        Some(&self.others[index].1)
    }
}

/// Where one of a project's fonts comes from. With neither source it is the default font.
#[derive(Debug, Default)]
pub(super) struct FontFiles {
    /// The path of the 1x `.fnt` and `.png`, without the extension.
    baked: Option<String>,
}

impl FontFiles {
    pub fn find(files: &Files, editor_id: i32, prerendered: bool) -> Result<Self> {
        let own = format!("resources/{editor_id}");
        let cached = [".cache/fonts", "hx"].map(|folder| format!("{folder}/font-{editor_id}"));
        let mut stems = prerendered.then(|| own.clone()).into_iter().chain(cached);
        let baked = stems.find(|stem| angel_code::exists(files, stem, Scale::X1));
        if baked.is_none() {
            return Err(files::missing(&format!("{own}.fnt")));
        }
        Ok(Self { baked })
    }

    /// `None` for the default font.
    pub fn load(&self, files: &Files, scale: Scale) -> Result<Option<BitmapFont>> {
        let Some(stem) = &self.baked else { return Ok(None) };
        let best = scale.with_fallbacks().find(|&scale| angel_code::exists(files, stem, scale));
        angel_code::read(files, stem, best.unwrap_or_default()).map(Some)
    }
}
