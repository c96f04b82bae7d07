//! Operations that no block calls. With the classes in `../haxe/` they are the engine as typed code
//! sees it.

pub mod bodies;
pub mod display;
pub mod extensions;
pub mod lookup;
pub mod members;

use crate::script::{Heap, List, Result, Value};

fn list_of(heap: &mut Heap, values: impl IntoIterator<Item = Value>) -> Result<List> {
    heap.build_list(|_, items| items.extend(values))
}

#[cfg(test)]
mod tests;
