//! The project's chores: `cargo xtask --help` lists them.

mod packages;
mod phones;
mod shell;
mod toolchain;

use std::ffi::OsString;

use anyhow::Result;
use clap::Parser;

use shell::{Run, command};

/// The project's chores. On Debian each one first installs the system packages that it lacks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build the release binary and play a game, by default the example
    #[command(disable_help_flag = true)]
    Play {
        /// Passed to `katagami play`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run the tests of the whole workspace
    Test {
        /// Passed to `cargo test`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Run rustfmt, clippy and shellcheck
    Lint,
    /// Check that the runtime compiles for every phone target, needs no C, and links for arm64
    Phones,
    /// Build the runtime for every phone target, and run the tests that need no GL on arm64
    Verify,
    /// Rebuild examples/platformer from examples/platformer-source
    Example,
}

fn main() -> Result<()> {
    match Chore::parse() {
        Chore::Play { arguments } => play(&arguments),
        Chore::Test { arguments } => test(&arguments),
        Chore::Lint => lint(),
        Chore::Phones => phones::check(),
        Chore::Verify => phones::verify(),
        Chore::Example => example(),
    }
}

fn play(arguments: &[OsString]) -> Result<()> {
    packages::install_for_desktop()?;
    // Paths among the arguments start from the user's folder.
    command("cargo run --locked --release --package katagami-cli -- play")
        .args(arguments)
        .current_dir(".")
        .run()
}

fn test(arguments: &[OsString]) -> Result<()> {
    packages::install_for_desktop()?;
    command("cargo test --locked --workspace --no-fail-fast").args(arguments).run()
}

fn lint() -> Result<()> {
    packages::install_for_desktop()?;
    packages::SHELLCHECK.install()?;
    if !command("cargo fmt --version").succeeds() || !command("cargo clippy --version").succeeds() {
        command("rustup component add rustfmt clippy").run()?;
    }
    command("cargo fmt --all --check").run()?;
    command("cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    command("shellcheck .ci/run").run()
}

fn example() -> Result<()> {
    packages::SOUND_ENCODERS.install()?;
    command("cargo run --locked --package xtask --bin example --features example").run()
}
