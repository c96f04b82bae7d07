//! Sound, on a device of ours or pulled by the host.

use std::ops::RangeInclusive;
use std::sync::Mutex;

use katagami::{Mixer, Player};

use crate::convert::{array, borrow, enter, free, into_handle, invalid, output, present};
use crate::player::{katagami_player, tell, with_view};
use crate::status::{Result, guard, katagami_status};

const SAMPLE_RATES: RangeInclusive<u32> = 8_000..=384_000;

/// Where you pull a player's sound from. It may outlive the player, and is then silent.
pub struct katagami_mixer(Mutex<Mixer>);

/// Plays on the system's default output, in place of any mixer. Until this or
/// `katagami_player_open_mixer`, a player is silent and touches no device.
///
/// A thread of ours opens the device, reopens it after a loss and closes it during a pause. While
/// there is none the log says why. The audio session and audio focus are left to you. The
/// player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_open_sound_device(
    player: *mut katagami_player,
) -> katagami_status {
    unsafe { with_view(player, |view| open_device(view)) }
}

/// Makes a mixer, for 8,000 to 384,000 frames a second. An earlier mixer or device falls silent. If
/// your output changes its rate, open another. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_open_mixer(
    player: *mut katagami_player,
    sample_rate: u32,
    mixer: *mut *mut katagami_mixer,
) -> katagami_status {
    unsafe {
        with_view(player, |view| {
            if !SAMPLE_RATES.contains(&sample_rate) {
                return Err(invalid(format!("`sample_rate` is outside {SAMPLE_RATES:?}")));
            }
            let mixer = output(mixer, "mixer")?;
            mixer.write(into_handle(katagami_mixer(view.open_mixer(sample_rate).into())));
            Ok(())
        })
    }
}

/// Closes the device, or silences the mixer for good. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_close_sound(
    player: *mut katagami_player,
) -> katagami_status {
    unsafe { tell(player, |view| view.close_sound()) }
}

/// For a call or an alarm that leaves the game running. There is silence meanwhile, and then music
/// goes on from where it was. The player's thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_player_set_sound_interrupted(
    player: *mut katagami_player,
    interrupted: bool,
) -> katagami_status {
    unsafe { tell(player, |view| view.set_sound_interrupted(interrupted)) }
}

/// Overwrites `count` samples with what comes next: left and right in turn, from -1 to 1.
///
/// Unless it fails it never waits or allocates, so it suits a device's callback. Any thread, one at
/// a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_mixer_fill(
    mixer: *mut katagami_mixer,
    samples: *mut f32,
    count: usize,
) -> katagami_status {
    guard(|| unsafe {
        let mut mixer = enter(&borrow(mixer, "mixer")?.0, "mixer")?;
        let start = present(samples, "samples")?;
        array(samples.cast::<std::mem::MaybeUninit<f32>>(), count, "samples")?;
        if !count.is_multiple_of(2) {
            return Err(invalid("`count` is odd, and there are two channels"));
        }
        // The host's buffer need not be initialised, as a slice must be.
        start.write_bytes(0, count);
        mixer.fill(std::slice::from_raw_parts_mut(samples, count));
        Ok(())
    })
}

/// Stop your device's callback first. Null does nothing. Any thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_mixer_free(mixer: *mut katagami_mixer) {
    unsafe { free(mixer) }
}

#[cfg(feature = "sound-device")]
fn open_device(player: &mut Player) -> Result {
    player.open_sound_device();
    Ok(())
}

#[cfg(not(feature = "sound-device"))]
fn open_device(_: &mut Player) -> Result {
    Err(katagami_status::Unsupported.saying("this library was built without `sound-device`"))
}
