//! Text, indexed in UTF-16 units as JavaScript's is.

use crate::script::convert::parse_float;
use crate::script::{Heap, List, Machine, Result, Text, Topic, blocks, operations};

fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

fn slice(heap: &mut Heap, text: Text, start: i32, end: i32) -> Result<Text> {
    let [start, end] = [start, end].map(|index| usize::try_from(index).unwrap_or(0));
    heap.build_text(|heap, out| {
        let text = heap.text(text);
        let prefix = &text.as_bytes()[..end.min(text.len())];
        if prefix.is_ascii() {
            out.push_str(&text[start.min(prefix.len())..prefix.len()]);
        } else {
            let units = text.encode_utf16().take(end).skip(start);
            out.extend(
                char::decode_utf16(units).map(|one| one.unwrap_or(char::REPLACEMENT_CHARACTER)),
            );
        }
    })
}

/// The parts between separators. An empty separator parts every letter.
fn parts<'a>(text: &'a str, separator: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(separator).filter(|part| !(separator.is_empty() && part.is_empty()))
}

fn split(heap: &mut Heap, text: Text, separator: Text) -> Result<List> {
    let [text, separator] = [text, separator].map(|one| heap.text(one).to_owned());
    let list = heap.new_list()?;
    for part in parts(&text, &separator) {
        let part = heap.new_text(part)?;
        heap.push(list, part.into())?;
    }
    Ok(list)
}

fn replace(heap: &mut Heap, text: Text, old: Text, new: Text) -> Result<Text> {
    let joins = parts(heap.text(text), heap.text(old)).count().saturating_sub(1);
    heap.charge(joins.saturating_mul(heap.text(new).len()))?;
    heap.build_text(|heap, out| {
        for (index, part) in parts(heap.text(text), heap.text(old)).enumerate() {
            out.extend([if index > 0 { heap.text(new) } else { "" }, part]);
        }
    })
}

pub const TOPIC: Topic<Machine> = Topic {
    operations: operations! { Machine;
        fn String.concat(machine, a: Text, b: Text) -> Text { machine.heap.concat(a, b)? }
        fn String.length(machine, text: Text) -> usize { length(machine.heap.text(text)) }
        fn String.charAt(machine, text: Text, index: i32) -> Text {
            slice(&mut machine.heap, text, index, index.saturating_add(1))?
        }
        fn String.substring(machine, text: Text, start: i32, end: i32) -> Text {
            slice(&mut machine.heap, text, start.min(end), start.max(end))?
        }
        fn String.indexOf(machine, text: Text, part: Text) -> f64 {
            let text = machine.heap.text(text);
            text.find(machine.heap.text(part)).map_or(-1.0, |at| length(&text[..at]) as f64)
        }
        fn String.split(machine, text: Text, separator: Text) -> List {
            split(&mut machine.heap, text, separator)?
        }
        fn String.toUpperCase(machine, text: Text) -> String {
            machine.heap.text(text).to_uppercase()
        }
        fn String.toLowerCase(machine, text: Text) -> String {
            machine.heap.text(text).to_lowercase()
        }
        fn StringTools.trim(machine, text: Text) -> Text {
            let is_space = |letter| matches!(letter, ' ' | '\t'..='\r');
            machine
                .heap
                .build_text(|heap, out| out.push_str(heap.text(text).trim_matches(is_space)))?
        }
        fn StringTools.replace(machine, text: Text, old: Text, new: Text) -> Text {
            replace(&mut machine.heap, text, old, new)?
        }
        fn Std.parseFloat(machine, text: Text) -> f64 { parse_float(machine.heap.text(text)) }
        fn strCompareBefore(machine, a: Text, b: Text) -> bool {
            machine.heap.text(a).encode_utf16().lt(machine.heap.text(b).encode_utf16())
        }
    },
    blocks: blocks! {
        "tostring" | "string-to-anim" => (text (any 0));
        "str-combine" => (String.concat 0 1);
        "str-length" => (String.length 0);
        "str-char-at" => (String.charAt 0 1);
        "str-substring" => (String.substring 0 1 2);
        "str-indexof" => (String.indexOf 0 1);
        "str-split" => (String.split 0 1);
        "str-split-space" => (String.split 0 {" "});
        "str-replace" => (StringTools.replace 0 1 2);
        "str-trim" => (StringTools.trim 0);
        "str-toupperlower" => (pick 1 (String.toUpperCase 0) (String.toLowerCase 0));
        "str-toupper" => (String.toUpperCase 0);
        "str-tolower" => (String.toLowerCase 0);
        "str-beforeafter" => (pick 2 (strCompareBefore 0 1) (strCompareBefore 1 0));
        "str-before" => (strCompareBefore 0 1);
        "str-after" => (strCompareBefore 1 0);
        "str-empty" => (== (text 0) {""});
        "str-emptystring" => {""};
        "str-space" => {" "};
    },
};
