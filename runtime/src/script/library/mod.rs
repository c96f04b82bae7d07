//! The operations and blocks that need no engine.

mod collections;
mod flow;
mod numbers;
mod text;

pub use numbers::{RADIANS_PER_DEGREE, round};

use super::{Machine, Topic};

pub const TOPICS: &[Topic<Machine>] =
    &[flow::TOPIC, numbers::TOPIC, text::TOPIC, collections::TOPIC];
