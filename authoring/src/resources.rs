//! `resources/`: actor types with their sprites, tilesets, backgrounds, sounds, fonts and the
//! signatures of custom blocks.

use anyhow::Result;

use crate::syntax::Node;
use crate::xml::{Element, commas};
use crate::{Project, attributes, behaviors, media, vocabulary};

const PICTURE_OPTIONS: [&str; 4] = ["image", "size", "color", "durations"];

pub fn write(project: &mut Project) -> Result<()> {
    let mut pack = Element::new("pack");
    for form in project.forms {
        pack.children.extend(behaviors::signatures(project.names, form)?);
        let make = match form.head() {
            "actor" => actor_type,
            "tileset" => tileset,
            "background" => background,
            "sound" => sound,
            "font" => font,
            _ => continue,
        };
        let id = project.names.of(form)?.id;
        pack.children.push(make(project, form, id)?.with("id", id).with("name", form.name()?));
        if form.head() == "actor" {
            pack.children.push(sprite(project, form, id + 1)?);
        }
    }
    project.save("resources/data.xml", &pack)
}

fn actor_type(project: &mut Project, form: &Node, id: i32) -> Result<Element> {
    let actor = project.names.element("actor", form, &[])?;
    let is_static = actor.attributes["bodytype"] == "0";
    Ok(actor
        .with("static", is_static)
        .with("sprite", id + 1)
        .with("eventsnippetid", project.names.of(form)?.snippet)
        .holding([attributes::attachments(project.names, form)?]))
}

/// The form that describes an actor type's first animation. A type without one has a plain square.
fn first_animation(actor: &Node) -> &Node {
    let plain = || &vocabulary::rows("plain-animation").next().expect("it has a row")[0];
    actor.children(&["animation"]).next().unwrap_or_else(plain)
}

/// The size of a frame of an actor type's first animation.
pub fn frame_size(project: &Project, actor: &Node) -> Result<[u32; 2]> {
    let animation = first_animation(actor);
    let frames = durations(animation)?.len();
    let [width, height] = project.picture_size(animation, frames)?;
    Ok([width / frames as u32, height])
}

fn sprite(project: &mut Project, actor: &Node, id: i32) -> Result<Element> {
    let [width, height] = frame_size(project, actor)?;
    let mut sprite = vocabulary::element("sprite")?.with("id", id).with("name", actor.name()?);
    let others = actor.children(&["animation"]).skip(1);
    for (form, index) in [first_animation(actor)].into_iter().chain(others).zip(0..) {
        let stem = format!("resources/{id}-{index}");
        sprite.children.push(animation(project, form, &stem)?.with("id", index));
    }
    Ok(sprite.with("width", width).with("height", height))
}

/// Never empty.
fn durations(form: &Node) -> Result<Vec<u32>> {
    match form.option("durations") {
        Some(durations) if !durations.items().is_empty() => durations.numbers(),
        _ => Ok(vec![100]),
    }
}

fn animation(project: &mut Project, form: &Node, stem: &str) -> Result<Element> {
    let durations = durations(form)?;
    let frames = durations.len();
    let [sheet_width, height] = project.picture(form, stem, frames)?;
    let width = sheet_width / frames as u32;
    let own = [&PICTURE_OPTIONS[..], &["shapeless"]].concat();
    let mut element = project.names.element("animation", form, &own)?;
    for (key, length) in [("originx", width), ("originy", height)] {
        if form.option(key).is_none() {
            element = element.with(key, length / 2);
        }
    }

    for (shape, id) in form.arguments().skip(1).zip(0..) {
        let shape_element = project.names.element("shape", shape, &[])?;
        element.children.push(actor_shape(shape_element.with("id", id), Shape::read(shape)?));
    }
    if element.children.is_empty() && !form.flag("shapeless") {
        let frame = Shape::rectangle([0.0, 0.0, width.into(), height.into()]);
        element.children.push(actor_shape(vocabulary::element("shape")?.with("id", 0), frame));
    }
    Ok(element
        .with("name", form.name()?)
        .with("width", sheet_width)
        .with("height", height)
        .with("across", frames)
        .with("numframes", frames)
        .with("durations", commas(durations)))
}

pub enum Shape {
    Polygon(Vec<[f64; 2]>),
    /// `corner` is the top left of the square around it.
    Circle {
        corner: [f64; 2],
        radius: f64,
    },
}

impl Shape {
    pub fn read(form: &Node) -> Result<Self> {
        let numbers = form.arguments().map(Node::number).collect::<Result<Vec<f64>>>()?;
        match (form.head(), numbers.as_slice(), numbers.as_chunks()) {
            ("box", &[x, y, width, height], _) => Ok(Self::rectangle([x, y, width, height])),
            ("circle", &[x, y, radius], _) => {
                Ok(Self::Circle { corner: [x - radius, y - radius], radius })
            }
            ("polygon", _, (points, [])) => Ok(Self::Polygon(points.to_vec())),
            _ => Err(form.error("expected (box X Y W H), (circle X Y R) or (polygon X Y ...)")),
        }
    }

    /// Its corners are in the editor's order.
    fn rectangle([x, y, width, height]: [f64; 4]) -> Self {
        Self::Polygon(vec![[x, y + height], [x + width, y + height], [x + width, y], [x, y]])
    }
}

fn actor_shape(mut element: Element, shape: Shape) -> Element {
    match shape {
        Shape::Polygon(points) => {
            let data = format!("{},{}", points.len(), commas(points.as_flattened()));
            element.with("name", "Polygon").with("data", data)
        }
        Shape::Circle { corner: [x, y], radius } => {
            element.tag = "circle".into();
            element.with("name", "Circle").with("data", commas([radius, x, y]))
        }
    }
}

fn tileset(project: &mut Project, form: &Node, id: i32) -> Result<Element> {
    let [tile_width, tile_height] = media::size(form)?;
    let stem = format!("resources/{id}");
    let mut element = project.names.element("tileset", form, &PICTURE_OPTIONS)?;
    let mut colors = Vec::new();
    for (tile, index) in form.children(&["tile"]).zip(0..) {
        let (durations, frame_colors) = (durations(tile)?, media::colors(tile)?);
        if durations.len() > 1 {
            let strip = format!("{stem}-{index}");
            project.plain_strip(&strip, [tile_width, tile_height], &frame_colors)?;
        }
        colors.push(frame_colors[0]);
        let cell = tile.option("cell").map_or(Ok(index), Node::number)?;
        let tile = project.names.element("tile", tile, &["color", "durations", "cell"])?;
        let tile = tile.with("id", index).with("frames", cell);
        element.children.push(tile.with("durations", commas(durations)));
    }
    match form.option("image") {
        Some(image) => project.copy_scaled(image, &stem, "png")?,
        None => project.plain_strip(&stem, [tile_width, tile_height], &colors)?,
    }
    let [width, height] = project.picture_size(form, colors.len())?;
    let element = element.with("tw", tile_width).with("th", tile_height);
    Ok(element.with("across", width / tile_width.max(1)).with("down", height / tile_height.max(1)))
}

/// A background has one frame. If it is plain, it has a stripe of the given size for each colour.
fn background(project: &mut Project, form: &Node, id: i32) -> Result<Element> {
    let stripes = media::colors(form)?.len();
    let [width, height] = project.picture(form, &format!("resources/{id}-0"), stripes)?;
    let element = project.names.element("background", form, &PICTURE_OPTIONS[..3])?;
    let element = element.with("width", width).with("height", height);
    Ok(element.with("numframes", 1).with("durations", 100))
}

fn sound(project: &mut Project, form: &Node, id: i32) -> Result<Element> {
    let stem = format!("resources/{id}");
    if let Some(file) = form.option("file") {
        project.copy(file, &stem, ".mp3")?;
        project.copy(file, &stem, ".ogg")?;
    } else {
        let seconds = form.option("seconds").map_or(Ok(0.24), Node::number)?;
        project.files.insert(stem + ".mp3", media::tone(seconds));
    }
    project.names.element("sound", form, &["file", "seconds"])
}

fn font(project: &mut Project, form: &Node, id: i32) -> Result<Element> {
    let stem = format!("resources/{id}");
    if let Some(file) = form.option("file") {
        project.copy_scaled(file, &stem, "fnt")?;
        project.copy_scaled(file, &stem, "png")?;
    } else {
        project.plain_font(form, &stem)?;
    }
    project.names.element("font", form, &["file", "size", "color"])
}
