//! The block table as a list, for the tests that hold the test games and the manual to it.

use crate::Services;
use crate::engine::TOPICS;
use crate::engine::services::service_of;
use crate::script::{BlockRow, LIBRARY, Term};

/// One meaning, with the tags that have it.
pub struct Row {
    pub topic: &'static str,
    pub tags: &'static [&'static str],
    pub is_event: bool,
    /// False if it, or one of its choices, is reported by `check`.
    pub is_supported: bool,
    /// False if it is meant to do nothing, as a comment is, or to give empty text.
    pub has_effect: bool,
    pub services: Services,
    /// How it differs from Stencyl's, or nothing.
    pub difference: String,
    /// Each slot that the row chooses by, with its number of choices.
    pub dropdowns: Vec<(i32, usize)>,
}

/// The blocks whose tags end in the ids of an attribute or a custom block, and so have no row.
const FAMILIES: &[&str] =
    &["get-val", "set-val", "get-game-val", "set-game-val", "receiver", "custom", "get-byobval"];

pub fn rows() -> Vec<Row> {
    let tables = LIBRARY.iter().map(|topic| topic.blocks);
    let tables = tables.chain(TOPICS.iter().map(|topic| topic.blocks));
    let families = FAMILIES.iter().map(|family| Row {
        topic: "numbered",
        tags: std::slice::from_ref(family),
        is_event: *family == "receiver",
        is_supported: true,
        has_effect: true,
        services: Services::default(),
        difference: String::new(),
        dropdowns: Vec::new(),
    });
    tables.flatten().map(Row::of).chain(families).collect()
}

impl Row {
    fn of(row: &BlockRow) -> Self {
        let mentions = |words: &[&str]| row.meaning.words().any(|word| words.contains(&word));
        Self {
            topic: row.module.rsplit("::").next().unwrap_or_default(),
            tags: row.tags,
            is_event: mentions(&["when_created", "when_told", "subscribe"]),
            is_supported: !mentions(&["unsupported"]),
            has_effect: !matches!(
                row.meaning,
                Term::Form([Term::Word("do" | "subscribe")]) | Term::Text("")
            ),
            services: row.meaning.words().filter_map(service_of).collect(),
            difference: row.difference.trim().to_owned(),
            dropdowns: row.meaning.dropdowns().into_iter().collect(),
        }
    }
}
