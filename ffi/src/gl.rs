//! Drawing into the host's GL context.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use bytemuck::CheckedBitPattern;
use katagami::{Background, GlOptions, GlView};

use crate::convert::{c_string, choice, invalid, output, sized};
use crate::player::{katagami_player, salvage, tell, with_view};
use crate::status::katagami_status;

/// Gives the address of a GL function, or null, as `eglGetProcAddress` does.
pub type katagami_gl_loader =
    Option<unsafe extern "C" fn(user: *mut c_void, name: *const c_char) -> *mut c_void>;

/// What shows where the game draws nothing.
#[repr(u32)]
#[derive(Clone, Copy, CheckedBitPattern)]
pub enum katagami_background {
    /// Black. Every pixel has full alpha.
    Opaque,
    /// Alpha 0, for a surface that the system lays over others. Colours are premultiplied.
    Transparent,
    /// What you have drawn there already.
    Kept,
}

#[repr(C)]
pub struct katagami_gl_options {
    pub size: usize,
    /// Required. It is called only while attaching.
    pub loader: katagami_gl_loader,
    pub loader_user: *mut c_void,
    pub background: MaybeUninit<katagami_background>,
    /// A limit below the GPU's own. Larger images are drawn in pieces.
    pub longest_texture_side: u32,
}

/// Takes the current context: OpenGL ES 2.0, OpenGL 2.1 or later. It stays yours, and several
/// players can share it. Each call leaves its state as it found it.
///
/// Until it is detached or lost, it must be current when you draw, trim, detach or free. The
/// player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_attach_gl(
    player: *mut katagami_player,
    options: *const katagami_gl_options,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            let options = sized(options, "options")?;
            let loader = options.loader.ok_or_else(|| invalid("`options->loader` is null"))?;
            let background = match choice(options.background, "options->background")? {
                katagami_background::Opaque => Background::Opaque,
                katagami_background::Transparent => Background::Transparent,
                katagami_background::Kept => Background::Kept,
            };
            if view.is_attached() {
                let advice = "the player has a GL context already: detach or lose that first";
                return Err(katagami_status::WrongState.saying(advice));
            }
            let longest_texture_side = Some(options.longest_texture_side).filter(|&side| side > 0);
            let load =
                |name: &str| loader(options.loader_user, c_string(name).as_ptr()).cast_const();
            view.attach(load, GlOptions { background, longest_texture_side })
                .map_err(|error| katagami_status::Graphics.because(error))
        })
    }
}

/// Deletes our objects in the context, and leaves it. The game plays on, and can be given another.
/// With none it does nothing. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_detach_gl(
    player: *mut katagami_player,
) -> katagami_status {
    unsafe { tell(player, GlView::detach) }
}

/// Forgets a context that is gone or about to be destroyed. It makes no GL call, and works on a
/// retired player too. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_lose_gl(player: *mut katagami_player) -> katagami_status {
    unsafe { salvage(player, GlView::lose_context) }
}

/// For low memory: frees our textures. The next frame loads those that it shows. The player's
/// thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_trim_gl(player: *mut katagami_player) -> katagami_status {
    unsafe { tell(player, GlView::trim) }
}

/// Tells whether drawing would give other pixels than it last did. If not, you can skip the drawing
/// and the swap. It makes no GL call. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_has_changed(
    player: *mut katagami_player,
    changed: *mut bool,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            output(changed, "changed")?.write(view.has_changed());
            Ok(())
        })
    }
}

/// Draws the last frame into the bound framebuffer, in a rectangle of the surface's size. `x` and
/// `y` are its bottom left, as for `glViewport`. No pixel outside it is touched. The player's
/// thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_draw(
    player: *mut katagami_player,
    x: i32,
    y: i32,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            view.render([x, y]).then_some(()).ok_or_else(|| {
                let needed = if view.is_attached() { "resize" } else { "attach_gl" };
                katagami_status::WrongState.saying(format!("call katagami_player_{needed} first"))
            })
        })
    }
}
