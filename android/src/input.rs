//! Touches, keys, gamepads and the rest. They are queued, and a closed player takes no notice.

use jni::objects::JString;
use katagami::{InputEvent, InputQueue, Key, PadAxis, PadButton, PointerPhase, TalkError};

use crate::failure::{Failure, Result};
use crate::player::PLAYERS;
use crate::values::choose;

const PHASES: [PointerPhase; 4] =
    [PointerPhase::Down, PointerPhase::Move, PointerPhase::Up, PointerPhase::Cancel];

const BUTTONS: [PadButton; 12] = {
    use PadButton::*;
    [A, B, X, Y, LeftShoulder, RightShoulder, Start, Select, Up, Down, Left, Right]
};

natives! {
    fn pointer(_, player: i64, phase: i32, id: i32, x: f64, y: f64) {
        let phase = choose(&PHASES, phase)?;
        with_queue(player, |queue| queue.pointer(phase, id as u32, [x, y]))
    }

    fn key(env, player: i64, name: JString<'call>, typed: i32, down: bool) {
        let name = name.try_to_string(env)?;
        let key = Key::named(&name).ok_or_else(|| Failure::argument(format!("no key {name}")))?;
        let typed = char::from_u32(typed as u32).filter(|typed| !typed.is_control());
        give(player, InputEvent::Key { code: key.code, character: typed.or(key.character), down })
    }

    fn control(env, player: i64, name: JString<'call>, down: bool) {
        give(player, InputEvent::Control { name: name.try_to_string(env)?, down })
    }

    fn text(env, player: i64, text: JString<'call>) {
        give(player, InputEvent::Text(text.try_to_string(env)?))
    }

    fn back(_, player: i64) {
        give(player, InputEvent::Back)
    }

    fn pad_button(_, player: i64, pad: i32, button: i32, down: bool) {
        let button = choose(&BUTTONS, button)?;
        give(player, InputEvent::PadButton { pad: pad as u32, button, down })
    }

    fn pad_axis(_, player: i64, pad: i32, axis: i32, value: f64) {
        let axis = choose(&PadAxis::ALL, axis)?;
        give(player, InputEvent::PadAxis { pad: pad as u32, axis, value })
    }

    fn pad_removed(_, player: i64, pad: i32) {
        give(player, InputEvent::PadRemoved(pad as u32))
    }

    fn focus(_, player: i64, focused: bool) {
        give(player, InputEvent::Focus(focused))
    }

    fn tilt(_, player: i64, x: f64, y: f64, z: f64) {
        give(player, InputEvent::Tilt([x, y, z].map(|axis| axis.clamp(-1.0, 1.0))))
    }
}

fn give(player: i64, event: InputEvent) -> Result {
    with_queue(player, |queue| queue.input(event))
}

pub fn with_queue(
    player: i64,
    add: impl FnOnce(&InputQueue) -> std::result::Result<(), TalkError>,
) -> Result {
    if let Some(entry) = PLAYERS.find(player) {
        // It is full only if no frames run, and an exception would end the app.
        let _ = add(&entry.queue);
    }
    Ok(())
}
