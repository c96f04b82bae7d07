//! Tile maps: rows of characters, their run-length file, and the outlines of their solid cells.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::syntax::Node;
use crate::{Project, vocabulary};

/// A point in half tiles, which every corner of a built-in shape lies on.
type Corner = [i32; 2];

#[derive(Clone)]
pub struct Tile {
    tileset: i16,
    id: i16,
    /// Empty if nothing collides with it.
    shape: Vec<Corner>,
}

/// What a character of a map stands for.
#[derive(Clone)]
pub enum Meaning<'a> {
    Tile(Tile),
    /// A `(mark CHARACTER TYPE ...)`, which places an actor.
    Mark(&'a Node),
}

/// The used cells of a map, by row and then column.
pub type Map<'a> = BTreeMap<[i32; 2], Meaning<'a>>;

pub fn shape_corners(row: &[Node]) -> Result<Vec<Corner>> {
    let numbers = row[1..].iter().map(Node::number).collect::<Result<Vec<i32>>>()?;
    Ok(numbers.as_chunks().0.to_vec())
}

fn legend<'a>(project: &Project<'a>) -> Result<BTreeMap<String, Meaning<'a>>> {
    let mut legend = BTreeMap::new();
    for form in project.all("tileset") {
        let tileset = project.names.of(form)?.id as i16;
        for (tile, id) in form.children(&["tile"]).zip(0..) {
            let element = project.names.element("tile", tile, &["color", "durations", "cell"])?;
            let shape = element.attributes["collision"].parse().ok();
            let shape = shape.and_then(|index| vocabulary::rows("tile-shape").nth(index));
            let shape = shape.map_or(Ok(Vec::new()), shape_corners)?;
            legend.insert(tile.name()?, Meaning::Tile(Tile { tileset, id, shape }));
        }
    }
    for mark in project.all("mark") {
        legend.insert(mark.name()?, Meaning::Mark(mark));
    }
    Ok(legend)
}

/// The rows of each `(tiles ROW ...)` in a layer.
pub fn rows(layer: &Node) -> impl Iterator<Item = &Node> {
    layer.children(&["tiles"]).flat_map(Node::arguments)
}

pub fn read_map<'a>(project: &Project<'a>, layer: &Node) -> Result<Map<'a>> {
    let legend = legend(project)?;
    let mut map = Map::new();
    for (text, row) in rows(layer).zip(0..) {
        for (character, column) in text.word()?.chars().zip(0..) {
            if let Some(meaning) = legend.get(&character.to_string()) {
                map.insert([row, column], meaning.clone());
            } else if !matches!(character, ' ' | '.') {
                return Err(text.error(format!("no tile or mark is written `{character}`")));
            }
        }
    }
    Ok(map)
}

fn tiles<'a>(map: &'a Map) -> impl Iterator<Item = ([i32; 2], &'a Tile)> {
    map.iter().filter_map(|(cell, meaning)| match meaning {
        Meaning::Tile(tile) => Some((*cell, tile)),
        Meaning::Mark(_) => None,
    })
}

pub struct TileLayer<'a> {
    pub id: i32,
    pub order: i32,
    pub map: Map<'a>,
}

/// A scene's `.scn` file.
pub fn encode(layers: &[TileLayer], columns: i32) -> Vec<u8> {
    let (mut sizes, mut bodies) = (Vec::new(), Vec::new());
    for layer in layers {
        let mut cells = Vec::new();
        for ([row, column], tile) in tiles(&layer.map).filter(|(cell, _)| cell[1] < columns) {
            cells.resize((row * columns + column) as usize, [-1, -1]);
            cells.push([tile.tileset, tile.id]);
        }
        let start = bodies.len();
        bodies.extend([layer.id, layer.order].map(i32::to_be_bytes).as_flattened());
        for run in cells.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(i16::MAX as usize)) {
            let [tileset, tile] = run[0];
            bodies
                .extend([0, tileset, tile, run.len() as i16].map(i16::to_be_bytes).as_flattened());
        }
        sizes.extend(((bodies.len() - start) as i32).to_be_bytes());
    }
    [sizes, bodies, vec![0]].concat()
}

/// The closed outlines of all solid tiles, in half tiles. Where layers overlap, the last counts.
pub fn outlines(layers: &[TileLayer]) -> Vec<Vec<Corner>> {
    let solid = layers.iter().flat_map(|layer| tiles(&layer.map));
    let solid: BTreeMap<_, _> = solid.filter(|(_, tile)| !tile.shape.is_empty()).collect();

    // All shapes wind the same way, so an edge that two of them share appears once each way.
    let mut edges = BTreeSet::new();
    for ([row, column], tile) in solid {
        let corners: Vec<_> =
            tile.shape.iter().map(|[x, y]| [2 * column + x, 2 * row + y]).collect();
        for (index, &from) in corners.iter().enumerate() {
            for (from, to) in halves(from, corners[(index + 1) % corners.len()]) {
                if !edges.remove(&(to, from)) {
                    edges.insert((from, to));
                }
            }
        }
    }

    let mut outlines = Vec::new();
    while let Some((start, mut at)) = edges.pop_first() {
        let mut points = vec![start];
        while at != start {
            points.push(at);
            let edge = *edges.range((at, [i32::MIN; 2])..).next().expect("outlines are closed");
            edges.remove(&edge);
            at = edge.1;
        }
        outlines.push(without_straight_corners(&points));
    }
    outlines
}

/// Splits an edge a whole tile long, so that it can meet the edge of a half tile.
fn halves(from: Corner, to: Corner) -> Vec<(Corner, Corner)> {
    let sum = [from[0] + to[0], from[1] + to[1]];
    let middle = sum.map(|twice| twice / 2);
    if sum.iter().all(|twice| twice % 2 == 0) {
        vec![(from, middle), (middle, to)]
    } else {
        vec![(from, to)]
    }
}

fn without_straight_corners(points: &[Corner]) -> Vec<Corner> {
    let turns = |&index: &usize| {
        let [a, b, c] = [points.len() - 1, 0, 1].map(|step| points[(index + step) % points.len()]);
        (b[0] - a[0]) * (c[1] - b[1]) != (b[1] - a[1]) * (c[0] - b[0])
    };
    (0..points.len()).filter(turns).map(|index| points[index]).collect()
}
