use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use katagami::{Mixer, Player, SoundDevice, SoundSource};

use super::{on_phone, write};
use crate::Written;

const RATE: usize = 48_000;
const SAMPLES_PER_STEP: usize = 2 * RATE / 100;
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A player whose host pulls the sound.
struct Pulled {
    player: Player,
    mixer: Mixer,
}

impl Pulled {
    fn playing_music(written: &Written) -> Result<Self> {
        let mut player = written.start(on_phone())?;
        player.send_event("music");
        Ok(Self { mixer: player.open_mixer(RATE as u32), player })
    }

    fn listen(&mut self, steps: usize) -> Vec<f32> {
        let mut samples = vec![1.0; steps * SAMPLES_PER_STEP];
        for chunk in samples.chunks_mut(SAMPLES_PER_STEP) {
            if !self.player.is_paused() {
                self.player.frame(1);
            }
            self.mixer.fill_offline(chunk);
        }
        samples
    }
}

fn is_silent(samples: &[f32]) -> bool {
    samples.iter().all(|&sample| sample == 0.0)
}

#[test]
fn after_an_interruption_music_goes_on_and_finished_effects_do_not() -> Result<()> {
    let written = write("sound")?;
    let undisturbed = Pulled::playing_music(&written)?.listen(60);
    let expected = &undisturbed[30 * SAMPLES_PER_STEP..];
    assert!(!is_silent(expected));
    let end = |player: &mut Player| player.set_sound_interrupted(false);
    for end in [end, Player::resume] {
        let mut host = Pulled::playing_music(&written)?;
        host.listen(25);
        host.player.send_event("effect");
        assert!(host.listen(5) != undisturbed[25 * SAMPLES_PER_STEP..30 * SAMPLES_PER_STEP]);
        host.player.set_sound_interrupted(true);
        host.player.send_event("effect");
        assert!(is_silent(&host.listen(70)));
        end(&mut host.player);
        assert!(host.listen(30) == expected);
    }
    Ok(())
}

#[test]
fn a_pause_stops_every_sound_where_it_is() -> Result<()> {
    let written = write("sound")?;
    let (mut undisturbed, mut paused) =
        (Pulled::playing_music(&written)?, Pulled::playing_music(&written)?);
    for host in [&mut undisturbed, &mut paused] {
        host.player.send_event("effect");
        host.listen(10);
    }
    paused.player.pause()?;
    paused.player.low_memory()?;
    assert!(is_silent(&paused.listen(70)));
    paused.player.resume();
    assert!(paused.listen(40) == undisturbed.listen(40));
    Ok(())
}

#[test]
fn a_mixer_is_silent_as_soon_as_the_sound_is_closed() -> Result<()> {
    let written = write("sound")?;
    let mut host = Pulled::playing_music(&written)?;
    assert!(!is_silent(&host.listen(10)));
    host.player.close_sound();
    assert!(is_silent(&host.listen(1)));
    Ok(())
}

/// A device that blocks in `find` until the test says what is plugged in.
struct FakeDevice {
    sockets: Receiver<Option<u32>>,
    streams: Sender<Stream>,
    rate: Option<u32>,
}

struct Stream {
    source: SoundSource,
    open: Weak<()>,
}

impl SoundDevice for FakeDevice {
    type Stream = Arc<()>;

    fn find(&mut self) -> Result<u32, String> {
        if self.rate.is_none() {
            self.rate = self.sockets.recv_timeout(PATIENCE).ok().flatten();
        }
        self.rate.ok_or("unplugged".to_owned())
    }

    fn play(&mut self, source: SoundSource) -> Result<Arc<()>, String> {
        self.rate = None;
        let open = Arc::new(());
        self.streams.send(Stream { source, open: Arc::downgrade(&open) }).unwrap();
        Ok(open)
    }
}

/// A humming player on a [`FakeDevice`].
struct Wired {
    // Dropped first, which ends the device's wait.
    sockets: Sender<Option<u32>>,
    player: Player,
    streams: Receiver<Stream>,
}

impl Wired {
    fn new(written: &Written) -> Result<Self> {
        let (to_device, sockets) = mpsc::channel();
        let (streams, from_device) = mpsc::channel();
        let mut player = written.start(on_phone())?;
        player.send_event("hum");
        player.play_sound_on(FakeDevice { sockets, streams, rate: None });
        Ok(Self { sockets: to_device, player, streams: from_device })
    }

    fn plug_in(&mut self, rate: u32) -> Stream {
        self.sockets.send(Some(rate)).unwrap();
        eventually(|| {
            self.player.frame(1);
            self.streams.try_recv().ok()
        })
    }
}

impl Stream {
    /// How often a second the left side rises through zero.
    fn pitch(&self, rate: u32) -> f64 {
        const FRAMES: usize = 8192;
        let mut frames = vec![[0.0; 2]; FRAMES];
        eventually(|| {
            self.source.fill(frames[..64].as_flattened_mut());
            (!is_silent(frames.as_flattened())).then_some(())
        });
        self.source.fill(frames.as_flattened_mut());
        let rises = frames.windows(2).filter(|pair| pair[0][0] < 0.0 && pair[1][0] >= 0.0);
        rises.count() as f64 * f64::from(rate) / FRAMES as f64
    }

    fn is_open(&self) -> bool {
        self.open.strong_count() > 0
    }
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn sound_returns_at_its_pitch_on_another_device_and_no_frame_waits_for_it() -> Result<()> {
    let written = write("sound")?;
    let mut host = Wired::new(&written)?;
    let speaker = host.plug_in(48_000);
    let pitch = speaker.pitch(48_000);
    assert!(pitch > 100.0);

    speaker.source.report_loss();
    eventually(|| (!speaker.is_open()).then_some(()));
    // The device cannot answer before these frames are over.
    (0..100).for_each(|_| host.player.frame(1));
    let new_pitch = host.plug_in(16_000).pitch(16_000);
    assert!((new_pitch / pitch - 1.0).abs() < 0.05, "{pitch} Hz became {new_pitch} Hz");
    assert_eq!(host.player.take_log(), [""; 0]);
    Ok(())
}

#[test]
fn with_no_device_the_game_plays_the_same_and_says_so_once() -> Result<()> {
    let written = write("sound")?;
    let mut host = Wired::new(&written)?;
    (0..3).try_for_each(|_| host.sockets.send(None))?;
    assert!(host.plug_in(44_100).pitch(44_100) > 100.0);
    assert_eq!(host.player.take_log(), ["playing without sound: unplugged"]);

    let mut mute = written.start(on_phone())?;
    mute.send_event("hum");
    (1..host.player.steps()).for_each(|_| mute.frame(1));
    assert_eq!(mute.hash(), host.player.hash());
    Ok(())
}

/// A device can only be opened and closed, so a request is the one way left to the app's session.
#[test]
fn a_player_holds_the_device_only_while_it_plays_and_asks_nothing_of_the_app() -> Result<()> {
    let written = write("sound")?;
    let mut host = Wired::new(&written)?;
    let first = host.plug_in(48_000);
    host.player.pause()?;
    eventually(|| (!first.is_open()).then_some(()));
    host.player.resume();
    let second = host.plug_in(48_000);
    assert!(second.is_open() && second.pitch(48_000) > 100.0);
    assert_eq!(host.player.take_requests(), []);
    drop(host);
    assert!(!second.is_open());
    Ok(())
}
