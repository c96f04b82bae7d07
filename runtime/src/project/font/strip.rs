//! The fonts of Stencyl 1 and 2, whose engine drew from the editor's strip of glyphs.

use super::{BitmapFont, Glyph};
use crate::project::error::Result;
use crate::project::files::Files;
use crate::project::xml::Element;
use crate::project::{Bitmap, Scale};

#[derive(Debug)]
pub struct StripFont {
    /// The path of the 1x image, without the extension.
    stem: String,
    row_height: u16,
    /// Each character, its place in the image, and its distance along the unwrapped strip.
    places: Vec<(char, [u16; 3])>,
}

impl StripFont {
    /// `None` if the editor has not made the strip.
    pub fn of(files: &Files, font: Element, editor_id: i32) -> Option<Self> {
        let stem = format!("resources/{editor_id}");
        files.check_present(&Scale::X1.file_name(&stem, "png")).ok()?;
        let (alphabet, offsets) = (font.text("alphabet"), font.text("offsets"));
        let places = alphabet.chars().zip(offsets.split(',')).map(|(character, offset)| {
            let mut numbers = offset.split('|').map(|number| number.parse().ok());
            Some((character, [numbers.next()??, numbers.next()??, numbers.next()??]))
        });
        let places = places.collect::<Option<Vec<_>>>().filter(|places| places.len() > 1)?;
        Some(Self { stem, row_height: font.text("rowHeight").parse().ok()?, places })
    }

    /// There is a strip for the 1x set alone.
    pub fn read(&self, files: &Files) -> Result<BitmapFont> {
        let page = Bitmap::read(files, &Scale::X1.file_name(&self.stem, "png"))?;
        let (page_width, page_height) = (page.width, page.height);
        let glyphs = self.places.iter().enumerate().map(|(index, &(character, [x, y, along]))| {
            let (x, y) = (page_width.min(x.into()), page_height.min(y.into()));
            let next = self.places.get(index + 1).map(|(_, [.., next])| next.saturating_sub(along));
            let width = next.map_or(u32::MAX, u32::from).min(page_width - x);
            let height = u32::from(self.row_height).min(page_height - y);
            (character, Glyph { x, y, width, height, advance: width as i32, ..Glyph::default() })
        });
        Ok(BitmapFont::new(Scale::X1, self.row_height.into(), 0, page, glyphs))
    }
}
