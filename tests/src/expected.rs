//! Compares text and pictures with their files or, when `BLESS` is set, rewrites those that differ.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

use anyhow::{Result, bail};
use katagami::project::Bitmap;
use similar::TextDiff;

/// GL drivers round colours, and choose the pixels along an edge, each in its own way.
const CHANNEL_TOLERANCE: u8 = 6;
const STRAY_PIXELS_IN_A_THOUSAND: usize = 3;

fn blessing() -> bool {
    std::env::var_os("BLESS").is_some()
}

pub fn read_text(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_default().replace("\r\n", "\n")
}

pub fn text(file: &Path, got: &str) -> Result<()> {
    let expected = read_text(file);
    if expected != got && blessing() {
        fs::write(file, got)?;
    } else if expected != got {
        let difference = TextDiff::from_lines(&*expected, got);
        bail!("{}", difference.unified_diff().header(&file.to_string_lossy(), "got"));
    }
    Ok(())
}

pub fn is_picture(file: &Path, got: &Bitmap) -> bool {
    let expected = fs::read(file).ok().and_then(|bytes| Bitmap::from_png(&bytes).ok());
    expected.is_some_and(|expected| alike(&expected, got))
}

pub fn picture(file: &Path, got: &Bitmap) -> Result<()> {
    if is_picture(file, got) {
        return Ok(());
    }
    if blessing() {
        return save(file, got);
    }
    let (_, kept) = tempfile::Builder::new().suffix(".png").tempfile()?.keep()?;
    save(&kept, got)?;
    bail!("{} is missing or differs from {}", file.display(), kept.display())
}

fn alike(a: &Bitmap, b: &Bitmap) -> bool {
    let differ =
        |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > CHANNEL_TOLERANCE);
    let strays = a.pixels.chunks(4).zip(b.pixels.chunks(4)).filter(differ).count();
    (a.width, a.height) == (b.width, b.height)
        && strays * 1000 <= a.pixels.len() / 4 * STRAY_PIXELS_IN_A_THOUSAND
}

fn save(file: &Path, picture: &Bitmap) -> Result<()> {
    let output = BufWriter::new(File::create(file)?);
    let mut encoder = png::Encoder::new(output, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    Ok(encoder.write_header()?.write_image_data(&picture.pixels)?)
}
