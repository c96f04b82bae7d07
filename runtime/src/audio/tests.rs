use std::f32::consts::TAU;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::decoder::Decoder;
use super::fixtures::{self, DAMAGED, LONG, MP3, NOISE, OGG, TAGGED_MP3};
use super::*;

const RATE: usize = 48_000;

struct Rig {
    sounds: Sounds,
    audio: Audio,
    mixer: Mixer,
}

impl Rig {
    /// The mixer is attached after `prepare`, as it is after a scene's "when created" events.
    fn new(prepare: impl FnOnce(&mut Sounds)) -> Self {
        let mut sounds = Sounds::new(fixtures::files());
        prepare(&mut sounds);
        let (audio, mixer) = Audio::open(fixtures::files(), &mut sounds, RATE as u32);
        Self { sounds, audio, mixer }
    }

    fn pull(&mut self, milliseconds: usize) -> Vec<Frame> {
        self.audio.follow(&mut self.sounds);
        let mut frames = vec![[1.0; 2]; RATE * milliseconds / 1000];
        self.mixer.fill_offline(frames.as_flattened_mut());
        frames
    }
}

fn first() -> Channel {
    Channel::new(0).unwrap()
}

/// A gap of even one frame, a wrong rate or a wrong gain goes past the tolerance.
#[track_caller]
fn assert_sines(frames: &[Frame], start_ms: usize, hertz: [usize; 2], amplitudes: [f32; 2]) {
    for side in 0..2 {
        let error = |(index, frame): (usize, &Frame)| {
            let turns =
                ((index + RATE * start_ms / 1000) * hertz[side] % RATE) as f32 / RATE as f32;
            (frame[side] - amplitudes[side] * (TAU * turns).sin()).powi(2)
        };
        let mean = frames.iter().enumerate().map(error).sum::<f32>() / frames.len() as f32;
        assert!(mean.sqrt() <= amplitudes[side] * 0.06, "side {side} is off by {}", mean.sqrt());
    }
}

fn is_silent(frames: &[Frame]) -> bool {
    frames.iter().all(|frame| *frame == [0.0; 2])
}

#[test]
fn every_encoding_plays_for_its_length_at_its_pitch() {
    for sound in [OGG, MP3, TAGGED_MP3] {
        let mut rig = Rig::new(|sounds| sounds.play(sound, false));
        assert_eq!(rig.sounds.length_ms(sound), 500.0);
        assert_sines(&rig.pull(500), 0, [440, 660], [0.5; 2]);
        assert!(is_silent(&rig.pull(100)));
    }
}

#[test]
fn a_loop_has_no_gap() {
    for sound in [OGG, MP3] {
        assert_sines(
            &Rig::new(|sounds| sounds.play(sound, true)).pull(3000),
            0,
            [440, 660],
            [0.5; 2],
        );
    }
}

#[test]
fn a_stream_seeks_and_loops() {
    let mut rig = Rig::new(|sounds| sounds.play(LONG, true));
    assert!(rig.sounds.length_ms(LONG) * 22.05 > feeder::LONGEST_KEPT_FRAMES as f64);
    rig.pull(3);
    rig.sounds.set_position_ms(first(), 12_021.0);
    assert_sines(&rig.pull(3000), 12_021, [200; 2], [0.5; 2]);
}

#[test]
fn a_late_mixer_joins_a_loop_where_it_is() {
    let mut rig = Rig::new(|sounds| {
        sounds.play(OGG, true);
        sounds.advance(1010.0);
    });
    assert_sines(&rig.pull(200), 10, [440, 660], [0.5; 2]);
}

#[test]
fn volume_pan_pause_and_stop_are_heard() {
    let mut rig = Rig::new(|sounds| sounds.play(OGG, true));
    rig.sounds.set_master_volume(0.5);
    rig.sounds.set_pan(first(), -0.5);
    rig.pull(10);
    assert_sines(&rig.pull(100), 10, [440, 660], [0.25, 0.125]);
    rig.sounds.set_paused(first(), true);
    assert!(is_silent(&rig.pull(33)));
    rig.sounds.set_paused(first(), false);
    assert_sines(&rig.pull(100), 110, [440, 660], [0.25, 0.125]);
    rig.sounds.stop(first());
    assert!(is_silent(&rig.pull(10)));
}

#[test]
fn a_host_that_stops_pulling_later_hears_the_present() {
    let mut rig = Rig::new(|_| {});
    for _ in 0..2000 {
        rig.sounds.play_on(first(), OGG, true);
        rig.audio.follow(&mut rig.sounds);
    }
    rig.sounds.play_on(first(), LONG, true);
    // Whether or not the queues had room for that, they have after one pull.
    rig.pull(5);
    assert_sines(&rig.pull(100), 0, [200; 2], [0.5; 2]);
}

#[test]
fn a_file_that_is_no_sound_is_silent() {
    for sound in [NOISE, DAMAGED] {
        let mut rig = Rig::new(|sounds| sounds.play(sound, true));
        assert_eq!(rig.sounds.length_ms(sound), 0.0);
        assert!(is_silent(&rig.pull(10)));
        rig.sounds.play(OGG, false);
        assert!(!is_silent(&rig.pull(10)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_decodes_to_the_length_that_the_engine_counts(
        sound in prop::sample::select(vec![OGG, MP3]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..20),
    ) {
        let mut bytes = fixtures::files().bytes(sound).unwrap().to_vec();
        damage.iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = *byte);
        let bytes = Arc::<[u8]>::from(bytes);
        if let Some(decoder) = Decoder::open(bytes.clone(), 0) {
            let counted = decoder::Packets::open(bytes).unwrap().frame_count();
            prop_assert_eq!(decoder.count() as u64, counted);
        }
    }
}
