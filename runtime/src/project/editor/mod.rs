//! The editor's project to a [`Model`], starting from its four index files.

mod behaviors;
mod design;
mod extensions;
mod palette;
mod resources;
mod scene;
mod settings;
mod shapes;
mod values;

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::Result;
use super::files::Files;
use super::font::FontSource;
use super::limits::{self, Budget};
use super::pack::Manifest;
use super::xml::{Document, Element};
use super::*;
use values::Origin;

/// Where a built game has the Haxe of its behaviours.
pub const SCRIPTS: &str = "Source/scripts/";

pub struct Project {
    pub model: Model,
    pub fonts: Vec<FontSource>,
    pub warnings: Vec<Problem>,
}

/// Hears of each data file once the loader is done with it.
pub trait Witness: Sync {
    fn read_whole(&self, name: &str);
    fn read_in_part(&self, name: &str, document: &Document);
}

/// The model so far, and what is needed to resolve the editor's ids against it.
struct Loader<'a> {
    files: &'a Files,
    witness: Option<&'a dyn Witness>,
    /// A built game, or its pack, has Haxe in place of blocks.
    is_built: bool,
    model: Model,
    fonts: Vec<FontSource>,
    warnings: Vec<Problem>,
    autotile_formats: FxHashMap<i32, std::sync::Arc<AutotileFormat>>,
    group_ids: FxHashSet<GroupId>,
    scene_ids: FxHashMap<i32, SceneId>,
    behavior_ids: FxHashMap<i32, BehaviorId>,
    /// The index of each attribute that can be configured, by its behaviour and editor id.
    visible_attributes: FxHashMap<(BehaviorId, i32), usize>,
    data_bytes: Budget,
    frames: Budget,
    cells: Budget,
    terrain_edges: Budget,
}

pub fn load(files: &Files, witness: Option<&dyn Witness>) -> Result<Project> {
    let manifest = Manifest::read(files)?;
    let names = ["game.xml", "resources/data.xml", "snippets/list.xml", "scenes/scenes.xml"];
    let texts = names.map(|name| files.read(name, limits::DATA_FILE_BYTES));
    let [game, resources, behaviors, scenes] = std::array::from_fn(|index| {
        parse(names[index], texts[index].as_ref().map_err(Clone::clone)?, witness)
    });
    let indexes = [game?, resources?, behaviors?, scenes?];
    let [game, resources, behaviors, scenes] = &indexes;
    let (game, resources) = (game.root("game")?, resources.root("pack")?);
    let (behaviors, scenes) = (behaviors.root("pack")?, scenes.root("scenes")?);

    let mut loader = Loader {
        files,
        witness,
        is_built: is_built(files, manifest.as_ref()),
        model: Model::default(),
        fonts: Vec::new(),
        warnings: Vec::new(),

        autotile_formats: FxHashMap::default(),
        group_ids: FxHashSet::default(),
        scene_ids: FxHashMap::default(),
        behavior_ids: FxHashMap::default(),
        visible_attributes: FxHashMap::default(),
        data_bytes: Budget::new(limits::GAME_DATA_BYTES),
        frames: Budget::new(limits::GAME_FRAMES),
        cells: Budget::new(limits::GAME_CELLS),
        terrain_edges: Budget::new(limits::TERRAIN_EDGES),
    };
    // Each part names only those before it.
    loader.read_settings(game)?;
    loader.model.touch_pad = PadArrangement::read(files, &loader.model.controls)?;
    let scenes = loader.list_scenes(scenes)?;
    loader.read_resources(resources)?;
    let designs = loader.read_behaviors(behaviors)?;
    loader.attach_to_actor_types(resources)?;
    loader.link_custom_blocks(resources)?;
    loader.read_scenes(&scenes, game)?;
    loader.read_code();
    loader.read_designs(&designs)?;
    loader.read_extensions(game)?;
    if let Some(manifest) = manifest {
        manifest.restrict(&mut loader.model.settings);
    }
    if let Some(witness) = witness {
        names.iter().zip(&indexes).for_each(|(name, index)| witness.read_in_part(name, index));
    }
    Ok(Project { model: loader.model, fonts: loader.fonts, warnings: loader.warnings })
}

pub fn is_built(files: &Files, manifest: Option<&Manifest>) -> bool {
    files.is_build() || manifest.is_some_and(|manifest| manifest.is_built)
}

fn parse<'a>(
    name: &'a str,
    bytes: &'a [u8],
    witness: Option<&dyn Witness>,
) -> Result<Document<'a>> {
    let mut document = Document::parse(name, bytes)?;
    if witness.is_some() {
        document.watch();
    }
    Ok(document)
}

impl Loader<'_> {
    /// Warns that `owner` has to do without a file.
    fn warn_of_file(&mut self, owner: Element, what: &str, error: LoadError, result: &str) {
        let (name, LoadError { file, cause, .. }) = (owner.text("name"), error);
        let (file, _) = self.files.own_name(&file, owner.tag());
        let message = format!("\"{name}\" needs {file}, but {cause}. {result}.");
        self.warnings.push(owner.warning(what, message));
    }

    fn read_data(&self, name: &str) -> Result<Vec<u8>> {
        self.witness.inspect(|witness| witness.read_whole(name));
        self.read_within_budget(name)
    }

    fn read_within_budget(&self, name: &str) -> Result<Vec<u8>> {
        // Once the budget is gone, the files that remain are not worth reading.
        if self.data_bytes.spend(0) {
            let bytes = self.files.read(name, limits::DATA_FILE_BYTES)?;
            if self.data_bytes.spend(bytes.len()) {
                return Ok(bytes);
            }
        }
        let limit = limits::GAME_DATA_BYTES >> 20;
        let cause = format!("the game's scenes and designs are past the limit of {limit} MiB");
        Err(LoadError::new(name, 0, cause))
    }

    fn read_xml<T>(
        &self,
        name: &str,
        root_tag: &str,
        read: impl FnOnce(Element) -> Result<T>,
    ) -> Result<T> {
        self.read_any_xml(name, |root| read(root.as_root(root_tag)?))
    }

    fn read_any_xml<T>(&self, name: &str, read: impl FnOnce(Element) -> Result<T>) -> Result<T> {
        let bytes = self.read_within_budget(name)?;
        let document = parse(name, &bytes, self.witness)?;
        let result = read(document.any_root())?;
        self.witness.inspect(|witness| witness.read_in_part(name, &document));
        Ok(result)
    }
}

/// Reads a colour from three attributes. `None` if one is negative.
fn color(element: Element, channels: [&str; 3]) -> Result<Option<Rgb>> {
    let mut rgb = 0;
    for channel in channels {
        let Ok(value) = u32::try_from(element.number_or(channel, 0_i32)?) else { return Ok(None) };
        rgb = rgb << 8 | value.min(255);
    }
    Ok(Some(rgb))
}

fn point(element: Element, [x, y]: [&str; 2], absent: f64) -> Result<Point> {
    Ok([element.number_or(x, absent)?, element.number_or(y, absent)?])
}
