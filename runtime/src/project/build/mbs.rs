//! An MBS file to a tree of values.
//!
//! Its parts name one another by address, so a damaged file can hold cycles, or name one part any
//! number of times. What is decoded is therefore counted against the file's length.

use super::schema::{self, Type};
use crate::project::limits;

const HEADER_STRINGS: usize = 12;
const HEADER_ROOT: usize = 16;
/// Lists and objects inside one another. An attribute's value lies about ten deep.
const DEPTH: usize = 64;

const BOOLEAN: usize = 0;
const INTEGER: usize = 1;
const FLOAT: usize = 2;
const STRING: usize = 3;
const LIST: usize = 4;
const DYNAMIC: usize = 5;
const NULL: usize = 6;

#[derive(Default)]
pub enum Value<'a> {
    #[default]
    Null,
    Boolean(bool),
    Integer(i32),
    Float(f32),
    Text(&'a str),
    List(Vec<Value<'a>>),
    /// A list of [`schema::MAP_ENTRY`], though it may be empty.
    Map(Vec<Value<'a>>),
    Object(Box<Object<'a>>),
}

#[derive(Default)]
pub struct Object<'a> {
    pub tag: &'static str,
    pub fields: Vec<(&'static str, Value<'a>)>,
}

type Result<T> = std::result::Result<T, String>;

struct Decoder<'a, 't> {
    bytes: &'a [u8],
    /// Version 1 lacks the type, so its later codes are one lower.
    has_null: bool,
    types: &'t [Type],
    strings: Vec<&'a str>,
    values_left: usize,
}

pub fn decode(bytes: &[u8]) -> Result<Value<'_>> {
    let values_left = (2 * bytes.len()).min(limits::MBS_VALUES);
    let mut decoder =
        Decoder { bytes, has_null: true, types: &[], strings: Vec::new(), values_left };
    let [version, hash] = [decoder.integer(0)?, decoder.integer(4)?];
    let types = schema::types(hash).filter(|_| matches!(version, 1 | 2)).ok_or_else(|| {
        format!(
            "this is not an MBS file of Stencyl 3.5 to 4.1: its version is {version} and its \
             schema {hash}"
        )
    })?;
    (decoder.types, decoder.has_null) = (&types, version == 2);
    decoder.read_strings()?;
    decoder.value(DYNAMIC, &mut { HEADER_ROOT }, 0)
}

fn damaged(address: usize) -> String {
    format!("the file is cut short or damaged at byte {address}")
}

impl<'a> Decoder<'a, '_> {
    fn slice(&self, address: usize, length: usize) -> Result<&'a [u8]> {
        let rest = self.bytes.get(address..);
        rest.and_then(|rest| rest.get(..length)).ok_or_else(|| damaged(address))
    }

    fn integer(&self, address: usize) -> Result<i32> {
        Ok(i32::from_be_bytes(self.slice(address, 4)?.as_chunks().0[0]))
    }

    /// An address, a count or a code.
    fn size(&self, address: usize) -> Result<usize> {
        self.integer(address)?.try_into().map_err(|_| damaged(address))
    }

    fn code(&self, address: usize) -> Result<usize> {
        let code = self.size(address)?;
        Ok(code + usize::from(!self.has_null && code >= NULL))
    }

    fn read_strings(&mut self) -> Result<()> {
        let table = self.size(HEADER_STRINGS)?;
        let mut bytes_left = self.bytes.len();
        for index in 1..=self.size(table)? {
            let address = self.size(table + 4 * index)?;
            let text = self.slice(address + 4, self.size(address)?)?;
            bytes_left = bytes_left.checked_sub(4 + text.len()).ok_or_else(|| damaged(address))?;
            self.strings.push(str::from_utf8(text).map_err(|_| damaged(address))?);
        }
        Ok(())
    }

    fn type_of(&self, code: usize) -> Option<Type> {
        self.types.get(code.checked_sub(schema::FIRST_CODE)?).copied()
    }

    /// Reads what lies at `cursor`, and moves that past it.
    fn value(&mut self, code: usize, cursor: &mut usize, depth: usize) -> Result<Value<'a>> {
        let address = *cursor;
        if depth == DEPTH || self.values_left == 0 {
            return Err(format!(
                "the file is damaged at byte {address}, or is past the limit of {} values, \
                 {DEPTH} deep",
                limits::MBS_VALUES
            ));
        }
        self.values_left -= 1;
        *cursor += width(code);
        Ok(match code {
            NULL => Value::Null,
            BOOLEAN => Value::Boolean(self.slice(address, 1)? != [0]),
            INTEGER => Value::Integer(self.integer(address)?),
            FLOAT => Value::Float(f32::from_bits(self.integer(address)? as u32)),
            STRING => {
                Value::Text(self.strings.get(self.size(address)?).ok_or_else(|| damaged(address))?)
            }
            LIST => self.list(self.size(address)?, depth)?,
            DYNAMIC => {
                let code = self.code(address)?;
                let mut place = if code > NULL { self.size(address + 4)? } else { address + 4 };
                self.value(code, &mut place, depth + 1)?
            }
            _ => self.object(self.type_of(code).ok_or_else(|| damaged(address))?, cursor, depth)?,
        })
    }

    fn list(&mut self, address: usize, depth: usize) -> Result<Value<'a>> {
        if address == 0 {
            return Ok(Value::List(Vec::new()));
        }
        let (count, code, mut cursor) = (self.size(address)?, self.code(address + 4)?, address + 8);
        let items = (0..count).map(|_| self.value(code, &mut cursor, depth + 1));
        let items = items.collect::<Result<_>>()?;
        Ok(match self.type_of(code) {
            Some((schema::MAP_ENTRY, ..)) => Value::Map(items),
            _ => Value::List(items),
        })
    }

    fn object(&mut self, kind: Type, cursor: &mut usize, depth: usize) -> Result<Value<'a>> {
        let (tag, inherited, own) = kind;
        let mut fields = Vec::new();
        for field in inherited.split_ascii_whitespace().chain(own.split_ascii_whitespace()) {
            let (kind, name) = field.split_at(2);
            let code = match kind {
                "b:" => BOOLEAN,
                "i:" => INTEGER,
                "f:" => FLOAT,
                "s:" => STRING,
                "l:" => LIST,
                "d:" => DYNAMIC,
                _ => schema::POINT,
            };
            match name {
                "" => *cursor += width(code),
                _ => fields.push((name, self.value(code, cursor, depth + 1)?)),
            }
        }
        Ok(Value::Object(Box::new(Object { tag, fields })))
    }
}

/// An object has none but that of its fields.
fn width(code: usize) -> usize {
    match code {
        BOOLEAN => 1,
        INTEGER | FLOAT | STRING | LIST => 4,
        DYNAMIC => 8,
        _ => 0,
    }
}
