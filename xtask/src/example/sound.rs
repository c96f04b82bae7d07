//! Synthesises a score, and has `oggenc` and `lame` encode it.
//!
//! A score starts with `beat SECONDS`, and then `loop` if it is music. Each paragraph after that
//! is played after the one before; its lines, `INSTRUMENT VOLUME STEP ...`, sound together. A step
//! lasts one beat and is a note (`D5`), a slide (`D5>A5`), `-` to hold or `.` to rest. `|` is for
//! the eye.

use std::f32::consts::TAU;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use hound::{WavSpec, WavWriter};

const RATE: f32 = 44100.0;
/// Leaves room for the music and two effects to sound together.
const GAIN: f32 = 0.6;

/// A sample, from the phase in turns, the seconds since the note began and the note's length.
type Instrument = fn(f32, f32, f32) -> f32;

/// An instrument, and how long it rings on after its note.
fn instrument(name: &str) -> Result<(Instrument, f32)> {
    Ok(match name {
        "koto" => (koto, 0.6),
        "flute" => (flute, 0.06),
        "drum" => (drum, 0.2),
        _ => bail!("no instrument is named `{name}`"),
    })
}

/// A plucked string, whose higher partials die sooner.
fn koto(phase: f32, time: f32, _: f32) -> f32 {
    let partial = |n: f32| (TAU * n * phase).sin() * (n * 0.7).sin() / n * (-time * 3.0 * n).exp();
    0.7 * (1..=8).map(|n| partial(n as f32)).sum::<f32>()
}

fn flute(phase: f32, time: f32, length: f32) -> f32 {
    let swell = (time / (length * 0.2).min(0.08)).min(1.0);
    let angle = TAU * phase + (time * 2.0).min(1.0) * 0.9 * (TAU * 5.0 * time).sin();
    swell * (angle.sin() + 0.25 * (2.0 * angle).sin() + 0.12 * (3.0 * angle).sin())
}

/// A skin, whose pitch sags just after it is struck.
fn drum(phase: f32, time: f32, _: f32) -> f32 {
    let angle = TAU * (phase + 2.0 * (1.0 - (-time * 40.0).exp()));
    (0.7 * angle.sin() + 0.3 * (2.3 * angle).sin() * (-time * 30.0).exp()) * (-time * 14.0).exp()
}

fn frequency(note: &str) -> Result<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
    let name = note.trim_end_matches(|last: char| last.is_ascii_digit());
    let semitone = NAMES.iter().position(|known| *known == name);
    let semitone = semitone.with_context(|| format!("`{note}` is not a note"))? as f32;
    let octave: f32 = note[name.len()..].parse()?;
    Ok(440.0 * (octave - 4.0 + (semitone - 9.0) / 12.0).exp2())
}

/// Adds one line to `samples` from the sample `start`, and gives its length in beats.
fn play(line: &str, beat: f32, start: usize, samples: &mut Vec<f32>) -> Result<usize> {
    let words: Vec<_> = line.split_whitespace().filter(|word| *word != "|").collect();
    let [name, volume, steps @ ..] = &words[..] else { bail!("cannot read the line `{line}`") };
    let ((voice, ring), volume) = (instrument(name)?, volume.parse::<f32>()?);
    for (index, step) in steps.iter().enumerate().filter(|(_, step)| !["-", "."].contains(step)) {
        let (from, to) = step.split_once('>').unwrap_or((step, step));
        let (from, to) = (frequency(from)?, frequency(to)?);
        let held = steps[index + 1..].iter().take_while(|next| **next == "-").count();
        let length = beat * (1 + held) as f32;
        let first = start + (index as f32 * beat * RATE) as usize;
        let end = first + ((length + ring) * RATE) as usize;
        samples.resize(samples.len().max(end), 0.0);
        let mut phase = 0.0_f64;
        for (offset, sample) in samples[first..end].iter_mut().enumerate() {
            let time = offset as f32 / RATE;
            phase += f64::from(from * (to / from).powf((time / length).min(1.0)) / RATE);
            let edges = (time * 500.0).min((length + ring - time) / ring).min(1.0);
            *sample += GAIN * volume * edges * voice(phase as f32, time, length);
        }
    }
    Ok(steps.len())
}

/// Writes `stem.ogg` and `stem.mp3`.
pub fn record(score: &str, stem: &Path) -> Result<()> {
    let mut paragraphs = score.split("\n\n");
    let heading: Vec<_> = paragraphs.next().unwrap_or_default().split_whitespace().collect();
    let ["beat", beat, kind @ ..] = &heading[..] else { bail!("a score starts with `beat`") };
    let beat: f32 = beat.parse()?;

    let (mut samples, mut start) = (Vec::new(), 0);
    for paragraph in paragraphs {
        let mut beats = 0;
        for line in paragraph.lines() {
            beats = beats.max(play(line, beat, start, &mut samples)?);
        }
        start += (beats as f32 * beat * RATE) as usize;
    }
    if kind == ["loop"] {
        // What rings on past the end is heard at the start, so the join doesn't click.
        samples.resize(samples.len().max(start), 0.0);
        let tail = samples.split_off(start);
        samples.iter_mut().zip(tail).for_each(|(sample, ringing)| *sample += ringing);
    }
    ensure!(samples.iter().all(|sample| sample.abs() < 1.0), "the score is too loud");

    let [wav, ogg, mp3] = ["wav", "ogg", "mp3"].map(|extension| stem.with_extension(extension));
    let sample_format = hound::SampleFormat::Int;
    let spec =
        WavSpec { channels: 1, sample_rate: RATE as u32, bits_per_sample: 16, sample_format };
    let mut writer = WavWriter::create(&wav, spec)?;
    samples.iter().try_for_each(|sample| writer.write_sample((sample * 32767.0) as i16))?;
    writer.finalize()?;
    encode("oggenc", "--quiet --quality 0 --serial 1 --output", [&ogg, &wav])?;
    encode("lame", "--quiet -b 48 --resample 44.1", [&wav, &mp3])
}

fn encode(program: &str, flags: &str, files: [&Path; 2]) -> Result<()> {
    let status = Command::new(program).args(flags.split(' ')).args(files).status();
    let status = status.with_context(|| format!("cannot run {program}: is it installed?"))?;
    ensure!(status.success(), "{program} failed");
    Ok(())
}
