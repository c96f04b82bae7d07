//! What an MBS file holds, as the editor's XML has it.

use std::borrow::Cow;

use super::mbs::{self, Object, Value};
use super::node::Node;
use super::schema::MAP_ENTRY;

/// `root` is the tag of the editor's file.
pub fn translate<'a>(bytes: &'a [u8], root: &'static str) -> Result<Node<'a>, String> {
    match mbs::decode(bytes)? {
        Value::Object(object) if object.tag == root => Ok(element(*object)),
        list @ Value::List(_) if matches!(root, "pack" | "scenes") => {
            Ok(Node::new(root).holding(elements(list)))
        }
        _ => Err("the file holds another part of a game than its name says".to_owned()),
    }
}

impl<'a> Object<'a> {
    fn take(&mut self, name: &str) -> Value<'a> {
        let index = self.fields.iter().position(|(known, _)| *known == name);
        index.map(|index| self.fields.remove(index).1).unwrap_or_default()
    }
}

impl<'a> Value<'a> {
    fn items(self) -> Vec<Self> {
        match self {
            Self::List(items) | Self::Map(items) => items,
            _ => Vec::new(),
        }
    }

    fn object(self) -> Object<'a> {
        match self {
            Self::Object(object) => *object,
            _ => Object::default(),
        }
    }

    fn text(self) -> Cow<'a, str> {
        match self {
            Self::Boolean(value) => value.to_string().into(),
            Self::Integer(value) => value.to_string().into(),
            Self::Float(value) => format!("{value:?}").into(),
            Self::Text(text) => text.into(),
            _ => "".into(),
        }
    }

    /// All the numbers in it, however deep, between commas.
    fn numbers(self) -> String {
        let join = |parts: Vec<String>| parts.join(",");
        match self {
            Self::Integer(_) | Self::Float(_) => self.text().into_owned(),
            Self::Object(it) => join(it.fields.into_iter().map(|it| it.1.numbers()).collect()),
            other => join(other.items().into_iter().map(Self::numbers).collect()),
        }
    }

    /// A list of points, as `n,x1,y1,…`.
    fn counted_points(self) -> String {
        let points = self.items();
        format!("{},{}", points.len(), Self::List(points).numbers())
    }

    /// Alpha, red, green and blue.
    fn channels(&self) -> [u8; 4] {
        match self {
            Self::Integer(color) => color.to_be_bytes(),
            _ => [0; 4],
        }
    }
}

fn elements(list: Value) -> Vec<Node> {
    let objects = list.items().into_iter().filter(|item| matches!(item, Value::Object(_)));
    let numbered = objects.enumerate().map(|(order, item)| match element(item.object()) {
        blank if blank.tag == "blank" => blank.with("order", order.to_string()),
        other => other,
    });
    numbered.collect()
}

/// Takes the fields that the two formats write differently. The rest are the same.
fn element<'a>(mut object: Object<'a>) -> Node<'a> {
    let node = Node::new(object.tag);
    let node = match object.tag {
        "actor-shape" => match object.take("shape").object() {
            mut circle @ Object { tag: "circle", .. } => {
                let data = Value::List(vec![circle.take("rad"), circle.take("position")]);
                Node::new("circle").with("data", data.numbers())
            }
            mut polygon => Node::new("poly").with("data", polygon.take("points").counted_points()),
        },
        "tile-shape" => Node::new("poly").with("pts", object.take("points").numbers()),
        "region" | "terrainRegion" => {
            let mut shape = object.take("shape").object();
            let node = node.with("type", shape.tag).with("rad", shape.take("rad").text());
            node.with("pts", shape.take("points").counted_points())
        }
        "p" => {
            let position = object.take("position").object();
            object.fields.extend(position.fields);
            node.with("pts", object.take("points").counted_points())
        }
        "color-bg" => paint(node, ["red", "green", "blue"], object.take("color")),
        "grad-bg" => {
            let top = paint(node, ["r1", "g1", "b1"], object.take("color1"));
            paint(top, ["r2", "g2", "b2"], object.take("color2"))
        }
        "scene" => node.holding([Node::new("atlases")
            .with("members", object.take("members").numbers())
            .with("retainAtlases", object.take("retainAtlases").text())]),
        "game" => {
            let entries = object.take("attributes").items().into_iter();
            node.holding([Node::new("attributes").holding(entries.map(|it| item(it, "name")))])
        }
        "definition" => {
            let is_plain = |kind: &str| kind.bytes().all(|c| c.is_ascii_alphabetic() || c == b'-');
            let kind = match object.take("type") {
                Value::Text(kind) if (1..32).contains(&kind.len()) && is_plain(kind) => kind,
                _ => "anything",
            };
            store(Node::new(kind), "default", kind, object.take("default"))
        }
        "prop" => store(node, "val", &object.take("type").text(), object.take("val")),
        "autotile-format" => node.holding(pieces(object.take("corners"), object.take("flags"))),
        _ => node,
    };
    object.fields.into_iter().fold(node, |node, (name, value)| match (name, value) {
        ("*", list) => node.holding(elements(list)),
        ("durations" | "members", list) => node.with(name, list.numbers()),
        (_, list @ Value::List(_)) => node.holding([Node::new(name).holding(elements(list))]),
        (_, value) => node.with(name, value.text()),
    })
}

fn paint<'a>(node: Node<'a>, names: [&'a str; 3], color: Value) -> Node<'a> {
    let [_, levels @ ..] = color.channels();
    names.into_iter().zip(levels).fold(node, |node, (name, it)| node.with(name, it.to_string()))
}

/// Gives `node` the value of an attribute of this `kind`: under `name`, or else as its children.
fn store<'a>(node: Node<'a>, name: &'a str, kind: &str, value: Value<'a>) -> Node<'a> {
    match value {
        Value::List(items) | Value::Map(items) => {
            node.holding(items.into_iter().map(|it| item(it, "key")))
        }
        Value::Integer(_) if kind == "color" => {
            let [alpha, red, green, blue] = value.channels();
            node.with(name, format!("{red},{green},{blue},{alpha}"))
        }
        _ => node.with(name, value.text()),
    }
}

/// An item of a list, or an entry of a map with its key under the name `key`.
fn item<'a>(value: Value<'a>, key: &'a str) -> Node<'a> {
    let tag = match value {
        Value::Object(mut entry) if entry.tag == MAP_ENTRY => {
            return item(entry.take("value"), key).with(key, entry.take("key").text());
        }
        Value::Boolean(_) => "boolean",
        Value::Integer(_) | Value::Float(_) => "number",
        Value::List(_) => "list",
        Value::Map(_) => "map",
        _ => "text",
    };
    store(Node::new(tag), "value", tag, value)
}

/// MBS says which corners each flag has, and XML which flags each set of corners has.
fn pieces<'a>(corners: Value, flags: Value) -> Vec<Node<'a>> {
    let corners = corners.items();
    let mut owned = vec![String::new(); corners.len()];
    for (flag, piece) in (0..=u8::MAX).zip(flags.items()) {
        if let Value::Integer(piece) = piece
            && let Some(flags) = owned.get_mut(piece as usize)
        {
            flags.push_str(&format!("{flag},"));
        }
    }
    let piece = |(corners, flags): (Value, String)| {
        Node::new("piece").with("corners", corners.numbers()).with("flag", flags)
    };
    corners.into_iter().zip(owned).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_of_an_autotiles_corners_gets_its_flags() {
        let corners = |x: f32| Value::List((0..8).map(|_| Value::Float(x)).collect());
        let fields = vec![
            ("corners", Value::List(vec![corners(0.0), corners(2.0)])),
            ("flags", Value::List([1, 0, 1, 9, -1].map(Value::Integer).into())),
        ];
        let text = element(Object { tag: "autotile-format", fields }).to_document().unwrap();
        let [first, second] = ["0.0", "2.0"].map(|x| [x; 8].join(","));
        let expected = format!(
            "<autotile-format><piece corners=\"{first}\" flag=\"1,\"></piece>\
             <piece corners=\"{second}\" flag=\"0,2,\"></piece></autotile-format>"
        );
        assert_eq!(String::from_utf8(text).unwrap(), expected);
    }
}
