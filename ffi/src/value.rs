//! The values of game attributes.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::ptr;

use bytemuck::CheckedBitPattern;
use katagami::project::Constant;
use katagami::saves::DEEPEST_NESTING;

use crate::convert::{array, borrow, c_string, choice, free, into_handle, invalid, output, text};
use crate::status::Result;

#[repr(u32)]
#[derive(Clone, Copy, CheckedBitPattern)]
pub enum katagami_value_kind {
    /// Also what cannot leave the game, such as an actor.
    Null,
    Number,
    Boolean,
    Text,
    List,
    Map,
}

/// A game attribute's value. Only the fields of its kind are read or set. This struct never grows,
/// so it has no size.
#[repr(C)]
pub struct katagami_value {
    pub kind: MaybeUninit<katagami_value_kind>,
    pub boolean: bool,
    pub number: f64,
    pub text: *const c_char,
    /// Of a list or a map, and how many.
    pub items: *const katagami_value,
    pub count: usize,
    /// What an item of a map is under.
    pub key: *const c_char,
}

/// Frees a value that we gave you to own, with all that it points to. Null does nothing. Any
/// thread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn katagami_value_free(value: *mut katagami_value) {
    unsafe { free(value.cast::<Owned>()) }
}

pub(crate) unsafe fn read(value: *const katagami_value) -> Result<Constant> {
    unsafe { borrow(value, "value")?.read(DEEPEST_NESTING) }
}

pub(crate) unsafe fn hand_over(constant: &Constant, value: *mut *mut katagami_value) -> Result {
    unsafe { output(value, "value") }?.write(into_handle(Owned::new(None, constant)).cast());
    Ok(())
}

impl katagami_value {
    unsafe fn read(&self, depth_left: usize) -> Result<Constant> {
        let too_deep = || invalid(format!("`value` is nested more than {DEEPEST_NESTING} deep"));
        let inner =
            |item: &Self| unsafe { item.read(depth_left.checked_sub(1).ok_or_else(too_deep)?) };
        let entry = |item: &Self| Ok((unsafe { text(item.key, "key") }?.to_owned(), inner(item)?));
        let items = || unsafe { array(self.items, self.count, "items") };
        Ok(match unsafe { choice(self.kind, "kind") }? {
            katagami_value_kind::Null => Constant::Null,
            katagami_value_kind::Number => Constant::Number(self.number),
            katagami_value_kind::Boolean => Constant::Boolean(self.boolean),
            katagami_value_kind::Text => Constant::Text(unsafe { text(self.text, "text") }?.into()),
            katagami_value_kind::List => {
                Constant::List(items()?.iter().map(inner).collect::<Result<_>>()?)
            }
            katagami_value_kind::Map => {
                Constant::Map(items()?.iter().map(entry).collect::<Result<_>>()?)
            }
        })
    }
}

/// A value whose pointers are null or are allocations of its own.
#[repr(transparent)]
pub(crate) struct Owned(pub katagami_value);

impl Owned {
    pub fn new(key: Option<&str>, constant: &Constant) -> Self {
        let own = |text: Option<&str>| {
            text.map_or(ptr::null(), |it| c_string(it).into_raw().cast_const())
        };
        let (mut boolean, mut number, mut text) = (false, 0.0, None);
        let mut items = Box::<[Self]>::default();
        let kind = match constant {
            Constant::Number(value) => {
                number = *value;
                katagami_value_kind::Number
            }
            Constant::Boolean(value) => {
                boolean = *value;
                katagami_value_kind::Boolean
            }
            Constant::Text(value) => {
                text = Some(value.as_str());
                katagami_value_kind::Text
            }
            Constant::List(list) => {
                items = list.iter().map(|item| Self::new(None, item)).collect();
                katagami_value_kind::List
            }
            Constant::Map(map) => {
                items = map.iter().map(|(key, item)| Self::new(Some(key), item)).collect();
                katagami_value_kind::Map
            }
            _ => katagami_value_kind::Null,
        };
        let count = items.len();
        let items = if count == 0 { ptr::null() } else { Box::into_raw(items) as *const _ };
        let (kind, text, key) = (MaybeUninit::new(kind), own(text), own(key));
        Self(katagami_value { kind, boolean, number, text, items, count, key })
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        let katagami_value { text, key, items, count, .. } = self.0;
        // SAFETY: `new` made each pointer that is not null, and C only reads them.
        unsafe {
            for text in [text, key].into_iter().filter(|text| !text.is_null()) {
                drop(CString::from_raw(text.cast_mut()));
            }
            if !items.is_null() {
                drop(Box::from_raw(ptr::slice_from_raw_parts_mut(items as *mut Self, count)));
            }
        }
    }
}
