//! Images in memory, and PNG files to them.

use png::{ColorType, Transformations};

use super::error::{LoadError, Result};
use super::files::Files;
use super::{Scale, limits};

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

    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(ColorType::Rgba);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(bytes)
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

/// The smallest set whose file states a usable size, and that size. Nothing is decoded.
pub(super) fn measure(files: &Files, stem: &str) -> Option<(Scale, [u32; 2])> {
    const SIGNATURE_AND_HEADER: usize = 33;
    Scale::ALL.into_iter().find_map(|scale| {
        let start = files.read_start::<SIGNATURE_AND_HEADER>(&scale.file_name(stem, "png")).ok()?;
        let mut decoder = png::Decoder::new(std::io::Cursor::new(start));
        let (width, height) = decoder.read_header_info().ok()?.size();
        check_size(width, height).ok().map(|()| (scale, [width, height]))
    })
}
