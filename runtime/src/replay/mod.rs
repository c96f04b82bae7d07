//! Input that no person is giving: scripted, recorded or random. `docs/command-line.md` describes
//! the file format.

mod monkey;
mod runner;
mod script;

pub use monkey::Monkey;
pub use runner::Runner;
pub use script::{Action, InputError, Recorder, Script, Start};
