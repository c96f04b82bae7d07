//! The engine's things as scripts' values.

use std::fmt::Write;

use crate::draw::{ColorMatrix, Glow};
use crate::engine::World;
use crate::engine::actors::ActorId;
use crate::engine::attachments::ImageInstanceId;
use crate::engine::collisions::Collision;
use crate::engine::easing::Easing;
use crate::engine::graphics::effects::Effect;
use crate::engine::graphics::{BlendChoice, ImageBlend, ImageError, ScriptImageId};
use crate::engine::layers::LayerId;
use crate::engine::listeners::Crowd;
use crate::engine::physics::{RegionId, ShapeId};
use crate::engine::shaders::ShaderId;
use crate::engine::sound::Channel;
use crate::project::{ActorTypeId, BlendMode, FontId, GroupId, Rgb, SceneId, SoundId};
use crate::script::{Argument, Fault, Host, Kind, Machine, Outcome, Result, Type, Value, to_int};

impl Host for World {
    #[inline]
    fn machine(&self) -> &Machine {
        &self.machine
    }

    #[inline]
    fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    fn describe(&self, value: Value, out: &mut String) {
        let model = &self.game.model;
        let index = value.index(value.kind()).unwrap_or_default();
        let actor =
            self.stage.find_slot(Kind::Actor, value).map(|slot| &self.stage.actors[ActorId(slot)]);
        // Writing to a string cannot fail.
        let _ = match (value.kind(), actor) {
            (_, Some(actor)) => {
                write!(out, "[Actor {},{}]", actor.id, model.actor_types[actor.actor_type].name)
            }
            (Kind::Terrain, _) => write!(out, "[Actor {},Terrain]", i32::MAX),
            (Kind::ActorType, _) => {
                let actor_type = &model.actor_types[ActorTypeId(index)];
                write!(out, "{},{}", actor_type.editor_id, actor_type.name)
            }
            (Kind::Sound, _) => {
                let sound = &model.sounds[SoundId(index)];
                write!(out, "{},{}", sound.editor_id, sound.name)
            }
            (Kind::Font, _) => {
                let font = &model.fonts[FontId(index)];
                write!(out, "{},{}", font.editor_id, font.name)
            }
            (Kind::Group, _) => {
                let named = model.groups.names.iter().find(|(group, _)| group.0 == index as i32);
                write!(out, "[Group {},{}]", index as i32, named.map_or("", |(_, name)| name))
            }
            (kind, _) => write!(out, "[{kind:?}]"),
        };
    }
}

/// Things whose value holds a plain index, which lasts as long as the value does.
macro_rules! lasting {
    ($($id:ident: $kind:ident),*) => {$(
        impl Argument<World> for $id {
            fn read(_: &mut World, value: Value) -> Result<Self> {
                value.expect(Kind::$kind).map(|index| Self(index as _))
            }
        }

        impl Outcome<World> for $id {
            const KIND: Option<Kind> = Some(Kind::$kind);

            fn into_value(self, _: &mut World) -> Result<Value> {
                Ok(Value::handle(Kind::$kind, u64::from(self.0 as u32)))
            }
        }
    )*};
}

lasting!(
    ActorTypeId: ActorType, GroupId: Group, SceneId: Scene, SoundId: Sound, FontId: Font,
    ScriptImageId: Image, ImageInstanceId: ImageInstance, ShaderId: Shader
);

/// Things that last for one visit to a scene.
macro_rules! staged {
    ($($id:ident: $kind:ident),*) => {$(
        impl Argument<World> for $id {
            #[inline]
            fn read(world: &mut World, value: Value) -> Result<Self> {
                world.stage.slot(Kind::$kind, value).map(Self)
            }
        }

        impl Outcome<World> for $id {
            const KIND: Option<Kind> = Some(Kind::$kind);

            fn into_value(self, world: &mut World) -> Result<Value> {
                Ok(world.stage.handle(Kind::$kind, self.0))
            }
        }
    )*};
}

staged!(ActorId: Actor, RegionId: Region, LayerId: Layer);

/// Things that blocks give as numbers, most of them a dropdown's choice.
macro_rules! numbered {
    ($($type:ty = |$number:ident| $read:expr;)*) => {$(
        impl Argument<World> for $type {
            const TYPE: Type = Type::Number;

            fn read(_: &mut World, value: Value) -> Result<Self> {
                let $number = to_int(value.as_f64());
                $read
            }
        }
    )*};
}

/// 0xRRGGBB. Attributes hold colours with an alpha above that, which nothing uses.
pub struct Color(pub Rgb);

numbered! {
    Color = |argb| Ok(Color(argb as u32 & 0xFF_FFFF));
    Easing = |choice| Ok(Easing::from_dropdown(choice));
    Channel = |number| Channel::new(number)
        .ok_or_else(|| Fault::script(format!("there is no sound channel {number}")));
    BlendMode = |choice| Ok(BlendChoice(choice).mode());
    BlendChoice = |choice| Ok(BlendChoice(choice));
    ImageBlend = |choice| Ok(BlendChoice(choice).for_images());
}

impl Argument<World> for Crowd {
    fn read(world: &mut World, value: Value) -> Result<Self> {
        match value.kind() {
            Kind::Group => GroupId::read(world, value).map(Self::Group),
            _ => ActorTypeId::read(world, value).map(Self::Type),
        }
    }
}

impl Argument<World> for Collision {
    fn read(world: &mut World, value: Value) -> Result<Self> {
        let collision = value.index(Kind::Collision).and_then(|slot| world.collisions[slot]);
        collision.ok_or_else(|| Fault::expected(Kind::Collision, value))
    }
}

/// One of an actor's collision shapes.
pub struct Fixture(pub ActorId, pub ShapeId);

const SHAPE_BITS: u32 = 22;

impl From<Fixture> for Value {
    fn from(Fixture(actor, shape): Fixture) -> Self {
        Self::handle(
            Kind::Shape,
            u64::from(actor.0) << SHAPE_BITS | u64::from(shape.0 % (1 << SHAPE_BITS)),
        )
    }
}

impl Argument<World> for Fixture {
    fn read(world: &mut World, value: Value) -> Result<Self> {
        let payload = value.expect(Kind::Shape)?;
        let actor = ActorId((payload >> SHAPE_BITS) as u32);
        (actor.index() < world.stage.actors.count())
            .then_some(Self(actor, ShapeId(payload as u32 % (1 << SHAPE_BITS))))
            .ok_or_else(|| Fault::script("used a collision shape of an earlier scene"))
    }
}

/// A filter is the list of its matrix's numbers.
impl Outcome<World> for ColorMatrix {
    fn into_value(self, world: &mut World) -> Result<Value> {
        let numbers = self.0.as_flattened().iter().map(|&weight| Value::number(weight.into()));
        world.machine.heap.build_list(|_, items| items.extend(numbers)).map(Value::from)
    }
}

/// A glow is the list of its colour, width and strength.
impl Outcome<World> for Glow {
    fn into_value(self, world: &mut World) -> Result<Value> {
        let numbers = [self.color, self.width.into(), self.strength.into()];
        let numbers = numbers.map(|number| Value::number(number.into()));
        world.machine.heap.build_list(|_, items| items.extend(numbers)).map(Value::from)
    }
}

impl Argument<World> for Effect {
    fn read(world: &mut World, value: Value) -> Result<Self> {
        let mut matrix = ColorMatrix::IDENTITY;
        let weights = matrix.0.as_flattened_mut();
        match world.machine.heap.as_list(value) {
            Some(&[color, width, strength]) => {
                let [width, strength] = [width, strength].map(|number| number.as_f64() as u8);
                Ok(Self::Glow(Glow { color: Color::read(world, color)?.0, width, strength }))
            }
            Some(numbers) if numbers.len() == weights.len() => {
                let numbers = numbers.iter().map(|number| number.as_f64() as f32);
                weights.iter_mut().zip(numbers).for_each(|(weight, number)| *weight = number);
                Ok(Self::Colors(matrix))
            }
            _ => Err(Fault::script(format!("expected an effect, found {}", value.kind().noun()))),
        }
    }
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Self {
        Self::script(error.to_string())
    }
}
