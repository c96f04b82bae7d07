//! A way to a player from other threads.

use std::ffi::c_char;

use katagami::Handle;

use crate::convert::{borrow, free, into_handle, output, text};
use crate::functions;
use crate::input::{self, Input, katagami_input};
use crate::player::{katagami_player, with_view};
use crate::services::{self, katagami_answer};
use crate::status::{Result, guard, katagami_status};
use crate::value::{self, katagami_value};

/// Reaches a player from any number of threads at once, and never waits for a frame.
///
/// Commands take effect in order when the player's next frame begins. Once the player is freed,
/// calls give `KATAGAMI_STATUS_WRONG_STATE`.
pub struct katagami_remote(Handle);

/// Makes a remote. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_new_remote(
    player: *mut katagami_player,
    remote: *mut *mut katagami_remote,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            output(remote, "remote")?.write(into_handle(katagami_remote(view.handle())));
            Ok(())
        })
    }
}

/// Queues a `katagami_player_input`. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_input(
    remote: *const katagami_remote,
    input: *const katagami_input,
) -> katagami_status {
    unsafe {
        with_handle(remote, |handle| {
            input::deliver(input, |input| match input {
                Input::Event(event) => Ok(handle.input(event)?),
                Input::Pointer(phase, id, pixel) => Ok(handle.pointer(phase, id, pixel)?),
            })
        })
    }
}

/// Gives a game attribute as the last frame left it, for you to free with `katagami_value_free`.
/// Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_get_attribute(
    remote: *const katagami_remote,
    name: *const c_char,
    value: *mut *mut katagami_value,
) -> katagami_status {
    unsafe {
        with_handle(remote, |it| value::hand_over(&it.attribute(text(name, "name")?)?, value))
    }
}

/// Queues a `katagami_player_set_attribute`. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_set_attribute(
    remote: *const katagami_remote,
    name: *const c_char,
    value: *const katagami_value,
) -> katagami_status {
    unsafe {
        with_handle(remote, |it| Ok(it.set_attribute(text(name, "name")?, value::read(value)?)?))
    }
}

/// Queues a `katagami_player_send_event`. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_send_event(
    remote: *const katagami_remote,
    name: *const c_char,
) -> katagami_status {
    unsafe { with_handle(remote, |handle| Ok(handle.send_event(text(name, "name")?)?)) }
}

/// Queues a `katagami_player_switch_scene`. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_switch_scene(
    remote: *const katagami_remote,
    name: *const c_char,
) -> katagami_status {
    unsafe { with_handle(remote, |handle| Ok(handle.switch_scene(text(name, "name")?)?)) }
}

/// Queues a `katagami_player_answer`. One that nothing awaits is dropped. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_answer(
    remote: *const katagami_remote,
    answer: *const katagami_answer,
) -> katagami_status {
    unsafe { with_handle(remote, |handle| Ok(handle.answer(services::read(answer)?)?)) }
}

/// Queues a `katagami_player_call_back`. An unknown `id` is reported in the log. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_call_back(
    remote: *const katagami_remote,
    id: u32,
    method: *const c_char,
    arguments: *const katagami_value,
) -> katagami_status {
    unsafe { with_handle(remote, |it| Ok(it.call_back(functions::read(id, method, arguments)?)?)) }
}

/// Queues a `katagami_player_release_callback`. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_release_callback(
    remote: *const katagami_remote,
    id: u32,
) -> katagami_status {
    unsafe { with_handle(remote, |handle| Ok(handle.release_callback(id)?)) }
}

/// Null does nothing. Any thread, once no other is using the remote.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_remote_free(remote: *mut katagami_remote) {
    unsafe { free(remote) }
}

unsafe fn with_handle(
    remote: *const katagami_remote,
    body: impl FnOnce(&Handle) -> Result,
) -> katagami_status {
    guard(|| body(&unsafe { borrow(remote, "remote") }?.0))
}
