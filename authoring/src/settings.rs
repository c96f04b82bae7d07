//! `game.xml`: settings, groups, controls and game attributes.

use anyhow::Result;

use crate::syntax::Node;
use crate::xml::{Element, commas};
use crate::{Project, SCALES, attributes, tiles, vocabulary};

pub fn write(project: &mut Project) -> Result<()> {
    let (game, names) = (project.game()?, project.names);
    let section = |tag: &str, head, make: &dyn Fn(&Node) -> Result<Element>| {
        let children = project
            .all(head)
            .map(|form| Ok(make(form)?.with("id", names.of(form)?.id).with("name", form.name()?)));
        anyhow::Ok(Element::new(tag).holding(children.collect::<Result<Vec<_>>>()?))
    };
    let category = Element::new("cat").with("id", -1).with("name", "Default");

    let root = names
        .element("game", game, &["all-scales", "bundle"])?
        .with("name", game.name()?)
        .holding([vocabulary::element("keys")?, extensions(project)?, bundles(game)?])
        .holding(scale_lists(project.scales()?.len()))
        .holding([
            Element::new("folders"),
            Element::new("packs"),
            section("groups", "group", &|_| Ok(Element::new("group").with("desc", "")))?,
            colliding_pairs(project)?,
            section("input", "control", &control)?,
            Element::new("attcats").holding([category]),
            Element::new("props"),
            section("attributes", "global", &|form| game_attribute(project, form))?,
            tile_shapes()?,
            Element::new("autotileFormats"),
            atlases(project)?,
            Element::new("libraries"),
        ]);
    project.save("game.xml", &root)?;
    project.save("favorites.xml", &Element::new("favorites").with("format", 1))
}

fn extensions(project: &Project) -> Result<Element> {
    let enabled = |form: &Node| {
        Ok(Element::new("e").with("enabled", true).with("id", form.argument(0)?.word()?))
    };
    let listed = project.all("extension").map(enabled).collect::<Result<Vec<_>>>()?;
    Ok(Element::new("exts").holding(listed))
}

fn bundles(game: &Node) -> Result<Element> {
    let mut bundle = vocabulary::element("bundle")?.with("name", game.name()?);
    if let Some(id) = game.option("bundle") {
        bundle = bundle.with("id", id.word()?);
    }
    let stores = ["App Store", "Google Play", "Mac App Store"];
    let stores = stores.map(|store| bundle.clone().with("store", store));
    let windows = bundle.with("store", "Windows Store").with("author", "").with("metroColor", -1);
    Ok(Element::new("bundles").holding(stores).holding([windows]))
}

fn scale_lists(enabled: usize) -> impl Iterator<Item = Element> {
    let scales = || SCALES.into_iter().map(|(factor, _)| (factor, format!("{factor}x"))).zip(0..);
    let known = scales().map(|((factor, name), id)| {
        let scale = Element::new("scale").with("id", id).with("size", format!("{factor:?}"));
        scale.with("detailed", &name).with("name", name)
    });
    let lists = ["project", "web", "desktop", "iOS", "android"].map(|target| {
        let scale = |((_, name), id)| {
            Element::new("scale").with("name", name).with("enabled", id < enabled)
        };
        Element::new(format!("{target}Scales")).holding(scales().map(scale))
    });
    [Element::new("scales").holding(known)].into_iter().chain(lists)
}

fn colliding_pairs(project: &Project) -> Result<Element> {
    let mut pairs = Element::new("cgroups");
    for form in project.all("collides") {
        let first = project.names.of(form)?.id;
        for other in form.arguments().skip(1) {
            let second = project.names.find(other)?.id;
            let pair = Element::new("cgroup").with("g1", first.min(second));
            pairs.children.push(pair.with("g2", first.max(second)));
        }
    }
    Ok(pairs)
}

fn control(form: &Node) -> Result<Element> {
    let code = |key: &Node| match (key.word()?.as_bytes(), key.word()?) {
        (&[letter @ (b'A'..=b'Z' | b'0'..=b'9')], _) => Ok(letter),
        (_, name) => match vocabulary::facts_about("key", name).next() {
            Some(code) => code.number(),
            None => Err(key.error(format!("no key is named `{name}`"))),
        },
    };
    let codes = form.arguments().skip(1).map(code).collect::<Result<Vec<u8>>>()?;
    let first = form.argument(1)?.word()?;
    Ok(Element::new("key").with("keyname", first).with("vk", codes[0]).with("vks", commas(codes)))
}

fn game_attribute(project: &Project, form: &Node) -> Result<Element> {
    let kind = attributes::type_of(form)?;
    let (text, items) = attributes::value(project.names, form, form.argument(2).ok())?;
    let key = if matches!(kind, "list" | "map") { "val" } else { "value" };
    Ok(Element::new(kind).with("cid", -1).with("save", true).with(key, text).holding(items))
}

fn tile_shapes() -> Result<Element> {
    let mut shapes = Element::new("collisions");
    for (row, id) in vocabulary::rows("tile-shape").zip(0..) {
        let corner = |[x, y]: [i32; 2]| format!("{:?},{:?}", x as f64 / 2.0, y as f64 / 2.0);
        let points: Vec<_> = tiles::shape_corners(row)?.into_iter().map(corner).collect();
        let shape = Element::new("poly").with("id", id).with("name", row[0].shown()?);
        shapes.children.push(shape.with("pts", points.join("#")));
    }
    Ok(shapes)
}

fn atlases(project: &Project) -> Result<Element> {
    let kinds = ["actor", "tileset", "background", "sound", "font"];
    let members = project.forms.iter().filter(|form| kinds.contains(&form.head()));
    let names = project.names;
    let mut rest = members.map(|form| Ok(names.of(form)?.id)).collect::<Result<Vec<_>>>()?;
    let mut others = Vec::new();
    for form in project.all("atlas") {
        let ids = names.ids(form.arguments().skip(1))?;
        rest.retain(|id| !ids.contains(id));
        let atlas = names.element("atlas", form, &[])?.with("id", names.of(form)?.id);
        others.push(atlas.with("name", form.name()?).with("members", commas(ids)));
    }
    let main = vocabulary::element("atlas")?.with("members", commas(rest));
    Ok(Element::new("atlases").holding([main]).holding(others))
}
