//! The host's functions, which stand in for the native code of extensions.

use std::ffi::{c_char, c_void};

use katagami::CallBack;
use katagami::project::Constant;

use crate::convert::{invalid, optional_text, present, text};
use crate::player::{katagami_player, tell, with_view};
use crate::status::{Result, guard, katagami_status};
use crate::value::{self, Owned, katagami_value};

/// One call of a `katagami_function`, which takes its result. It lasts until the function returns.
pub struct katagami_call(std::result::Result<Constant, String>);

/// A native function of an extension. Its result is null unless it gives one to `call`.
///
/// `arguments` last for the call. A function or an object with methods arrives as a number, which
/// is an id to call back. The player is in the middle of a call, and refuses others: use a remote.
pub type katagami_function = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        arguments: *const katagami_value,
        count: usize,
        call: *mut katagami_call,
    ),
>;

struct User(*mut c_void);

// SAFETY: it is only handed back to the host, on whichever thread the host calls the player.
unsafe impl Send for User {}

/// Registers a native function under a name that `katagami check` lists. A null `function` removes
/// it.
///
/// `user` must last until then, or as long as the player. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_set_function(
    player: *mut katagami_player,
    name: *const c_char,
    function: katagami_function,
    user: *mut c_void,
) -> katagami_status {
    let user = User(user);
    let forward = function.map(|function| {
        move |arguments: &[Constant]| {
            let user: &User = &user;
            let lent: Vec<_> = arguments.iter().map(|value| Owned::new(None, value)).collect();
            let first = lent.first().map_or(std::ptr::null(), |_| lent.as_ptr().cast());
            let mut call = katagami_call(Ok(Constant::Null));
            unsafe { function(user.0, first, lent.len(), &raw mut call) };
            call.0
        }
    });
    unsafe {
        with_view(player, |view| {
            let name = text(name, "name")?;
            match forward {
                Some(forward) => view.set_function(name, forward),
                None => view.remove_function(name),
            }
            Ok(())
        })
    }
}

/// Gives the function's result. A map becomes an anonymous object. Inside the function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_call_return(
    call: *mut katagami_call,
    value: *const katagami_value,
) -> katagami_status {
    guard(|| unsafe {
        present(call, "call")?.as_mut().0 = Ok(value::read(value)?);
        Ok(())
    })
}

/// Makes the function throw in the game's code. Inside the function.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_call_fail(
    call: *mut katagami_call,
    message: *const c_char,
) -> katagami_status {
    guard(|| unsafe {
        present(call, "call")?.as_mut().0 = Err(text(message, "message")?.to_owned());
        Ok(())
    })
}

/// Calls a function, or the `method` of an object, that one of your functions was given as `id`.
///
/// `method` is null for a function. `arguments` is a list, or null for none. The game's code runs
/// inside this call, even while paused. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_call_back(
    player: *mut katagami_player,
    id: u32,
    method: *const c_char,
    arguments: *const katagami_value,
) -> katagami_status {
    unsafe { with_view(player, |view| Ok(view.call_back(read(id, method, arguments)?)?)) }
}

/// Lets the game free what it passed as `id`. An unknown one is ignored. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_release_callback(
    player: *mut katagami_player,
    id: u32,
) -> katagami_status {
    unsafe { tell(player, |view| view.release_callback(id)) }
}

pub(crate) unsafe fn read(
    id: u32,
    method: *const c_char,
    arguments: *const katagami_value,
) -> Result<CallBack> {
    let method = unsafe { optional_text(method, "method") }?.map(str::to_owned);
    let given = (!arguments.is_null()).then(|| unsafe { value::read(arguments) });
    match given.transpose()? {
        None => Ok(CallBack { id, method, arguments: Vec::new() }),
        Some(Constant::List(arguments)) => Ok(CallBack { id, method, arguments }),
        Some(_) => Err(invalid("`arguments` is not a list")),
    }
}
