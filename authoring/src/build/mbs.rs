//! A project's XML as the objects of an MBS build. The numbers are the codes of their types.

use super::encode::{Datum, code, encode};
use crate::xml::Element;

pub struct Converter<'a> {
    pub version: i32,
    /// `snippets/list.xml`, which alone has the types of attributes.
    pub behaviors: &'a Element,
}

impl Element {
    pub(super) fn get(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    pub(super) fn items(&self, list: &str) -> &[Element] {
        self.children.iter().find(|child| child.tag == list).map_or(&[], |list| &list.children)
    }

    fn numbers(&self, name: &str) -> Vec<f32> {
        self.get(name).split([',', '#']).filter_map(|number| number.parse().ok()).collect()
    }
}

fn integer(text: &str) -> Datum {
    Datum::Integer(text.parse::<f64>().map_or(-1, |number| number as i32))
}

/// Each of `fields` is a kind and an attribute's name. `n` is a list of integers.
fn object(element: &Element, fields: &str, rest: impl IntoIterator<Item = Datum>) -> Datum {
    let field = |field: &str| {
        let (kind, name) = field.split_at(1);
        let text = element.get(&name[1..]);
        match kind {
            "b" => Datum::Boolean(text == "true"),
            "i" => integer(text),
            "f" => Datum::Float(text.parse().unwrap_or(0.0)),
            "n" => Datum::List(code::INTEGER, text.split_terminator(',').map(integer).collect()),
            _ => Datum::Text(text.to_owned()),
        }
    };
    Datum::Object(fields.split_whitespace().map(field).chain(rest).collect())
}

fn list(code: i32, elements: &[Element], convert: impl Fn(&Element) -> Datum) -> Datum {
    Datum::List(code, elements.iter().map(convert).collect())
}

fn plain_list(code: i32, elements: &[Element], fields: &str) -> Datum {
    list(code, elements, |element| object(element, fields, []))
}

fn dynamic(code: i32, parts: impl Into<Vec<Datum>>) -> Datum {
    Datum::Dynamic(code, Box::new(Datum::Object(parts.into())))
}

fn points(numbers: &[f32]) -> Datum {
    let point = |point: &[f32; 2]| Datum::Object(point.map(Datum::Float).into());
    Datum::List(41, numbers.as_chunks().0.iter().map(point).collect())
}

fn color(channels: impl IntoIterator<Item = f32>) -> Datum {
    let mut argb = [255, 0, 0, 0];
    argb[1..].iter_mut().zip(channels).for_each(|(place, level)| *place = level as u8);
    Datum::Integer(i32::from_be_bytes(argb))
}

/// The value of an attribute of this type: that of `name`, or else the element's children.
fn value(element: &Element, kind: &str, name: &str) -> Datum {
    let item = |item: &Element| value(item, &item.tag, "value");
    let entry = |entry: &Element| object(entry, "s:key", [item(entry)]);
    let text = element.get(name);
    match kind {
        "list" => list(code::DYNAMIC, &element.children, item),
        "map" => list(53, &element.children, entry),
        "number" => Datum::Float(text.parse().unwrap_or(0.0)),
        "boolean" => Datum::Boolean(text == "true"),
        "color" => color(element.numbers(name)),
        "actor" | "actortype" | "actorgroup" | "region" | "scene" | "sound" | "font" => {
            integer(text)
        }
        _ => Datum::Text(text.to_owned()),
    }
    .boxed()
}

impl Converter<'_> {
    /// `name` is the file's in a build, without its extension.
    pub fn convert(&self, name: &str, root: &Element) -> Vec<u8> {
        let header = if self.version == 1 { "i:id s:name s:desc s:" } else { "i:id s:name s:desc" };
        let root = match name {
            "game" => game(root),
            "resources" => list(code::DYNAMIC, &root.children, |it| self.resource(it)).boxed(),
            "behaviors" => list(47, &root.children, definition).boxed(),
            "scenes" => plain_list(25, &root.children, header).boxed(),
            _ => self.scene(root),
        };
        encode(self.version, &root)
    }

    fn resource(&self, element: &Element) -> Datum {
        let children = &element.children;
        let (code, fields, rest) = match &*element.tag {
            "background" => (
                11,
                "b: n:durations i:height i:numframes b:repeats b: i:width f:xpf f:dx f:ypf f:dy",
                None,
            ),
            "custom-block" => (
                12,
                "s:blocktag s:blocktype s:code b:global s:gui s:message s:return i:snippetID",
                Some(plain_list(13, children, "s:name s:type")),
            ),
            "font" => (14, "s:alphabet b: i:height s:offsets b:prerendered i:rowHeight", None),
            "music" => (15, "b:loop i:pan b:stream s:type i:volume", None),
            "actor" => (
                16,
                "f:adamp b:ascale i:bodytype b:continuous i:eventsnippetid b:fixedrot f:fric i:gid \
                 b:ignoreg f:inertia f:ldamp f:mass b:pausable i:physicsMode f:rest i:sprite \
                 b:static",
                Some(self.attachments(element)),
            ),
            "sprite" => (17, "i:default b: i:height i:width", Some(list(18, children, animation))),
            _ => {
                let tile = "i:collision s:data n:durations i:frames i:id i:order i:autotile n:";
                (26, "i:across i:down b: i:tw i:th", Some(plain_list(27, children, tile)))
            }
        };
        let common = object(element, "i:atlasID s:desc i:id s:name", []);
        dynamic(code, [common, object(element, fields, rest)])
    }

    fn attachments(&self, owner: &Element) -> Datum {
        fn with_id<'a>(parent: &'a Element, like: &Element) -> Option<&'a Element> {
            parent.children.iter().find(|child| child.get("id") == like.get("id"))
        }
        list(51, owner.items("snippets"), |attached| {
            let props = list(52, &attached.children, |prop| {
                let defined = with_id(self.behaviors, attached).and_then(|it| with_id(it, prop));
                let kind = defined.map_or("", |attribute| &attribute.tag);
                object(prop, "i:id", [Datum::Text(kind.to_owned()), value(prop, kind, "val")])
            });
            object(attached, "b:enabled i:id", [props])
        })
    }

    fn scene(&self, scene: &Element) -> Datum {
        let atlases = scene.children.iter().find(|child| child.tag == "atlases").unwrap_or(scene);
        let own = "i:depth s:desc i:eventsnippetid i:extheight i:extwidth i:extx i:exty s:format \
                   f:gravx f:gravy i:height i:id s:name s:revision i:savecount i:tiled i:tileh \
                   i:tilew s:type i:width";
        let placed = "f:a i:aid b:c i:group i:id s:name f:sx f:sy i:x i:y i:z i:order";
        let outline = |it: &Element| {
            Datum::Object(vec![points(&it.numbers("pts")[1..]), object(it, "f:x f:y", [])])
        };
        dynamic(
            28,
            [
                object(atlases, "b:retainAtlases", []),
                object(scene, own, []),
                list(29, scene.items("actors"), |it| object(it, placed, [self.attachments(it)])),
                object(atlases, "n:members", []),
                list(code::DYNAMIC, scene.items("layers"), layer),
                list(code::DYNAMIC, scene.items("joints"), joint),
                list(39, scene.items("regions"), |it| region(it, "i:x i:y")),
                self.attachments(scene),
                list(46, scene.items("terrain"), outline),
                list(40, scene.items("terrainRegions"), |it| region(it, "i:x i:y i:group")),
            ],
        )
    }
}

fn game(game: &Element) -> Datum {
    let attribute = |it: &Element| object(it, "s:name", [value(it, &it.tag, "value")]);
    dynamic(
        20,
        [
            list(22, game.items("collisions"), |it| {
                object(it, "i:id", [points(&it.numbers("pts"))])
            }),
            plain_list(21, game.items("atlases"), "i:id s:name n:members b:allScenes"),
            Datum::List(54, Vec::new()),
            plain_list(23, game.items("groups"), "i:id s:name"),
            plain_list(24, game.items("cgroups"), "i:g1 i:g2"),
            list(53, game.items("attributes"), attribute),
        ],
    )
}

fn animation(animation: &Element) -> Datum {
    let shapes = list(19, &animation.children, |element| {
        let shape = match (&*element.tag, &element.numbers("data")[..]) {
            ("circle", &[radius, x, y]) => dynamic(43, [x, y, radius].map(Datum::Float)),
            (_, numbers) => dynamic(44, [points(&numbers[1..])]),
        };
        let fields = "f:density f:fric i:gid i:id s:name f:rest b:sensor";
        Datum::Object(vec![shape, object(element, fields, [])])
    });
    let fields = "i:across i:down n:durations i:height i:id b:loop s:name i:numframes i:originx \
                  i:originy b:sync i:version i:width";
    object(animation, fields, [shapes])
}

fn definition(snippet: &Element) -> Datum {
    let attributes = snippet.children.iter().filter(|child| !child.get("name").is_empty());
    let attributes = attributes.map(|it| {
        let rest = object(it, "s:desc s:dropdown s:fullname b:hidden i:id s:name i:order", []);
        Datum::Object(vec![Datum::Text(it.tag.clone()), value(it, &it.tag, "default"), rest])
    });
    let event = "s:displayName b:enabled i:id s:name i:order b:repeats";
    let lists = [
        Datum::List(48, attributes.collect()),
        plain_list(49, snippet.items("blocks"), "s: i:id i:blockID"),
        plain_list(50, snippet.items("events"), event),
    ];
    let fields = "b:attachedevent i:actorid s:classname s:desc b:design i:drawOrder i:id s:name \
                  s:package i:sceneid s:type";
    object(snippet, fields, lists)
}

fn layer(layer: &Element) -> Datum {
    let rgb = |names: [&str; 3]| color(names.into_iter().flat_map(|name| layer.numbers(name)));
    let common = "i:id s:name i:order i:opacity s:blendMode f:scrollFactorX f:scrollFactorY \
                  b:visible b:locked";
    let with = |own| [object(layer, common, []), object(layer, own, [])];
    match &*layer.tag {
        "color-bg" => dynamic(30, [rgb(["red", "green", "blue"])]),
        "grad-bg" => dynamic(31, [rgb(["r1", "g1", "b1"]), rgb(["r2", "g2", "b2"])]),
        "layer" => dynamic(33, with("i:color")),
        _ => dynamic(34, with("i:rid b:customScrollFactor")),
    }
}

fn joint(joint: &Element) -> Datum {
    let (code, own) = match &*joint.tag {
        "STICK_JOINT" => (36, "f:damping f:freq"),
        "HINGE_JOINT" => (37, "b:limit b:motor f:lower f:upper f:torque f:speed"),
        _ => (38, "b:limit b:motor f:lower f:upper f:force f:speed f:x f:y"),
    };
    dynamic(code, [object(joint, "i:id s:name i:a1 i:a2 b:collide", [object(joint, own, [])])])
}

fn region(region: &Element, after_shape: &str) -> Datum {
    let with_size = |outline: &[f32]| dynamic(45, [points(outline), object(region, "i:w i:h", [])]);
    let shape = match (region.get("type"), &[region.numbers("w"), region.numbers("h")].concat()[..])
    {
        ("box", &[w, h]) => with_size(&[0.0, 0.0, w, 0.0, w, h, 0.0, h]),
        ("poly", _) => with_size(&region.numbers("pts")[1..]),
        _ => dynamic(43, [object(region, "f: f: f:rad", [])]),
    };
    object(region, "i:color i:id s:name", [shape, object(region, after_shape, [])])
}
