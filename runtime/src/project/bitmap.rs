//! Images in memory, and PNG files to them.

use png::{ColorType, Transformations};

use super::error::{LoadError, Result};
use super::files::Files;
use super::limits;

/// Straight RGBA, a byte for each channel, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

impl Bitmap {
    pub(super) fn read(files: &Files, name: &str) -> Result<Self> {
        let bytes = files.read(name, limits::MEDIA_FILE_BYTES)?;
        Self::from_png(&bytes).map_err(|cause| LoadError::new(name, 0, cause))
    }

    /// Decodes a PNG of any colour type and depth.
    pub fn from_png(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |cause| format!("this is not a PNG image, or is damaged ({cause})");
        let mut decoder = png::Decoder::new(std::io::Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info().map_err(damaged)?;
        let (width, height) = reader.info().size();
        check_size(width, height)?;

        let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
        if frame.color_type == ColorType::GrayscaleAlpha {
            let pairs = pixels.as_chunks().0.iter();
            pixels = pairs.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
        }
        Ok(Self { width, height, pixels })
    }
}

pub(super) fn check_size(width: u32, height: u32) -> Result<(), String> {
    let (side, pixels) = (limits::IMAGE_SIDE, limits::IMAGE_PIXELS);
    if width.max(height) > side || u64::from(width) * u64::from(height) > pixels {
        return Err(format!(
            "an image of {width} x {height} is past the limit of {side} a side and {pixels} pixels"
        ));
    }
    Ok(())
}

/// A PNG file's signature and header chunk.
pub(super) type PngStart = [u8; 33];

pub(super) fn png_size(start: &PngStart) -> Option<(u32, u32)> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(start));
    let (width, height) = decoder.read_header_info().ok()?.size();
    check_size(width, height).ok().map(|()| (width, height))
}
