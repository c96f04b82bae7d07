//! Lays glyph images out on a font's page.

use super::Glyph;
use crate::project::Bitmap;

/// Keeps a smoothed glyph from picking up its neighbour's edge.
const GAP: u32 = 1;

/// A glyph that has no place on a page yet.
pub struct LooseGlyph {
    pub character: char,
    pub image: Bitmap,
    pub offset: [i32; 2],
    pub advance: i32,
}

/// Fills rows, tallest glyphs first, on a page that comes out roughly square.
pub fn lay_out(mut loose: Vec<LooseGlyph>) -> (Bitmap, Vec<(char, Glyph)>) {
    loose.sort_by_key(|glyph| std::cmp::Reverse(glyph.image.height));
    let sizes = loose.iter().map(|glyph| [glyph.image.width + GAP, glyph.image.height + GAP]);
    let area: u64 = sizes.clone().map(|[width, height]| u64::from(width) * u64::from(height)).sum();
    let page_width = sizes.map(|[width, _]| width).fold(area.isqrt().max(1) as u32, u32::max);

    let (mut x, mut y, mut bottom) = (0, 0, 1);
    let mut glyphs = Vec::with_capacity(loose.len());
    for &LooseGlyph { character, ref image, offset: [x_offset, y_offset], advance } in &loose {
        let (width, height) = (image.width, image.height);
        if x + width > page_width {
            (x, y) = (0, bottom + GAP);
        }
        glyphs.push((character, Glyph { x, y, width, height, x_offset, y_offset, advance }));
        x += width + GAP;
        bottom = bottom.max(y + height);
    }

    let stride = page_width as usize * 4;
    let mut pixels = vec![0; stride * bottom as usize];
    for (loose, (_, glyph)) in loose.iter().zip(&glyphs).filter(|(_, (_, glyph))| glyph.width > 0) {
        let rows = pixels.chunks_exact_mut(stride).skip(glyph.y as usize);
        for (row, source) in rows.zip(loose.image.pixels.chunks_exact(glyph.width as usize * 4)) {
            row[glyph.x as usize * 4..][..source.len()].copy_from_slice(source);
        }
    }
    (Bitmap { width: page_width, height: bottom, pixels }, glyphs)
}
