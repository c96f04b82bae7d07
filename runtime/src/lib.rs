//! Plays unmodified Stencyl games.

pub mod project;
