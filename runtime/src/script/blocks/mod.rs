//! The front end for blocks: a table gives each tag's meaning, and lowering expands it.

mod behavior;
mod custom;
mod expression;
mod lowerer;
mod slot;
mod statement;
mod table;

pub(super) use behavior::lower_behavior;
pub(super) use custom::{Definitions, lower_called_definitions};
pub use table::{BlockRow, Term};
pub(crate) use table::{blocks, term};
