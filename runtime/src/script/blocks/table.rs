//! The notation of the block table.
//!
//! A row is `"tag" | "twin" => term;`. A doc comment before it says how the block differs from
//! Stencyl's, and goes into `docs/blocks.md`. A term is one of:
//!
//! | Term | Meaning |
//! |---|---|
//! | `2` | The block's slot with this id, read as the type that is wanted there |
//! | `[1000]`, `{"text"}`, `true`, `false`, `null` | A constant |
//! | `{NAME}` | A term kept in a Rust constant |
//! | `owner`, `itself`, `enabled` | The running behaviour's actor, instance and switch |
//! | any other word | A local of this block or of one around it |
//! | `(Actor.getX 0)` | A call of an operation |
//! | `(+ a b)` | Also `-`, `*`, `/`, `%`, `<`, `<=`, `>`, `>=`, `==`, `&&`, `\|\|` and `(! a)` |
//! | `(number a)` | Reads or converts; also `text`, `boolean` and `any` |
//! | `(pick 1 a b ..)` | The term that the dropdown in slot 1 chooses. With no such slot, the first |
//! | `(has 1 a b)` | `a` if the file has slot 1, which old ones may lack, else `b` |
//! | `(names_attribute 1 a b)` | `a` if slot 1 holds an attribute's internal name, else `b` |
//! | `(attribute 0)`, `(cell 0)` | The attribute that slot 0 names; where it is in the instance |
//! | `(watched 0)` | As `cell`, and assignments to the attribute are announced |
//! | `(on {"ios"})` | Whether the game runs on this platform |
//! | `(function (a b) ..)` | A closure with these parameters and statements |
//! | `(event (a b) ..)` | The same, but it does nothing while the behaviour is disabled |
//! | `(handler 0)` | A call of the custom event that slot 0 names in this behaviour |
//! | `(code 0)` | The Haxe that is typed in slot 0 |
//! | `(unsupported {"why"})` | Ends the event, and is listed by `check` |
//!
//! Statements are `body`, `(do ..)`, `(let name a)`, `(set place a)`, `(if a ..)`, `(else a ..)`,
//! `(while a ..)`, `(count name limit ..)`, `(break)`, `(continue)` and `(return a)`.
//! Hats are `(when_created)`, `(when_told 0)` and `(subscribe ..)`, and `(members)` and `(imports)`,
//! whose bodies are those parts of the behaviour's class.

#[cfg(debug_assertions)]
use std::collections::BTreeMap;

#[derive(Debug)]
pub enum Term {
    Slot(i32),
    Number(f64),
    Text(&'static str),
    Word(&'static str),
    Form(&'static [Term]),
}

impl Term {
    /// The first word of a form, and the rest.
    pub(in crate::script) fn split(&self) -> Option<(&'static str, &'static [Term])> {
        match *self {
            Self::Form([Self::Word(head), rest @ ..]) => Some((head, rest)),
            _ => None,
        }
    }
}

/// For the list of the table, which only a debug build has.
#[cfg(debug_assertions)]
impl Term {
    /// Itself and every term within it.
    fn parts(&self) -> impl Iterator<Item = &Self> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let term = pending.pop()?;
            if let Self::Form(inner) = term {
                pending.extend(*inner);
            }
            Some(term)
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.parts().filter_map(|term| if let Self::Word(word) = term { Some(*word) } else { None })
    }

    /// The number of choices for each slot that it picks by.
    pub fn dropdowns(&self) -> BTreeMap<i32, usize> {
        let dropdown = |term: &Self| match term.split()? {
            ("pick", [Self::Slot(slot), choices @ ..]) => Some((*slot, choices.len())),
            _ => None,
        };
        self.parts().filter_map(dropdown).collect()
    }
}

pub struct BlockRow {
    pub tags: &'static [&'static str],
    pub meaning: Term,
    #[cfg(debug_assertions)]
    pub module: &'static str,
    #[cfg(debug_assertions)]
    pub difference: &'static str,
}

macro_rules! blocks {
    ($($(#[doc = $difference:literal])* $($tag:literal)|+ => $meaning:tt;)*) => {&[$(
        $crate::script::BlockRow {
            tags: &[$($tag),+],
            meaning: $crate::script::term!($meaning),
            #[cfg(debug_assertions)]
            module: module_path!(),
            #[cfg(debug_assertions)]
            difference: concat!($($difference),*),
        }
    ),*]};
}
pub(crate) use blocks;

macro_rules! term {
    (($class:ident . $member:ident $($rest:tt)*)) => {
        $crate::script::Term::Form(&[
            $crate::script::Term::Word(concat!(stringify!($class), ".", stringify!($member)))
            $(, $crate::script::term!($rest))*
        ])
    };
    (($($part:tt)*)) => { $crate::script::Term::Form(&[$($crate::script::term!($part)),*]) };
    ({$constant:ident}) => { $constant };
    ({$text:literal}) => { $crate::script::Term::Text($text) };
    ([$number:expr]) => { $crate::script::Term::Number($number as f64) };
    ($word:ident) => { $crate::script::Term::Word(stringify!($word)) };
    (-) => { $crate::script::Term::Word("-") };
    ($slot:literal) => { $crate::script::Term::Slot($slot) };
    ($operator:tt) => { $crate::script::Term::Word(stringify!($operator)) };
}
pub(crate) use term;
