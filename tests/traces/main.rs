//! `cargo xtask traces`: plays experiments that were recorded on Stencyl's engine, and compares.
//!
//! The arguments are the file, and then the names of the experiments to judge only at rest.

mod format;
mod judge;
mod notes;
mod play;
mod scripts;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;

use format::Experiment;

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let (file, rest_only) = arguments.split_first().context("no file is given")?;
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {file}"))?;
    let experiments: Vec<_> = serde_json::from_str(&text).with_context(|| file.clone())?;
    let all_match = compare(&experiments, rest_only, &mut io::stdout())?;
    Ok(if all_match { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn compare(experiments: &[Value], rest_only: &[String], out: &mut impl Write) -> Result<bool> {
    ensure!(!experiments.is_empty(), "the file holds no experiment");
    for name in rest_only {
        ensure!(experiments.iter().any(|one| one["name"] == **name), "no experiment is {name}");
    }
    let mut matches = 0;
    for written in experiments {
        let name = written["name"].as_str().unwrap_or("(no name)");
        let verdict = Experiment::deserialize(written).map_err(Into::into).and_then(|experiment| {
            let outcome = play::play(&experiment)?;
            judge::judge(&experiment, &outcome, rest_only.iter().any(|other| other == name))
        });
        matches += usize::from(verdict.is_ok());
        match verdict {
            Ok(errors) => writeln!(out, "ok    {name}: {errors}")?,
            Err(fault) => writeln!(out, "FAIL  {name}: {fault:#}")?,
        }
    }
    writeln!(out, "{matches} of {} experiments match", experiments.len())?;
    Ok(matches == experiments.len())
}
