//! Makes a test of each folder beside this file.

use std::process::ExitCode;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};

fn main() -> Result<ExitCode> {
    let (mut trials, mut folders) = (Vec::new(), Vec::new());
    for entry in katagami_tests::path("games").read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            folders.push(entry.path());
            trials.push(Trial::test(entry.file_name().to_string_lossy(), move || {
                katagami_tests::run_folder(&entry.path())
                    .map_err(|error| format!("{error:#}").into())
            }));
        }
    }
    #[cfg(debug_assertions)]
    trials.extend(coverage_trials(folders));
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

/// Only a debug build lists the block table.
#[cfg(debug_assertions)]
fn coverage_trials(folders: Vec<std::path::PathBuf>) -> impl Iterator<Item = Trial> {
    use katagami_tests::Coverage;

    let coverage = std::sync::Arc::new(Coverage::new(folders));
    Coverage::topics().into_iter().map(move |topic| {
        let coverage = coverage.clone();
        let run =
            move || coverage.ensure_asserted(topic).map_err(|error| format!("{error:#}").into());
        Trial::test(format!("every-block-matters-{topic}"), run)
    })
}
