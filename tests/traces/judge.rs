//! Whether our samples and events are close enough to the original's.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::format::{Experiment, Record};
use crate::play::Outcome;

/// Recorded numbers have four decimals.
const ROUNDING: f64 = 1e-4;

/// How far each kind of number may be out: pixels, degrees, and either kind of speed.
#[derive(Clone, Copy)]
struct Tolerances([f64; 3]);

const EXACT: Tolerances = Tolerances([0.05, 0.05, 0.01]);
const SOLVED: Tolerances = Tolerances([1.0, 1.0, f64::INFINITY]);

struct Judge {
    tolerances: Tolerances,
    /// The greatest error of each kind.
    worst: [f64; 3],
    /// What is furthest beyond its tolerance, by how many times.
    fault: Option<(f64, String)>,
}

/// The worst errors if it matches, and otherwise the worst fault or first differing event.
pub fn judge(experiment: &Experiment, ours: &Outcome, rest_only: bool) -> Result<String> {
    let tolerances = if experiment.uses_contact_solver { SOLVED } else { EXACT };
    let mut judge = Judge { tolerances, worst: [0.0; 3], fault: None };
    let last = experiment.samples.last().map(step);
    ensure!(!rest_only || last.is_some(), "it has no sample to judge by");
    for (theirs, ours) in experiment.samples.iter().zip(&ours.samples) {
        if !rest_only || Some(step(theirs)) == last {
            judge.record(theirs, ours)?;
        }
    }
    let (theirs, ours) = (&experiment.events, &ours.events);
    let remark = match first_difference(theirs, ours) {
        _ if rest_only => ", last sample only".to_owned(),
        Some(difference) if experiment.uses_contact_solver => {
            judge.spells(theirs, ours).with_context(|| difference.clone())?;
            format!(", events within a step ({difference})")
        }
        Some(difference) => bail!(difference),
        None => {
            theirs.iter().zip(ours).try_for_each(|(theirs, ours)| judge.place(theirs, ours))?;
            format!(", {} events", theirs.len())
        }
    };
    let [pixels, degrees, speed] = judge.worst;
    let worst = format!("{pixels:.4} px, {degrees:.4} degrees, speed {speed:.4}");
    match judge.fault {
        Some((_, fault)) => bail!("{worst}; {fault}"),
        None => Ok(worst + &remark),
    }
}

fn step(record: &Record) -> u64 {
    record.get("step").and_then(Value::as_u64).unwrap_or(u64::MAX)
}

/// An event as text, without these fields. A sensor's has no sides or points, or empty ones.
fn described(event: &Record, left_out: &[&str]) -> String {
    let is_empty = |key, value: &Value| {
        value.as_array().is_some_and(Vec::is_empty) || key == "points" && *value == 0
    };
    let fields: BTreeMap<_, _> = event.iter().map(|(key, value)| (key.as_str(), value)).collect();
    let kept =
        fields.iter().filter(|&(&key, value)| !left_out.contains(&key) && !is_empty(key, value));
    Vec::from_iter(kept.map(|(key, value)| format!("{key} {value}"))).join(", ").replace('"', "")
}

fn first_difference(theirs: &[Record], ours: &[Record]) -> Option<String> {
    (0..theirs.len().max(ours.len())).find_map(|index| {
        let [theirs, ours] = [theirs, ours]
            .map(|all| all.get(index).map_or("none".into(), |one| described(one, &["x", "y"])));
        (theirs != ours).then(|| format!("event {} is {{{ours}}}, not {{{theirs}}}", index + 1))
    })
}

/// For each kind of event, the first and last event of each run of steps on which it fires.
fn spells(events: &[Record]) -> BTreeMap<String, Vec<[&Record; 2]>> {
    let mut spells = BTreeMap::<_, Vec<[&Record; 2]>>::new();
    for event in events {
        let runs = spells.entry(described(event, &["step", "points", "x", "y"])).or_default();
        match runs.last_mut() {
            Some([_, last]) if step(event).saturating_sub(1) <= step(last) => *last = event,
            _ => runs.push([event; 2]),
        }
    }
    spells
}

impl Judge {
    fn spells(&mut self, theirs: &[Record], ours: &[Record]) -> Result<()> {
        let [theirs, ours] = [theirs, ours].map(spells);
        for kind in theirs.keys().chain(ours.keys()) {
            let [theirs, ours] = [&theirs, &ours]
                .map(|spells| spells.get(kind).map_or(&[][..], |runs| runs.as_flattened()));
            let steps = |ends: &[&Record]| Vec::from_iter(ends.iter().map(|end| step(end)));
            let are_close = |(a, b): (&&Record, &&Record)| step(a).abs_diff(step(b)) <= 1;
            ensure!(
                theirs.len() == ours.len() && theirs.iter().zip(ours).all(are_close),
                "{{{kind}}} starts and ends on {:?}, not {:?}",
                steps(ours),
                steps(theirs)
            );
            let mut together = theirs.iter().zip(ours).filter(|(a, b)| step(a) == step(b));
            together.try_for_each(|(theirs, ours)| self.place(theirs, ours))?;
        }
        Ok(())
    }

    /// The position that a listener has read.
    fn place(&mut self, theirs: &Record, ours: &Record) -> Result<()> {
        let mut read = ["x", "y"].into_iter().filter(|&key| theirs.contains_key(key));
        read.try_for_each(|key| self.field(key, theirs, ours))
    }

    fn record(&mut self, theirs: &Record, ours: &Record) -> Result<()> {
        theirs.keys().try_for_each(|key| self.field(key, theirs, ours))
    }

    fn field(&mut self, key: &str, theirs: &Record, ours: &Record) -> Result<()> {
        let (wanted, found) = (&theirs[key], ours.get(key).unwrap_or(&Value::Null));
        let difference = || {
            let actor = theirs.get("actor").unwrap_or(&Value::Null);
            format!("step {}: {key} of {actor} is {found}, not {wanted}", step(theirs))
        };
        let Some((wanted, found)) = wanted.as_f64().zip(found.as_f64()) else {
            ensure!(wanted == found, difference());
            return Ok(());
        };
        let error = (wanted - found).abs();
        let Tolerances(tolerances) = self.tolerances;
        // A rounded position may be a whole pixel out where the exact one is near a half.
        let rounded = |exact: &str| {
            let exact = theirs.get(exact).and_then(Value::as_f64).unwrap_or(0.0);
            let is_near = (exact.rem_euclid(1.0) - 0.5).abs() <= tolerances[0];
            if is_near && error.fract() == 0.0 { 1.0 } else { tolerances[0] }
        };
        let mut measured = |kind: usize| {
            self.worst[kind] = self.worst[kind].max(error);
            tolerances[kind]
        };
        let tolerance = match key {
            "x" | "y" | "cameraX" | "cameraY" => measured(0),
            "angle" => measured(1),
            "vx" | "vy" | "spin" => measured(2),
            "blockX" | "xCenter" => rounded("x"),
            "blockY" | "yCenter" => rounded("y"),
            "scaleX" | "scaleY" | "opacity" => ROUNDING,
            _ => 0.0,
        };
        let excess = error / tolerance;
        if error > tolerance && self.fault.as_ref().is_none_or(|fault| excess > fault.0) {
            self.fault = Some((excess, difference()));
        }
        Ok(())
    }
}
