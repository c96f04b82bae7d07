//! Real time and even motion at any refresh rate.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result};
use katagami::project::{Bitmap, Constant};
use katagami::replay::{Runner, Script};
use katagami::{GlOptions, Options};

use super::{AT_60_HZ, Shown, pixel, write};

const RATES: [u32; 5] = [30, 60, 90, 120, 144];

/// The frame times of a display over this many milliseconds, as a clock of nanoseconds gives them.
fn frames(rate: u32, milliseconds: u32) -> impl Iterator<Item = Duration> {
    let moment = move |frame: u32| Duration::from_secs(frame.into()) / rate;
    (0..rate * milliseconds / 1000).map(move |frame| moment(frame + 1) - moment(frame))
}

/// How many steps and drawing events these frames run.
fn count(frames: impl Iterator<Item = Duration>) -> Result<(u64, f64)> {
    let mut player = write("pacing")?.play("Counting", Options::default())?;
    frames.for_each(|elapsed| _ = player.advance(elapsed));
    let Some(Constant::Number(drawn)) = player.attribute("Drawn") else { panic!("no counter") };
    Ok((player.steps(), drawn))
}

#[test]
fn a_minute_is_6000_steps_and_at_most_3600_drawing_events() -> Result<()> {
    for rate in RATES.into_iter().chain([240]) {
        let (steps, drawn) = count(frames(rate, 60_000))?;
        assert!(steps.abs_diff(6000) <= 1, "{steps} steps at {rate} Hz");
        assert_eq!(drawn, f64::from(60 * rate.min(60)), "at {rate} Hz");
    }
    let mixed = RATES.into_iter().cycle().take(60).flat_map(|rate| frames(rate, 1000));
    assert!(count(mixed)?.0.abs_diff(6000) <= 1);
    Ok(())
}

#[test]
fn a_jittery_clock_at_60_hz_misses_no_drawing_event() -> Result<()> {
    let jitter = Duration::from_millis(3);
    let frames = [AT_60_HZ - jitter, AT_60_HZ + jitter, AT_60_HZ + jitter, AT_60_HZ - jitter];
    assert_eq!(count(frames.into_iter().cycle().take(600))?.1, 600.0);
    Ok(())
}

#[test]
fn a_stall_is_not_made_up_for() -> Result<()> {
    assert_eq!(count([Duration::MAX, Duration::from_millis(1)].into_iter())?, (20, 1.0));
    Ok(())
}

#[test]
fn live_frames_replay_to_the_same_state() -> Result<()> {
    let written = write("pacing")?;
    for scene in ["Counting", "Moving", "Jumping"] {
        let (mut live, mut recording) = (written.play(scene, Options::default())?, String::new());
        for elapsed in frames(144, 500) {
            let (step, steps) = (live.steps() + 1, live.advance(elapsed));
            let kind = if live.ran_drawing_events() { "frame" } else { "between" };
            recording += &format!("{{\"step\": {step}, \"{kind}\": {steps}}}\n");
        }
        let mut replayed = written.play(scene, Options::default())?;
        Runner::new(Script::parse(&recording, &[])?, None).run_to(&mut replayed, live.steps());
        assert_eq!(replayed.hash(), live.hash(), "{scene}");
    }
    Ok(())
}

fn is_red(picture: &Bitmap, x: u32, y: u32) -> bool {
    pixel(picture, x, y) == [255, 0, 0, 255]
}

fn first_red(picture: &Bitmap, y: u32) -> Result<u32> {
    (0..picture.width).find(|&x| is_red(picture, x, y)).context("nothing is red")
}

/// Each frame's time in seconds, and its picture.
fn film(scene: &str, rate: u32, milliseconds: u32) -> Result<Vec<(f64, Bitmap)>> {
    let (written, mut now) = (write("pacing")?, 0.0);
    let mut shown = Shown::new(written.play(scene, Options::default())?, GlOptions::default())?;
    let frame = |elapsed: Duration| {
        now += elapsed.as_secs_f64();
        shown.view.advance(elapsed);
        Ok((now, shown.picture()?))
    };
    frames(rate, milliseconds).map(frame).collect()
}

/// How far apart the largest and the smallest are.
fn spread(values: &[f64]) -> f64 {
    values.iter().flat_map(|a| values.iter().map(move |b| a - b)).fold(0.0, f64::max)
}

#[test]
fn steady_motion_is_drawn_evenly_in_pictures_at_every_rate() -> Result<()> {
    let moving = [(8, 600.0), (28, 1200.0), (48, 600.0), (68, 600.0), (88, 600.0)];
    for (scene, rows_and_speeds) in [
        ("Moving", &moving[..]),
        ("Panning", &[(8, -600.0)]),
        ("Scrolling", &[(8, -600.0)]),
        ("Sliding", &[(8, -640.0)]),
    ] {
        for rate in RATES {
            let film = film(scene, rate, 400)?;
            for &(row, speed) in rows_and_speeds {
                let steady = film.iter().filter(|(time, _)| *time > 0.05);
                let leads = steady
                    .map(|(time, picture)| Ok(f64::from(first_red(picture, row)?) - speed * time));
                let leads = leads.collect::<Result<Vec<_>>>()?;
                assert!(spread(&leads) <= 1.01, "{scene}, row {row}, {rate} Hz: {leads:.1?}");
            }
        }
    }
    Ok(())
}

#[test]
fn a_turn_is_drawn_evenly_in_pictures() -> Result<()> {
    let mut leads = Vec::new();
    for (time, picture) in film("Turning", 144, 700)?.iter().skip(3) {
        let is_hand = |degrees: &f64| {
            let (sine, cosine) = degrees.to_radians().sin_cos();
            is_red(picture, (320.0 + 48.0 * cosine) as u32, (50.0 + 48.0 * sine) as u32)
        };
        let near = (-60..20).map(|quarters| f64::from(quarters) / 4.0);
        let hand: Vec<_> = near.filter(|lead| is_hand(&(600.0 * time + lead))).collect();
        leads.push(hand.iter().sum::<f64>() / hand.len() as f64);
    }
    // A step turns it by 6 degrees, and a pixel is 1.2.
    assert!(leads.iter().all(|lead| (lead + 6.0).abs() < 1.2), "{leads:.1?}");
    Ok(())
}

#[test]
fn no_picture_shows_a_teleport_a_reuse_or_a_scene_switch_under_way() -> Result<()> {
    let film = film("Jumping", 144, 400)?;
    for (row, places) in [(8, [100, 116]), (28, [100, 106]), (48, [100, 106])] {
        let seen = film.iter().map(|(_, picture)| first_red(picture, row));
        assert_eq!(seen.collect::<Result<BTreeSet<_>>>()?, places.into(), "row {row}");
    }
    Ok(())
}
