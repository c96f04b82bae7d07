//! `katagami pack`.

use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressStyle};
use katagami::Game;
use katagami::project::{PackError, Progress, Scale, write_pack};
use tempfile::TempPath;

use crate::run::cannot_write;
use crate::setup::{self, GAME_HELP, WrongUsage};
use crate::terminal::{note, print};

/// What a shell reports of a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The pack until it is whole. Taking it out deletes the file.
static UNFINISHED: Mutex<Option<TempPath>> = Mutex::new(None);

/// Write the one file that an app ships
#[derive(Args)]
pub struct Pack {
    #[arg(help = GAME_HELP)]
    game: PathBuf,
    /// The pack to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The scale sets to keep, such as 1,2 [default: all that the game enables]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_scale)]
    scales: Vec<Scale>,
}

impl Pack {
    pub fn execute(self) -> Result<()> {
        setup::keep_out_of(&self.game, &[("-o", &Some(self.output.clone()))])?;
        let target = setup::follow_links(&self.output)?;
        if target.exists() && !target.is_file() {
            bail!(WrongUsage(format!("-o {} is not a plain file", self.output.display())));
        }
        let game = setup::open(&self.game)?;
        let scales = self.choose_scales(&game)?;

        ctrlc::set_handler(|| {
            // The lock is kept, so that no file is begun or finished after this.
            let mut unfinished = unfinished();
            unfinished.take();
            std::process::exit(INTERRUPTED);
        })?;
        let written = write_whole(&game, &scales, &target);
        unfinished().take();
        let size = match written {
            Ok(size) => HumanBytes(size),
            Err(PackError::Write(error)) => return Err(error).context(cannot_write(&self.output)),
            Err(error) => return Err(error).context("cannot pack the game"),
        };

        if let problems @ [first, ..] = &katagami::unsupported(&game)[..] {
            note(format_args!(
                "warning: the game will not run as it should. Unsupported: {}, which \
                 `katagami check` lists. The first is {}:{}: {}",
                problems.len(),
                first.file,
                first.line,
                first.message
            ));
        }
        print(format_args!("{}: {size}, scale sets {}", self.output.display(), list(&scales)))
    }

    fn choose_scales(&self, game: &Game) -> Result<Vec<Scale>> {
        let enabled = game.model.settings.scales();
        let (mut scales, unused): (Vec<_>, Vec<_>) =
            self.scales.iter().partition(|scale| enabled.contains(scale));
        if !unused.is_empty() {
            let remark = format!("the game enables {}, and not {}", list(&enabled), list(&unused));
            ensure!(!scales.is_empty(), WrongUsage(format!("--scales: {remark}")));
            note(format_args!("warning: {remark}"));
        }
        scales.sort();
        scales.dedup();
        Ok(if scales.is_empty() { enabled } else { scales })
    }
}

fn unfinished() -> MutexGuard<'static, Option<TempPath>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes beside `target` and then renames, so that it is never seen in part. Returns the size.
fn write_whole(game: &Game, scales: &[Scale], target: &Path) -> Result<u64, PackError> {
    let file = {
        let mut unfinished = unfinished();
        // A temporary file's own permissions would let only its owner read the pack.
        let create = |path: &Path| std::fs::File::create_new(path);
        let folder = target.parent().unwrap_or(target);
        let (file, path) = tempfile::Builder::new().make_in(folder, create)?.into_parts();
        *unfinished = Some(path);
        file
    };
    let bar = progress_bar();
    write_pack(game, scales, BufWriter::new(&file), |progress| {
        let (stage, done, total) = match progress {
            Progress::Preparing(done, total) => ("Preparing", done, total),
            Progress::Writing(done, total) => ("Writing", done, total),
        };
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(stage);
    })?;
    file.sync_all()?;
    let size = file.metadata()?.len();
    drop(file);
    if let Some(path) = unfinished().take() {
        path.persist(target).map_err(|failure| failure.error)?;
    }
    Ok(size)
}

/// It draws only if standard error is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:9} {wide_bar} {pos}/{len}");
    let style = style.expect("the template is well-formed");
    ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn parse_scale(text: &str) -> Result<Scale, String> {
    let factor = text.trim().trim_end_matches(['x', 'X']).parse().ok();
    let scale = Scale::ALL.into_iter().find(|scale| Some(scale.factor()) == factor);
    scale.ok_or_else(|| format!("the scale sets are {}", list(&Scale::ALL)))
}

fn list(scales: &[Scale]) -> String {
    scales.iter().map(|scale| format!("{}x", scale.factor())).collect::<Vec<_>>().join(", ")
}
