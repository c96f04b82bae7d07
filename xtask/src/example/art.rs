//! Renders vector art in every scale set.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Context, Result};
use katagami_authoring::SCALES;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree, roxmltree};

/// Writes each `<view>` of a drawing as a picture named after its id.
pub fn render(svg: &str, palette: &str, media: &Path) -> Result<()> {
    let options = Options { style_sheet: Some(palette.to_owned()), ..Options::default() };
    let tree = Tree::from_str(svg, &options, &Default::default())?;
    let document = roxmltree::Document::parse(svg)?;
    for view in document.descendants().filter(|node| node.has_tag_name("view")) {
        let name = view.attribute("id").context("a view has no id")?;
        let numbers = view.attribute("viewBox").unwrap_or_default().split_whitespace();
        let numbers = numbers.map(str::parse).collect::<Result<Vec<f32>, _>>()?;
        let [x, y, width, height] = numbers.try_into().ok().context("a view has a bad viewBox")?;
        for (factor, suffix) in SCALES {
            let factor = factor as f32;
            let transform = Transform::from_scale(factor, factor).pre_translate(-x, -y);
            let size = [width, height].map(|length| (length * factor) as u32);
            save(&tree, transform, size, &media.join(format!("{name}{suffix}.png")))?;
        }
    }
    Ok(())
}

pub fn save(tree: &Tree, transform: Transform, size: [u32; 2], path: &Path) -> Result<()> {
    let mut pixmap = Pixmap::new(size[0], size[1]).context("a picture has no area")?;
    resvg::render(tree, transform, &mut pixmap.as_mut());
    let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let pixels: Vec<_> = pixels.map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect();
    let (palette, indexes) = to_palette(&pixels);

    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), size[0], size[1]);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(palette.iter().flat_map(|&[r, g, b, _]| [r, g, b])));
    encoder.set_trns(Vec::from_iter(palette.iter().map(|color| color[3])));
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(&indexes)?)
}

/// Flat art has few colours besides those of its edges, and a palette makes its files a third the
/// size. The commonest colours stay exact; a rarer one joins the nearest unless none is close.
fn to_palette(pixels: &[[u8; 4]]) -> (Vec<[u8; 4]>, Vec<u8>) {
    const CLOSE: i32 = 12 * 12;
    let mut counts = BTreeMap::new();
    for &pixel in pixels {
        *counts.entry(pixel).or_insert(0) += 1;
    }
    let mut colors: Vec<_> = counts.into_iter().collect();
    colors.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

    let (mut palette, mut index_of) = (Vec::new(), BTreeMap::new());
    for (color, _) in colors {
        let nearest = palette.iter().map(|&entry| distance(entry, color)).zip(0..).min();
        let index = match nearest {
            Some((distance, index)) if distance < CLOSE || palette.len() == 256 => index,
            _ => {
                palette.push(color);
                palette.len() - 1
            }
        };
        index_of.insert(color, index as u8);
    }
    (palette, pixels.iter().map(|pixel| index_of[pixel]).collect())
}

/// Squared, and premultiplied, since the colour of a faint pixel hardly shows.
fn distance(a: [u8; 4], b: [u8; 4]) -> i32 {
    let seen = |color: [u8; 4], channel: usize| match channel {
        3 => i32::from(color[3]),
        _ => i32::from(color[channel]) * i32::from(color[3]) / 255,
    };
    (0..4).map(|channel| (seen(a, channel) - seen(b, channel)).pow(2)).sum()
}
