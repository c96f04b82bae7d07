//! Game files to an immutable [`Game`].

mod model;

pub use model::*;
