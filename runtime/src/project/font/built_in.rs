//! The default font: a face of our own, with the line height and advances of Stencyl's. It is
//! drawn with a round pen, so it needs no typeface or rasteriser and is sharp at every scale.

use super::BitmapFont;
use super::page::{self, LooseGlyph};
use crate::project::{Bitmap, Scale};

/// Pixels at 1x from one grid point to the next, and the width of the pen.
const GRID: u32 = 2;
const LINE_HEIGHT: u32 = 14 * GRID;
/// From the top of the line to the grid's first row.
const TOP: u32 = 7;

/// A character, its advance in grid steps, and its strokes: runs of points, each a digit for the
/// column and one for the row. Capitals span rows 1 to 7, small letters 3 to 7, and tails reach 9.
#[rustfmt::skip]
const GLYPHS: [(char, u32, &str); 95] = [
    (' ', 4, ""), ('!', 2, "0105 07"), ('"', 4, "0102 2122"), ('#', 6, "1117 3137 0343 0545"),
    ('$', 6, "41110203143445463707 2028"), ('%', 8, "0121230301 4565674745 6107"),
    ('&', 6, "47131221323305061727 2745"), ('\'', 2, "0102"), ('(', 3, "10020618"),
    (')', 3, "00121608"), ('*', 6, "2226 0345 0543"), ('+', 6, "2226 0444"), (',', 3, "171809"),
    ('-', 4, "0525"), ('.', 3, "17"), ('/', 6, "0741"),
    ('0', 6, "113142463717060211"), ('1', 3, "021117"), ('2', 6, "0211314243060747"),
    ('3', 6, "02113142433424 344546371706"), ('4', 6, "3731040545"), ('5', 6, "410104344546371706"),
    ('6', 6, "31110206173746453404"), ('7', 6, "0141422527"),
    ('8', 6, "14030211314243341405061737464534"), ('9', 6, "17374642311102031444"),
    (':', 3, "13 17"), (';', 3, "13 171809"), ('<', 4, "220426"), ('=', 4, "0323 0525"),
    ('>', 4, "022406"), ('?', 6, "021131424325 27"),
    ('@', 9, "68280602206072756656533324253656"),
    ('A', 6, "070211314247 0545"), ('B', 6, "34434231010737464534 3404"),
    ('C', 6, "4231110206173746"), ('D', 6, "01314246370701"), ('E', 6, "41010747 0434"),
    ('F', 6, "410107 0434"), ('G', 6, "42311102061737464424"), ('H', 6, "0107 4147 0444"),
    ('I', 2, "0107"), ('J', 5, "3136271706"), ('K', 6, "0107 411447 0414"), ('L', 5, "010737"),
    ('M', 8, "0701356167"), ('N', 7, "07015751"), ('O', 6, "113142463717060211"),
    ('P', 6, "07013142433404"), ('Q', 6, "113142463717060211 2648"), ('R', 6, "07013142433404 2447"),
    ('S', 6, "423111020314344546371706"), ('T', 6, "0141 2127"), ('U', 6, "010617374641"),
    ('V', 6, "012741"), ('W', 8, "0117335761"), ('X', 6, "0147 4107"), ('Y', 6, "012441 2427"),
    ('Z', 6, "01410747"), ('[', 3, "10000818"), ('\\', 6, "0147"), (']', 3, "00101808"),
    ('^', 4, "021122"), ('_', 4, "0828"), ('`', 3, "0011"),
    ('a', 6, "1333444717061545"), ('b', 6, "01073746443303"), ('c', 6, "431304061747"),
    ('d', 6, "41471706041343"), ('e', 6, "371706041333444505"), ('f', 5, "31211217 0333"),
    ('g', 6, "193948431304061747"), ('h', 6, "0107 03334447"), ('i', 2, "01 0307"),
    ('j', 2, "01 0309"), ('k', 6, "0107 431547 0515"), ('l', 2, "0107"),
    ('m', 8, "0703536467 3337"), ('n', 6, "0703334447"), ('o', 6, "133344463717060413"),
    ('p', 6, "09033344463707"), ('q', 6, "49431304061747"), ('r', 5, "0307 052333"),
    ('s', 6, "4313041535463707"), ('t', 5, "11162737 0333"), ('u', 6, "0306174743"),
    ('v', 6, "032743"), ('w', 8, "0317345763"), ('x', 6, "0347 4307"), ('y', 6, "0327 43271909"),
    ('z', 6, "03430747"), ('{', 4, "20111304151728"), ('|', 2, "0008"), ('}', 4, "00111324151708"),
    ('~', 5, "02112231"),
];

pub fn default_font(scale: Scale) -> BitmapFont {
    // The spacing has to be a whole number of pixels.
    let scale = if scale == Scale::X1_5 { Scale::X2 } else { scale };
    let zoom = scale.factor() as u32;
    let glyphs = GLYPHS.map(|(character, advance, strokes)| LooseGlyph {
        character,
        image: draw([(0, strokes)], (GRID * zoom) as f32, 0),
        offset: [0, (TOP * zoom) as i32],
        advance: (advance * GRID * zoom) as i32,
    });
    let (page, glyphs) = page::lay_out(glyphs.into());
    BitmapFont::new(scale, LINE_HEIGHT * zoom, zoom as i32, page, glyphs)
}

/// Whether the face has all of its characters, and it has any.
pub fn can_letter(text: &str) -> bool {
    !text.trim().is_empty() && text.chars().all(|character| (' '..='~').contains(&character))
}

/// Each character's column and strokes.
fn set(text: &str) -> impl Iterator<Item = (u32, &'static str)> {
    let glyphs = text.chars().filter_map(|wanted| GLYPHS.iter().find(|glyph| glyph.0 == wanted));
    glyphs.scan(0, |pen, &(_, advance, strokes)| {
        Some((std::mem::replace(pen, *pen + advance), strokes))
    })
}

/// In widths of the pen. Capitals are in the middle of that height, and tails reach below it.
pub fn lettered_size(text: &str) -> [u32; 2] {
    [extent(&lines(set(text)), 0), 9]
}

/// A line of white letters, drawn with a pen of this width.
pub fn letter(text: &str, pen: f32) -> Bitmap {
    draw(set(text), pen, u8::MAX)
}

type Line = ([u32; 2], [u32; 2]);

fn lines<'a>(glyphs: impl IntoIterator<Item = (u32, &'a str)>) -> Vec<Line> {
    let mut lines = Vec::new();
    for (column, strokes) in glyphs {
        for stroke in strokes.split_whitespace() {
            let points = stroke.as_bytes().as_chunks::<2>().0.iter();
            let points = points.map(|point| point.map(|digit| u32::from(digit - b'0')));
            let points = points.map(|[x, y]| [x + column, y]);
            // The first line has no length, so that a lone point makes a dot.
            lines.extend(points.clone().take(1).chain(points.clone()).zip(points));
        }
    }
    lines
}

fn extent(lines: &[Line], axis: usize) -> u32 {
    lines.iter().map(|(_, to)| to[axis] + 1).max().unwrap_or(0)
}

fn draw<'a>(glyphs: impl IntoIterator<Item = (u32, &'a str)>, step: f32, grey: u8) -> Bitmap {
    let lines = lines(glyphs);
    let end = |points: u32| (points as f32 * step).ceil() as u32;
    let [width, height] = [0, 1].map(|axis| end(extent(&lines, axis)));

    let mut pixels = [grey, grey, grey, 0].repeat((width * height) as usize);
    let centre = |point: [u32; 2]| point.map(|value| (value as f32 + 0.5) * step);
    for &(from, to) in &lines {
        let span = |axis: usize| {
            (from[axis].min(to[axis]) as f32 * step) as u32..end(from[axis].max(to[axis]) + 1)
        };
        for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
            let distance = distance([x as f32 + 0.5, y as f32 + 0.5], centre(from), centre(to));
            let alpha = &mut pixels[(y * width + x) as usize * 4 + 3];
            *alpha = (((step / 2.0 + 0.5 - distance) * 255.0) as u8).max(*alpha);
        }
    }
    Bitmap { width, height, pixels }
}

fn distance([x, y]: [f32; 2], [x1, y1]: [f32; 2], [x2, y2]: [f32; 2]) -> f32 {
    let (dx, dy) = (x2 - x1, y2 - y1);
    let along = (((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
    let (off_x, off_y) = (x - x1 - along * dx, y - y1 - along * dy);
    (off_x * off_x + off_y * off_y).sqrt()
}
