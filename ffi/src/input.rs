//! Touches, keys, gamepads and the rest.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use bytemuck::CheckedBitPattern;
use katagami::{InputEvent, Key, PadAxis, PadButton, PointerPhase};

use crate::convert::{choice, invalid, sized, text};
use crate::player::{katagami_player, with_view};
use crate::status::{Result, katagami_status};

/// Each says which fields of `katagami_input` it reads.
#[repr(u32)]
#[derive(Clone, Copy, PartialEq, CheckedBitPattern)]
pub enum katagami_input_kind {
    /// A finger or the mouse: `id`, `x`, `y`. The mouse has id 0, and moves while it is up too.
    PointerDown = 1,
    PointerMove,
    PointerUp,
    /// The system has taken the touch away.
    PointerCancel,
    /// `text` is a W3C `KeyboardEvent.code`, such as "KeyA" or "Space". `character` is the code
    /// point that it types, or 0 for what it types on a US keyboard. A held key may repeat.
    KeyDown,
    KeyUp,
    /// `text` names one of the game's controls, whatever that is bound to.
    ControlDown,
    ControlUp,
    /// `text` is what a soft keyboard has typed. Send Backspace and Enter as keys.
    Text,
    /// Android's Back. See `wants_back` in `katagami_player_info`.
    Back,
    /// `button`, of the gamepad that you call `id`.
    PadDown,
    PadUp,
    /// `id`, and the left stick's `x` and `y` from -1 (left, up) to 1.
    PadStick,
    /// `id`.
    PadRemoved,
    /// Cancels every touch, and releases every key, control and gamepad.
    ReleaseAll,
    FocusGained,
    FocusLost,
    /// The accelerometer: `x`, `y` and `z` from -1 to 1, on the device's portrait axes.
    Tilt,
    /// `id`, and the right stick's `x` and `y`.
    PadRightStick,
    /// `id`, and the left trigger in `x` and the right in `y`, from 0 to 1.
    PadTriggers,
}

/// Named as on an Xbox pad, where A is at the bottom and X on the left.
#[repr(u32)]
#[derive(Clone, Copy, CheckedBitPattern)]
pub enum katagami_button {
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    Start,
    Select,
    Up,
    Down,
    Left,
    Right,
}

#[repr(C)]
pub struct katagami_input {
    pub size: usize,
    pub kind: MaybeUninit<katagami_input_kind>,
    pub id: u32,
    /// A pointer's is in device pixels from the surface's top left.
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub text: *const c_char,
    pub character: u32,
    pub button: MaybeUninit<katagami_button>,
}

/// Gives the game an event. A paused player ignores it. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_input(
    player: *mut katagami_player,
    input: *const katagami_input,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            deliver(input, |input| {
                let event = match input {
                    Input::Event(event) => event,
                    Input::Pointer(phase, id, pixel) => view.pointer_event(phase, id, pixel),
                };
                view.input(&event);
                Ok(())
            })
        })
    }
}

pub(crate) enum Input {
    Event(InputEvent),
    /// In device pixels.
    Pointer(PointerPhase, u32, [f64; 2]),
}

pub(crate) unsafe fn deliver(
    input: *const katagami_input,
    mut give: impl FnMut(Input) -> Result,
) -> Result {
    use katagami_input_kind::*;
    let input = unsafe { sized(input, "input") }?;
    let katagami_input { id, x, y, z, .. } = input;
    if ![x, y, z].iter().all(|number| number.is_finite()) {
        return Err(invalid("`input` has a coordinate that is not finite"));
    }
    let kind = unsafe { choice(input.kind, "input->kind") }?;
    let down = matches!(kind, KeyDown | ControlDown | PadDown);
    let words = || unsafe { text(input.text, "input->text") };
    let event = match kind {
        PointerDown => return give(Input::Pointer(PointerPhase::Down, id, [x, y])),
        PointerMove => return give(Input::Pointer(PointerPhase::Move, id, [x, y])),
        PointerUp => return give(Input::Pointer(PointerPhase::Up, id, [x, y])),
        PointerCancel => return give(Input::Pointer(PointerPhase::Cancel, id, [x, y])),
        KeyDown | KeyUp => key(words()?, input.character, down)?,
        ControlDown | ControlUp => InputEvent::Control { name: words()?.to_owned(), down },
        Text => InputEvent::Text(words()?.to_owned()),
        Back => InputEvent::Back,
        PadDown | PadUp => {
            let button = unsafe { choice(input.button, "input->button") }?.into();
            InputEvent::PadButton { pad: id, button, down }
        }
        PadStick | PadRightStick | PadTriggers => {
            let [first, second] = match kind {
                PadStick => [PadAxis::LeftX, PadAxis::LeftY],
                PadRightStick => [PadAxis::RightX, PadAxis::RightY],
                _ => [PadAxis::LeftTrigger, PadAxis::RightTrigger],
            };
            give(Input::Event(InputEvent::PadAxis { pad: id, axis: first, value: x }))?;
            InputEvent::PadAxis { pad: id, axis: second, value: y }
        }
        PadRemoved => InputEvent::PadRemoved(id),
        ReleaseAll => InputEvent::ReleaseAll,
        FocusGained | FocusLost => InputEvent::Focus(kind == FocusGained),
        Tilt => InputEvent::Tilt([x, y, z]),
    };
    give(Input::Event(event))
}

fn key(name: &str, character: u32, down: bool) -> Result<InputEvent> {
    let unknown = || katagami_status::NotFound.saying(format!("games have no key {name:?}"));
    let key = Key::named(name).ok_or_else(unknown)?;
    let typed =
        char::from_u32(character).ok_or_else(|| invalid("`input->character` is not Unicode"))?;
    let character = if character == 0 { key.character } else { Some(typed) };
    Ok(InputEvent::Key { code: key.code, character, down })
}

impl From<katagami_button> for PadButton {
    fn from(button: katagami_button) -> Self {
        match button {
            katagami_button::A => Self::A,
            katagami_button::B => Self::B,
            katagami_button::X => Self::X,
            katagami_button::Y => Self::Y,
            katagami_button::LeftShoulder => Self::LeftShoulder,
            katagami_button::RightShoulder => Self::RightShoulder,
            katagami_button::Start => Self::Start,
            katagami_button::Select => Self::Select,
            katagami_button::Up => Self::Up,
            katagami_button::Down => Self::Down,
            katagami_button::Left => Self::Left,
            katagami_button::Right => Self::Right,
        }
    }
}
