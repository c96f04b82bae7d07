//! One experiment of a traces file, which `docs/fidelity.md` describes.

use serde::Deserialize;
use serde_json::{Map, Value};

pub type Point = [f64; 2];

/// A sample or an event.
pub type Record = Map<String, Value>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Experiment {
    #[serde(rename = "name")]
    _name: String,
    #[serde(rename = "about", default)]
    _about: String,
    /// Samples and events are both judged, whichever it is.
    #[serde(rename = "kind")]
    _kind: Kind,
    pub uses_contact_solver: bool,
    pub steps: u64,
    pub setup: Setup,
    pub actions: Vec<Action>,
    pub samples: Vec<Record>,
    pub events: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Kind {
    Motion,
    Logic,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Setup {
    pub physics: Physics,
    pub step_size: u16,
    pub scene_size: [u32; 2],
    pub gravity: Point,
    pub collides: Vec<[Group; 2]>,
    pub actors: Vec<Actor>,
    #[serde(default)]
    pub tiles: Vec<Tiles>,
    #[serde(default)]
    pub terrain: Vec<Terrain>,
    #[serde(default)]
    pub regions: Vec<Region>,
    #[serde(default)]
    pub joints: Vec<Joint>,
    #[serde(default)]
    pub listeners: Vec<Listener>,
}

/// This and the next two are in the editor's order.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Physics {
    Box2d,
    Simple,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Normal,
    Simple,
    Minimal,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum BodyKind {
    CannotMove,
    CannotBePushed,
    Normal,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Group {
    Players,
    Tiles,
    Doodads,
    Actors,
    Enemies,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Actor {
    pub name: String,
    pub x: Option<f64>,
    pub y: Option<f64>,
    #[serde(default)]
    pub angle: f64,
    pub mode: Mode,
    pub kind: BodyKind,
    pub group: Group,
    pub can_rotate: bool,
    pub affected_by_gravity: bool,
    pub continuous: bool,
    pub auto_scale: bool,
    pub pausable: bool,
    pub mass: f64,
    pub angular_mass: f64,
    pub friction: f64,
    pub bounciness: f64,
    pub linear_damping: f64,
    pub angular_damping: f64,
    pub animations: Vec<Animation>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Animation {
    pub name: String,
    pub size: [u32; 2],
    pub origin: Point,
    pub shapes: Vec<Shape>,
    pub durations: Option<Vec<u32>>,
    pub r#loop: Option<bool>,
    #[serde(default)]
    pub sync: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub r#box: Option<[f64; 4]>,
    /// Left, top and radius.
    pub circle: Option<[f64; 3]>,
    pub polygon: Option<Vec<Point>>,
    #[serde(default)]
    pub sensor: bool,
    pub group: Option<Group>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tiles {
    pub col: u32,
    pub row: u32,
    pub cols: u32,
    pub rows: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub x: f64,
    pub y: f64,
    pub outline: Vec<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub name: String,
    pub r#box: [f64; 4],
}

/// Its numbers are as a scene's file has them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Joint {
    pub kind: JointKind,
    /// One alone is joined to the ground.
    pub actors: Vec<String>,
    #[serde(default)]
    pub collide: bool,
    pub limits: Option<[f64; 2]>,
    /// Speed, and greatest torque or force.
    pub motor: Option<[f64; 2]>,
    pub axis: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum JointKind {
    Stick,
    Hinge,
    Slider,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Action {
    pub step: Option<u64>,
    pub until: Option<u64>,
    pub actor: Option<Value>,
    pub call: String,
    #[serde(default)]
    pub args: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listener {
    pub on: String,
    pub actor: Option<String>,
    pub step: Option<u64>,
    pub until: Option<u64>,
    pub read: Option<Value>,
    #[serde(default)]
    pub silent: bool,
    #[serde(default)]
    pub r#do: Vec<Action>,
    pub r#type: Option<String>,
    pub types: Option<[String; 2]>,
    pub groups: Option<[Group; 2]>,
    pub region: Option<String>,
}

impl Action {
    /// Whether the key goes down, if this is the player's doing and no block.
    pub fn key_input(&self) -> Option<bool> {
        ["playerReleasesKey", "playerPressesKey"]
            .iter()
            .position(|&call| call == self.call)
            .map(|index| index == 1)
    }

    pub fn is_due(&self, step: u64) -> bool {
        self.step.is_none_or(|first| (first..=self.until.unwrap_or(first)).contains(&step))
    }
}
