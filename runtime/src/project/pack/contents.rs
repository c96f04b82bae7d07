//! Which files a pack holds.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{FORMAT, MANIFEST, Manifest, PackError, Progress};
use crate::project::editor::{self, Witness};
use crate::project::files::{EXTENSIONS, Files};
use crate::project::xml::Document;
use crate::project::*;

const PNG_SIGNATURE: [u8; 8] = *b"\x89PNG\r\n\x1a\n";

pub enum Content {
    /// The project's file of the same name.
    Original,
    Made(Vec<u8>),
}

/// By name, which fixes their order.
pub type Contents = BTreeMap<String, Content>;

/// `scales` is sorted, and has no repeats.
pub fn gather(
    game: &Game,
    scales: &[Scale],
    report: &(dyn Fn(Progress) + Sync),
) -> Result<Contents, PackError> {
    let Game { model, assets, .. } = game;
    let files = assets.files();
    let data = DataFiles::default();
    editor::load(files, Some(&data))?;
    let mut contents = data.0.into_inner().unwrap_or_else(PoisonError::into_inner);
    // The runtimes that read only format 1 play any pack of a project that is all blocks.
    let has_extension = contents.keys().any(|name| name.starts_with(EXTENSIONS));
    let has_code = !model.code.is_empty() || has_block(model, &is_code);
    let is_built = editor::is_built(files, Manifest::read(files)?.as_ref());
    let format = if has_extension || has_code || is_built { FORMAT } else { 1 };
    let manifest = manifest(format, scales, is_built);
    contents.insert(MANIFEST.to_owned(), Content::Made(manifest.into()));
    if let source @ [_, ..] = model.touch_pad.source.as_bytes() {
        contents.insert(PadArrangement::FILE.to_owned(), Content::Made(source.to_vec()));
    }
    for stem in JOYSTICK_IMAGES.iter().filter(|_| has_joystick(model)) {
        let names = image_files(files, stem, scales);
        contents.extend(names.into_iter().map(|name| (name, Content::Original)));
    }

    // A surface that is too small for any other set takes 1x, and text is measured with it.
    let font_scales =
        Scale::ALL.into_iter().filter(|scale| *scale == Scale::X1 || scales.contains(scale));
    let font_scales: Vec<_> = font_scales.collect();
    let fonts = model.fonts.ids().flat_map(|id| font_scales.iter().map(move |&scale| (id, scale)));
    let fonts: Vec<_> = fonts.collect();
    let images: Vec<_> = model.images.values().collect();
    let (done, total) = (AtomicUsize::new(0), fonts.len() + images.len());
    let tick = || report(Progress::Preparing(done.fetch_add(1, Ordering::Relaxed), total));

    let fonts = parallel::map(&fonts, |&(id, scale)| {
        tick();
        // Where a set borrows the font of another that is packed too, that one writes it.
        let font = assets.own_font(id, scale);
        let font = font.filter(|font| font.scale == scale || !font_scales.contains(&font.scale));
        font.map(|font| font.to_packed_files(model.fonts[id].editor_id)).transpose()
    });
    for font in fonts {
        let made = font.map_err(std::io::Error::other)?.into_iter().flatten();
        contents.extend(made.map(|(name, bytes)| (name, Content::Made(bytes))));
    }

    let images = parallel::map(&images, |image| {
        tick();
        image_files(files, &image.stem, scales)
    });
    let sounds = model.sounds.values().filter_map(|sound| sound.file.clone());
    let originals = images.into_iter().flatten().chain(measured_images(files, model));
    let reads_text = code_has(model, "Assets") && code_has(model, "getText");
    let originals = originals.chain(sounds).chain(extras(files, reads_text));
    contents.extend(originals.map(|name| (name, Content::Original)));
    Ok(contents)
}

fn manifest(format: u32, scales: &[Scale], is_built: bool) -> String {
    let factors: Vec<_> = scales.iter().map(|scale| scale.factor().to_string()).collect();
    let built = if is_built { " built=\"true\"" } else { "" };
    format!("<pack format=\"{format}\" scales=\"{}\"{built}/>\n", factors.join(" "))
}

#[derive(Default)]
struct DataFiles(Mutex<Contents>);

impl DataFiles {
    fn add(&self, name: &str, content: Content) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(name.to_owned(), content);
    }
}

impl Witness for DataFiles {
    fn read_whole(&self, name: &str) {
        self.add(name, Content::Original);
    }

    fn read_in_part(&self, name: &str, document: &Document) {
        self.add(name, Content::Made(document.to_excerpt().into()));
    }
}

fn has_joystick(model: &Model) -> bool {
    has_block(model, &|block| block.tag.starts_with("joystick-")) || code_has(model, "Joystick")
}

fn is_code(block: &Block) -> bool {
    matches!(&*block.tag, "code-short" | "code-long" | "custom-code")
}

fn has_block(model: &Model, is_wanted: &dyn Fn(&Block) -> bool) -> bool {
    fn holds(block: &Block, is_wanted: &dyn Fn(&Block) -> bool) -> bool {
        let inner = block.slots.iter().filter_map(|(_, slot)| match slot {
            Slot::Block(inner) => Some(inner),
            _ => None,
        });
        is_wanted(block) || inner.chain(&block.body).any(|block| holds(block, is_wanted))
    }
    model.behaviors.values().any(|behavior| match &behavior.source {
        Source::Blocks(stacks) => stacks.iter().any(|stack| holds(&stack.first, is_wanted)),
        _ => false,
    })
}

/// Whether any typed code has this word.
fn code_has(model: &Model, word: &str) -> bool {
    let has = |code: &str| code.split(|it: char| !it.is_alphanumeric()).any(|it| it == word);
    // A field of an extension's block may be code too.
    let is_typed = |(_, slot): &(_, Slot)| matches!(slot, Slot::Literal(code) if has(code));
    has_block(model, &|block| block.slots.iter().any(is_typed))
        || model.code.iter().any(|file| has(&file.text))
        || model.code_blocks.values().any(|block| has(&block.code))
}

/// The files that [`Assets::image`] arrives at from these sets.
fn image_files(files: &Files, stem: &str, scales: &[Scale]) -> Vec<String> {
    let names = Scale::ALL.map(|scale| scale.file_name(stem, "png"));
    let mut verdicts = [None; Scale::ALL.len()];
    let mut decodes = |&scale: &Scale| {
        let index = scale as usize;
        *verdicts[index].get_or_insert_with(|| Bitmap::read(files, &names[index]).is_ok())
    };
    let found = scales.iter().filter_map(|scale| scale.with_fallbacks().find(&mut decodes));
    let found: Vec<_> = found.map(|scale| names[scale as usize].clone()).collect();
    if found.is_empty() {
        // A missing image would load differently from a damaged one.
        return names
            .into_iter()
            .find(|name| files.check_present(name).is_ok())
            .into_iter()
            .collect();
    }
    found
}

/// A background's size comes from one file, and another set's could round differently.
fn measured_images(files: &Files, model: &Model) -> impl Iterator<Item = String> {
    model.backgrounds.values().filter_map(|background| {
        let stem = &model.images[background.frames.first()?.0].stem;
        Some(bitmap::measure(files, stem)?.0.file_name(stem, "png"))
    })
}

/// Scripts can put names together as they run, so this is all that [`Assets::extra_image`],
/// [`Assets::extra_shader`] and [`Assets::extra_text`] open.
fn extras(files: &Files, with_text: bool) -> impl Iterator<Item = String> {
    files.names().filter_map(move |name| {
        let (folder, rest) = name.split_once('/')?;
        let is_plain = !rest.contains('\\') && rest.split('/').all(|part| part != "..");
        let is_image = || files.read_start(name).is_ok_and(|start| start == PNG_SIGNATURE);
        let is_needed = || {
            with_text && assets::is_text(name)
                || is_image()
                || shader_text::read_glsl(files, name).is_some()
        };
        (folder.eq_ignore_ascii_case("extras") && is_plain && is_needed()).then(|| name.to_owned())
    })
}
