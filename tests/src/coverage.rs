//! Each row of the block table, and each choice that a row picks by, has a test game that asserts
//! its effect: one that fails once those blocks are taken out of it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow, ensure};
use katagami::Game;
use katagami::language::{Row, rows};
use katagami::project::{Block, Slot, Source, Stack};

use crate::Written;
use crate::transcript::play_folder;

/// The platforms that are never ours, and the screen of quests, which Play Games has dropped.
const CHOICES_WITHOUT_EFFECT: [&str; 7] = [
    "do-on-platform:0=0",
    "do-on-platform:0=1",
    "do-on-platform:0=5",
    "do-on-platform:0=7",
    "do-on-platform:0=8",
    "do-on-platform:0=9",
    "gpg-show:0=2",
];

pub struct Coverage {
    folders: Vec<PathBuf>,
    games: OnceLock<Result<Vec<(PathBuf, Written)>>>,
}

impl Coverage {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self { folders, games: OnceLock::new() }
    }

    pub fn topics() -> BTreeSet<&'static str> {
        rows().iter().map(|row| row.topic).collect()
    }

    pub fn ensure_asserted(&self, topic: &str) -> Result<()> {
        let mut missed = Vec::new();
        for row in rows().iter().filter(|row| row.topic == topic && row.has_effect) {
            for subject in Subject::all_of(row) {
                if !CHOICES_WITHOUT_EFFECT.contains(&&*subject.name())
                    && !self.is_asserted(&subject)?
                {
                    missed.push(subject.name());
                }
            }
        }
        let list = missed.join(" ");
        ensure!(missed.is_empty(), "every game passes without these (TAG:SLOT=CHOICE): {list}");
        Ok(())
    }

    fn is_asserted(&self, subject: &Subject) -> Result<bool> {
        for (folder, written) in self.games()?.iter().filter(|(_, it)| subject.is_in(&it.game)) {
            let mut reduced = Written::open(written.folder.clone())?;
            subject.remove_from(Arc::get_mut(&mut reduced.game).context("the game is shared")?);
            if !play_folder(folder, &reduced)?.is_expected_in(folder) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn games(&self) -> Result<&[(PathBuf, Written)]> {
        let write =
            |folder: &PathBuf| Ok((folder.clone(), Written::new(&folder.join("game.sexp"))?));
        let games = self.games.get_or_init(|| {
            let mut folders = self.folders.clone();
            // Drawing is the slow part, so games with a picture are tried last.
            folders.sort_by_key(|folder| (folder.join("expected.png").exists(), folder.clone()));
            folders.iter().map(write).collect()
        });
        games.as_deref().map_err(|error| anyhow!("{error:#}"))
    }
}

/// The blocks of one row, or those of them that have one choice in one dropdown.
struct Subject {
    tags: &'static [&'static str],
    choice: Option<(i32, usize)>,
}

impl Subject {
    fn all_of(row: &Row) -> Vec<Self> {
        let choices = |&(slot, count)| (0..count).map(move |choice| Some((slot, choice)));
        let choices = row.dropdowns.iter().flat_map(choices);
        let whole = row.dropdowns.is_empty().then_some(None);
        choices.chain(whole).map(|choice| Self { tags: row.tags, choice }).collect()
    }

    fn name(&self) -> String {
        let choice = self.choice.map(|(slot, choice)| format!(":{slot}={choice}"));
        self.tags[0].to_owned() + &choice.unwrap_or_default()
    }

    fn matches(&self, block: &Block) -> bool {
        let has_choice = |(slot, choice): (i32, usize)| matches!(block.slot(slot), Some(Slot::Literal(index)) if index.parse() == Ok(choice));
        // The tags of a numbered family end in ids.
        let is_id = |part: &str| part.chars().all(|letter| letter.is_ascii_digit());
        let are_ids = |rest: &str| rest.starts_with('-') && rest.split('-').all(is_id);
        let has_tag =
            |&tag: &&str| *block.tag == *tag || block.tag.strip_prefix(tag).is_some_and(are_ids);
        self.tags.iter().any(has_tag) && self.choice.is_none_or(has_choice)
    }

    fn is_in(&self, game: &Game) -> bool {
        let stacks = game.model.behaviors.values().flat_map(|behavior| match &behavior.source {
            Source::Blocks(stacks) => stacks.as_slice(),
            _ => &[],
        });
        let mut pending: Vec<_> = stacks.map(|stack| &stack.first).collect();
        while let Some(block) = pending.pop() {
            if self.matches(block) {
                return true;
            }
            pending.extend(&block.body);
            pending.extend(block.slots.iter().filter_map(|(_, slot)| match slot {
                Slot::Block(inner) => Some(inner),
                _ => None,
            }));
        }
        false
    }

    fn remove_from(&self, game: &mut Game) {
        for behavior in game.model.behaviors.values_mut() {
            if let Source::Blocks(stacks) = &mut behavior.source {
                stacks.retain(|Stack { first, .. }| !self.matches(first));
                stacks.iter_mut().for_each(|stack| self.remove_within(&mut stack.first));
            }
        }
    }

    /// A block that gives a value leaves its slot empty.
    fn remove_within(&self, block: &mut Block) {
        block.body.retain(|inner| !self.matches(inner));
        block.body.iter_mut().for_each(|inner| self.remove_within(inner));
        for (_, slot) in &mut block.slots {
            match slot {
                Slot::Block(inner) if self.matches(inner) => *slot = Slot::Literal("".into()),
                Slot::Block(inner) => self.remove_within(inner),
                _ => {}
            }
        }
    }
}
