//! A game's images, fonts and sounds, read when they are asked for.

use std::sync::{Arc, OnceLock};

use super::error::Result;
use super::files::Files;
use super::font::{self, FontSource};
use super::*;

const SCALES: usize = Scale::ALL.len();

/// A joystick's base and knob, which the editor puts at the top of a project.
pub const JOYSTICK_IMAGES: [&str; 2] = ["outer-joystick", "inner-joystick"];

/// Read-only: the same question always gets the same answer.
pub struct Assets {
    files: Files,
    image_stems: Table<ImageId, String>,
    sound_files: Table<SoundId, Option<String>>,
    fonts: Table<FontId, LazyFont>,
    default_font: [OnceLock<BitmapFont>; SCALES],
}

struct LazyFont {
    source: FontSource,
    /// `None` where the default font stands in.
    loaded: [OnceLock<Option<BitmapFont>>; SCALES],
}

impl Assets {
    pub(super) fn new(files: Files, model: &Model, fonts: Vec<FontSource>) -> Self {
        let lazy = |source| LazyFont { source, loaded: Default::default() };
        Self {
            files,
            image_stems: model.images.values().map(|image| image.stem.clone()).collect(),
            sound_files: model.sounds.values().map(|sound| sound.file.clone()).collect(),
            fonts: fonts.into_iter().map(lazy).collect(),
            default_font: Default::default(),
        }
    }

    /// Decodes the image from the nearest scale set that has it, and says which that was.
    pub fn image(&self, id: ImageId, scale: Scale) -> Option<(Bitmap, Scale)> {
        self.nearest_image(self.image_stems.get(id)?, scale)
    }

    /// One of the game's extras, or else of the two that every project has.
    pub fn joystick_image(&self, name: &str, scale: Scale) -> Option<(Bitmap, Scale)> {
        let usual = || JOYSTICK_IMAGES.contains(&name).then(|| self.nearest_image(name, scale))?;
        self.nearest_image(&format!("extras/{name}"), scale).or_else(usual)
    }

    fn nearest_image(&self, stem: &str, scale: Scale) -> Option<(Bitmap, Scale)> {
        scale.with_fallbacks().find_map(|scale| {
            Some((Bitmap::read(&self.files, &scale.file_name(stem, "png")).ok()?, scale))
        })
    }

    /// The font as near to `scale` as it can be had, or else the default font.
    pub fn font(&self, id: FontId, scale: Scale) -> &BitmapFont {
        let own = self.fonts.get(id).and_then(|font| {
            font.loaded[scale as usize].get_or_init(|| self.own_font(id, scale)).as_ref()
        });
        own.unwrap_or_else(|| {
            self.default_font[scale as usize].get_or_init(|| font::default_font(scale))
        })
    }

    /// Loads or bakes it afresh.
    pub(super) fn own_font(&self, id: FontId, scale: Scale) -> Option<BitmapFont> {
        scale
            .with_fallbacks()
            .find_map(|scale| self.fonts[id].source.load(&self.files, scale)?.ok())
    }

    #[cfg(feature = "packing")]
    pub(super) fn files(&self) -> &Files {
        &self.files
    }

    /// The sound's file, still encoded.
    pub fn sound(&self, id: SoundId) -> Option<Arc<[u8]>> {
        let file = self.sound_files.get(id)?.as_ref()?;
        self.files.read(file, limits::MEDIA_FILE_BYTES).ok().map(Arc::from)
    }

    /// A PNG file in `extras/`.
    pub fn extra_image(&self, name: &str) -> Option<Bitmap> {
        Bitmap::read(&self.files, &format!("extras/{}", name.replace('\\', "/"))).ok()
    }

    /// A file in `extras/` that [`is_text`].
    pub fn extra_text(&self, name: &str) -> Option<String> {
        let path = is_text(name).then(|| format!("extras/{}", name.replace('\\', "/")))?;
        let bytes = self.files.read(&path, limits::DATA_FILE_BYTES).ok()?;
        Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())
    }

    /// A file of GLSL in `extras/`, or why it cannot be used.
    pub fn extra_shader(&self, name: &str) -> Result<ShaderText, String> {
        ShaderText::read(&self.files, name)
    }

    /// The project's app icons, the likeliest to be its best first. A pack has none.
    #[cfg(feature = "packing")]
    pub fn icons(&self) -> impl Iterator<Item = Result<Bitmap>> {
        // The editor scales the others from the master, which projects before 3.0 lack.
        let names = ["master-icon.png", "Icon-512.png", "ipad-icon.png", "ios-icon.png"];
        let present = names.into_iter().filter(|name| self.files.contains(name));
        present.map(|name| Bitmap::read(&self.files, name))
    }

    /// The picture that stands for the project in the editor.
    #[cfg(feature = "packing")]
    pub fn logo(&self) -> Option<Bitmap> {
        Bitmap::read(&self.files, "logo.png").ok()
    }

    /// Decodes every image and font, which loading does not, and warns of each that is damaged.
    pub fn verify(&self) -> Vec<Problem> {
        let mut images = Vec::new();
        for stem in self.image_stems.values() {
            let names = Scale::ALL.map(|scale| scale.file_name(stem, "png"));
            images.extend(names.into_iter().filter(|name| self.files.contains(name)));
        }
        let images = parallel::map(&images, |name| Bitmap::read(&self.files, name).map(drop));
        let fonts = self.fonts.values().filter_map(|font| font.source.load(&self.files, Scale::X1));
        let fonts = fonts.map(|font| font.map(drop));
        let warn = |what| {
            move |result: Result<()>| Some(self.files.trace_error(result.err()?).into_warning(what))
        };
        let images = images.into_iter().filter_map(warn("damaged-image"));
        images.chain(fonts.filter_map(warn("damaged-font"))).collect()
    }
}

/// By its name alone, so that a key or a password file among the extras is never taken for data.
pub(super) fn is_text(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    ["txt", "json", "xml", "csv", "tsv"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

impl Scale {
    /// What this set's copy of a file is called.
    pub(super) fn file_name(self, stem: &str, extension: &str) -> String {
        let suffix = ["", "@1.5x", "@2x", "@3x", "@4x"][self as usize];
        [stem, suffix, ".", extension].concat()
    }

    /// This set, then the smaller ones, then the larger: each kind nearest first.
    pub(super) fn with_fallbacks(self) -> impl Iterator<Item = Self> {
        let (up_to_this, larger) = Self::ALL.split_at(self as usize + 1);
        up_to_this.iter().rev().chain(larger).copied()
    }
}
