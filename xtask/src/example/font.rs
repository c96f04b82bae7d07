//! Bakes bitmap fonts from glyphs drawn as strokes.

use std::path::Path;

use anyhow::{Result, bail};
use katagami_authoring::{Glyph, SCALES, describe_font};
use resvg::tiny_skia::Transform;
use resvg::usvg::{Options, Tree};

/// In the units of the glyphs' paths.
const LINE_HEIGHT: f64 = 16.0;
const WIDEST: f64 = 14.0;
const COLUMNS: u32 = 8;

struct Strokes<'a> {
    character: char,
    advance: f64,
    path: &'a str,
}

/// A line is `font NAME MAGNIFICATION COLOR`, or a character, its advance and an SVG path.
pub fn bake(source: &str, media: &Path) -> Result<()> {
    let mut glyphs = vec![Strokes { character: ' ', advance: 6.0, path: "" }];
    let mut fonts = Vec::new();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with(';')) {
        match line.splitn(3, ' ').collect::<Vec<_>>()[..] {
            ["font", name, look] => fonts.extend(look.split_once(' ').map(|look| (name, look))),
            [character, advance, path] => {
                glyphs.push(Strokes {
                    character: character.parse()?,
                    advance: advance.parse()?,
                    path,
                });
            }
            _ => bail!("cannot read the line `{line}`"),
        }
    }
    for (name, (magnification, color)) in fonts {
        for (factor, suffix) in SCALES {
            let stem = media.join(format!("{name}{suffix}"));
            bake_one(&glyphs, factor * magnification.parse::<f64>()?, color, &stem)?;
        }
    }
    Ok(())
}

fn bake_one(glyphs: &[Strokes], scale: f64, color: &str, stem: &Path) -> Result<()> {
    let pixels = |length: f64| (length * scale).round() as u32;
    let cell = [pixels(WIDEST) + 2, pixels(LINE_HEIGHT) + 2];
    let page = [COLUMNS * cell[0], (glyphs.len() as u32).div_ceil(COLUMNS) * cell[1]];
    let (mut paths, mut places) = (String::new(), Vec::new());
    for (&Strokes { character, advance, path }, index) in glyphs.iter().zip(0..) {
        let position @ [x, y] = [index % COLUMNS * cell[0], index / COLUMNS * cell[1]];
        paths += &format!(r#"<path transform="translate({x} {y}) scale({scale})" d="{path}"/>"#);
        let (advance, height) = (pixels(advance), pixels(LINE_HEIGHT));
        places.push(Glyph { character, position, size: [advance, height], advance });
    }
    let [width, height] = page;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" fill="none"
            stroke="{color}" stroke-width="2" stroke-linejoin="bevel">{paths}</svg>"#
    );
    let tree = Tree::from_str(&svg, &Options::default(), &Default::default())?;
    crate::art::save(&tree, Transform::identity(), page, &stem.with_added_extension("png"))?;
    let description = describe_font(pixels(LINE_HEIGHT), page, places)?;
    Ok(std::fs::write(stem.with_added_extension("fnt"), description)?)
}
