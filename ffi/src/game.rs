//! Opening games.

use std::ffi::{c_char, c_int, c_void};
use std::fs::File;
use std::sync::Arc;

use katagami::{Game, LoadError};

use crate::convert::{self, array, borrow, free, into_handle, invalid, output, present};
use crate::status::{Result, guard, katagami_status};

/// A loaded game, which never changes. Any number of players, on any threads, can share one.
pub struct katagami_game(pub(crate) Arc<Game>);

/// Tells you that memory which you lent is yours again. It runs on whichever thread lets go last.
pub type katagami_release_callback = Option<unsafe extern "C" fn(user: *mut c_void)>;

/// Opens a pack, a `.stencyl` archive or an editor project's folder.
///
/// Pictures and sounds are read when they are needed, so leave the files in place. On Unix `path`
/// need not be UTF-8. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_game_open(
    path: *const c_char,
    game: *mut *mut katagami_game,
) -> katagami_status {
    guard(|| unsafe { hand_over(game, || loaded(Game::open(convert::path(path, "path")?))) })
}

/// Opens a pack or an archive in memory, without copying it.
///
/// The bytes must stay unchanged until `release` is called with `user`. That happens exactly once:
/// when the game and all that was made from it are gone, or before this returns a failure.
/// `release` may be null for memory that lasts as long as the process. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_game_open_memory(
    bytes: *const c_void,
    length: usize,
    release: katagami_release_callback,
    user: *mut c_void,
    game: *mut *mut katagami_game,
) -> katagami_status {
    let loan = Loan { bytes: bytes.cast(), length, release, user };
    let open = || {
        present(bytes, "bytes")?;
        unsafe { array(loan.bytes, length, "bytes")? };
        loaded(Game::from_zip(loan))
    };
    guard(|| unsafe { hand_over(game, open) })
}

/// Opens a pack or an archive that is a range of a file, as an asset stored in an APK is.
///
/// We read from a duplicate of `descriptor`, and never move its offset. Yours can be closed at
/// once. Not on Windows. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_game_open_descriptor(
    descriptor: c_int,
    offset: u64,
    length: u64,
    game: *mut *mut katagami_game,
) -> katagami_status {
    guard(|| unsafe {
        hand_over(game, || loaded(Game::from_file_range(duplicate(descriptor)?, offset, length)))
    })
}

/// Gives the size that the game was made for, in points. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_game_get_size(
    game: *const katagami_game,
    width: *mut u32,
    height: *mut u32,
) -> katagami_status {
    guard(|| unsafe {
        let settings = &borrow(game, "game")?.0.model.settings;
        let (width, height) = (output(width, "width")?, output(height, "height")?);
        width.write(settings.width);
        height.write(settings.height);
        Ok(())
    })
}

/// Lets go of a game. Its players keep what they need. Null does nothing. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_game_free(game: *mut katagami_game) {
    unsafe { free(game) }
}

unsafe fn hand_over(game: *mut *mut katagami_game, open: impl FnOnce() -> Result<Game>) -> Result {
    unsafe { output(game, "game") }?.write(into_handle(katagami_game(Arc::new(open()?))));
    Ok(())
}

fn loaded(outcome: std::result::Result<Game, LoadError>) -> Result<Game> {
    outcome.map_err(|error| katagami_status::BadGame.because(error))
}

#[cfg(unix)]
unsafe fn duplicate(descriptor: c_int) -> Result<File> {
    if descriptor < 0 {
        return Err(invalid("`descriptor` is negative"));
    }
    let duplicate = unsafe { std::os::fd::BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned();
    Ok(duplicate.map_err(|error| invalid(format!("cannot use `descriptor`: {error}")))?.into())
}

#[cfg(not(unix))]
unsafe fn duplicate(_: c_int) -> Result<File> {
    Err(invalid("this system has no file descriptors"))
}

struct Loan {
    bytes: *const u8,
    length: usize,
    release: katagami_release_callback,
    user: *mut c_void,
}

// SAFETY: the host leaves the bytes unchanged, and takes them back on any thread.
unsafe impl Send for Loan {}
// SAFETY: as above.
unsafe impl Sync for Loan {}

impl AsRef<[u8]> for Loan {
    fn as_ref(&self) -> &[u8] {
        unsafe { std::slice::from_raw_parts(self.bytes, self.length) }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(release) = self.release {
            unsafe { release(self.user) }
        }
    }
}
