//! Makes a test of each folder beside this file, and of each program in `haxe/`.

use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};

fn main() -> Result<ExitCode> {
    let (mut trials, mut folders) = (Vec::new(), Vec::new());
    for entry in katagami_tests::path("games").read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            folders.push(entry.path());
            let name = entry.file_name().to_string_lossy().into_owned();
            trials.push(trial(name, move || katagami_tests::run_folder(&entry.path())));
        }
    }
    for entry in katagami_tests::path("haxe").read_dir()? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(".hx") {
            let name = format!("language-{name}");
            trials.push(trial(name, move || katagami_tests::run_program(&entry.path())));
        }
    }
    #[cfg(debug_assertions)]
    trials.extend(coverage_trials(folders));
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

/// The harness does not wait for its threads to end, so EGL could be cleaning up after one of them
/// while the process exits. A thread that is joined has done so.
fn trial(name: String, run: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, move || {
        let outcome = thread::spawn(run).join().map_err(|_| "the test panicked")?;
        outcome.map_err(|error| format!("{error:#}").into())
    })
}

/// Only a debug build lists the block table.
#[cfg(debug_assertions)]
fn coverage_trials(folders: Vec<std::path::PathBuf>) -> impl Iterator<Item = Trial> {
    use katagami_tests::Coverage;

    let coverage = std::sync::Arc::new(Coverage::new(folders));
    Coverage::topics().into_iter().map(move |topic| {
        let coverage = coverage.clone();
        trial(format!("every-block-matters-{topic}"), move || coverage.ensure_asserted(topic))
    })
}
