//! The operations and blocks that need no engine.

mod collections;
mod flow;
mod json;
mod language;
mod numbers;
mod patterns;
mod text;

pub use numbers::{RADIANS_PER_DEGREE, round};
pub(super) use patterns::{Patterns, compile_pattern};

use super::{LibraryFile, Machine, Topic};

pub const TOPICS: &[Topic<Machine>] = &[
    flow::TOPIC,
    language::TOPIC,
    numbers::TOPIC,
    text::TOPIC,
    collections::TOPIC,
    json::TOPIC,
    patterns::TOPIC,
];

/// Haxe's standard library.
pub const HAXE: &[LibraryFile] = &[
    ("Array.hx", include_str!("haxe/Array.hx")),
    ("Containers.hx", include_str!("haxe/Containers.hx")),
    ("Date.hx", include_str!("haxe/Date.hx")),
    ("EReg.hx", include_str!("haxe/EReg.hx")),
    ("Exception.hx", include_str!("haxe/Exception.hx")),
    ("Int32.hx", include_str!("haxe/Int32.hx")),
    ("Json.hx", include_str!("haxe/Json.hx")),
    ("Lambda.hx", include_str!("haxe/Lambda.hx")),
    ("Map.hx", include_str!("haxe/Map.hx")),
    ("Reflect.hx", include_str!("haxe/Reflect.hx")),
    ("Std.hx", include_str!("haxe/Std.hx")),
    ("String.hx", include_str!("haxe/String.hx")),
    ("Timer.hx", include_str!("haxe/Timer.hx")),
    ("Type.hx", include_str!("haxe/Type.hx")),
];
