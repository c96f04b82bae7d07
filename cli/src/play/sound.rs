//! The sound device.

use katagami::{Mixer, Player};
use sdl2::Sdl;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};

/// Most games' sounds have this rate. SDL converts to what the device takes.
const SAMPLE_RATE: i32 = 44_100;
/// About 12 ms.
const BUFFER_FRAMES: u16 = 512;

pub struct Callback(Mixer);

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.0.fill(samples);
    }
}

/// The player is heard for as long as the result lives.
pub fn open(sdl: &Sdl, player: &mut Player) -> Result<AudioDevice<Callback>, String> {
    let wanted = AudioSpecDesired {
        freq: Some(SAMPLE_RATE),
        channels: Some(2),
        samples: Some(BUFFER_FRAMES),
    };
    let device = sdl.audio()?.open_playback(None, &wanted, |spec| {
        Callback(player.open_mixer(spec.freq.unsigned_abs()))
    })?;
    device.resume();
    Ok(device)
}
