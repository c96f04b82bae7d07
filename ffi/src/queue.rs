//! What C takes from a player one at a time.

use std::{ptr, vec};

use crate::convert::output;
use crate::status::Result;

/// `Lent` is the C struct that stands for an `Item`, and `Kept` owns what that points to.
pub struct Queue<Item, Lent, Kept> {
    waiting: vec::IntoIter<Item>,
    lent: Option<(Lent, Kept)>,
}

impl<Item, Lent, Kept> Queue<Item, Lent, Kept> {
    pub fn new() -> Self {
        Self { waiting: Vec::new().into_iter(), lent: None }
    }

    /// Writes the next one's address, or null. It is good until the next call.
    pub unsafe fn lend_next(
        &mut self,
        (place, name): (*mut *const Lent, &str),
        take_more: impl FnOnce() -> Vec<Item>,
        convert: impl FnOnce(Item) -> (Lent, Kept),
    ) -> Result {
        let place = unsafe { output(place, name) }?;
        if self.waiting.len() == 0 {
            self.waiting = take_more().into_iter();
        }
        self.lent = self.waiting.next().map(convert);
        place.write(self.lent.as_ref().map_or(ptr::null(), |(lent, _)| lent));
        Ok(())
    }
}
