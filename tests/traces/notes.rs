//! What an experiment's game prints, and how each line becomes a sample or an event again.

use anyhow::{Context, Result};
use serde_json::Value;

use crate::format::{Record, Setup};

/// How one printed value goes into a record.
#[derive(Clone, Copy)]
pub enum Field {
    /// A number or a boolean.
    Plain(&'static str),
    /// It is true if the list under the first name holds the second.
    Flag(&'static str, &'static str),
    /// Its type's name and its id. Null adds nothing.
    Actor,
    Id,
    Other,
    Animation,
}

#[derive(Default)]
pub struct Notes {
    /// What each kind of line always says, and what it prints.
    kinds: Vec<(Record, Vec<Field>)>,
    /// The game calls them `A0`, `A1` and so on.
    animations: Vec<String>,
}

impl Notes {
    /// A block that gives a line, with what these blocks read.
    pub fn line(&mut self, fixed: Value, readings: Vec<(Field, String)>) -> String {
        let (fields, blocks): (Vec<_>, Vec<_>) = readings.into_iter().unzip();
        self.kinds.push((fixed.as_object().cloned().unwrap_or_default(), fields));
        let rest: String = blocks.iter().map(|block| format!(" \"|\" {block}")).collect();
        format!("(join \"\" {}{rest})", self.kinds.len() - 1)
    }

    pub fn animation(&mut self, name: &str) -> String {
        let known = self.animations.iter().position(|known| known == name);
        let index = known.unwrap_or_else(|| {
            self.animations.push(name.to_owned());
            self.animations.len() - 1
        });
        format!("A{index}")
    }

    pub fn read(&self, line: &str, step: u64, setup: &Setup) -> Result<Record> {
        self.parse(line, step, setup).with_context(|| format!("step {step} printed {line}"))
    }

    fn parse(&self, line: &str, step: u64, setup: &Setup) -> Option<Record> {
        let mut values = line.split('|');
        let (fixed, fields) = self.kinds.get(values.next()?.parse::<usize>().ok()?)?;
        // Unlike a map, a JSON value adds the key that it is indexed by.
        let mut record = Value::from(fixed.clone());
        record["step"] = step.into();
        for (&field, value) in fields.iter().zip(values) {
            let actor = || {
                let (id, name) =
                    value.strip_prefix("[Actor ")?.strip_suffix(']')?.split_once(',')?;
                let name = match name {
                    "Terrain" => name,
                    _ => &setup.actors.get(name[1..].parse::<usize>().ok()?)?.name,
                };
                Some((Value::from(name), Value::from(id.parse::<i64>().ok()?)))
            };
            match field {
                Field::Plain(key) => record[key] = value.parse().ok()?,
                Field::Flag(key, flag) => {
                    let flags =
                        record.as_object_mut()?.entry(key).or_insert(Value::Array(Vec::new()));
                    flags.as_array_mut()?.extend((value == "true").then(|| flag.into()));
                }
                Field::Actor if value == "null" => {}
                Field::Actor => (record["actor"], record["id"]) = actor()?,
                Field::Id => record["id"] = actor()?.1,
                Field::Other => record["other"] = actor()?.0,
                Field::Animation => {
                    let index: usize = value.strip_prefix('A')?.parse().ok()?;
                    record["animation"] = self.animations.get(index)?.as_str().into();
                }
            }
        }
        record.as_object().cloned()
    }
}
