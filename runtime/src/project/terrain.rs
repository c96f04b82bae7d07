//! Merges solid tiles into outlines, as the editor does when it saves a scene.
//!
//! Every shape is wound the same way, so where two touch their edges run against each other and
//! cancel. What is left is joined end to end. Coordinates are whole numbers, which makes
//! "on the same line" exact.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::limits::{self, Budget};
use super::{LayerContent, Model, Point, Scene, signed_area};

/// Steps across a tile.
const UNIT: i64 = 1 << 12;
/// How many tiles a shape may reach beyond its own.
const REACH: f64 = 16.0;

type Vertex = [i64; 2];
type Edge = [Vertex; 2];
/// The ids of the shapes in one cell, over all layers, sorted.
type ShapeSet = SmallVec<[i32; 4]>;

/// The sides of a full cell, each with the step to the neighbour behind it.
const SIDES: [(Edge, [i64; 2]); 4] = [
    ([[0, 0], [UNIT, 0]], [0, -1]),
    ([[UNIT, 0], [UNIT, UNIT]], [1, 0]),
    ([[UNIT, UNIT], [0, UNIT]], [0, 1]),
    ([[0, UNIT], [0, 0]], [-1, 0]),
];

/// What a cell holds, as the edges around it.
struct Solid {
    edges: Vec<Edge>,
    is_full: bool,
}

pub fn merge(scene: &Scene, model: &Model, budget: &Budget) -> Result<Vec<Vec<Point>>, String> {
    let edges = exposed_edges(scene, model, budget).ok_or_else(|| {
        format!("the tiles' outlines have more than the limit of {} edges", limits::TERRAIN_EDGES)
    })?;
    let size = [scene.tile_width, scene.tile_height].map(|side| f64::from(side) / UNIT as f64);
    let to_point = |[x, y]: Vertex| [x as f64 * size[0], y as f64 * size[1]];
    let outlines = join(cancel(edges)).into_iter();
    Ok(outlines.map(|outline| outline.into_iter().map(to_point).collect()).collect())
}

/// The edges of every solid cell, less those between two full cells. `None` if over budget.
fn exposed_edges(scene: &Scene, model: &Model, budget: &Budget) -> Option<Vec<Edge>> {
    let (grid, solids) = solid_cells(scene, model, budget)?;
    let columns = i64::from(scene.columns());
    let is_full = |column: i64, row: i64| {
        let cell = usize::try_from(row * columns + column).ok().and_then(|index| grid.get(index));
        (0..columns).contains(&column) && cell.is_some_and(|&solid| solids[solid as usize].is_full)
    };
    let mut edges = Vec::new();
    for (index, &solid) in grid.iter().enumerate().filter(|&(_, &solid)| solid != 0) {
        let (column, row) = (index as i64 % columns, index as i64 / columns);
        let place = |edge: &Edge| edge.map(|[x, y]| [x + column * UNIT, y + row * UNIT]);
        let (solid, before) = (&solids[solid as usize], edges.len());
        if solid.is_full {
            let open = SIDES.iter().filter(|(_, [dx, dy])| !is_full(column + dx, row + dy));
            edges.extend(open.map(|(side, _)| place(side)));
        } else {
            edges.extend(solid.edges.iter().map(place));
        }
        budget.spend(edges.len() - before).then_some(())?;
    }
    Some(edges)
}

/// For each cell, an index into the distinct solids, of which the first is empty.
fn solid_cells(scene: &Scene, model: &Model, budget: &Budget) -> Option<(Vec<u32>, Vec<Solid>)> {
    let mut grid: Vec<u32> = Vec::new();
    let mut sets = vec![ShapeSet::new()];
    let mut solids = vec![Solid { edges: Vec::new(), is_full: false }];
    let mut with_shape: FxHashMap<(u32, i32), u32> = FxHashMap::default();
    for layer in &scene.layers {
        let LayerContent::Tiles(cells) = &layer.content else { continue };
        grid.resize(grid.len().max(cells.len()), 0);
        for (solid, cell) in grid.iter_mut().zip(cells) {
            let Some(shape) = cell.tile().and_then(|tile| model.tiles[tile].collision) else {
                continue;
            };
            if let Some(&known) = with_shape.get(&(*solid, shape)) {
                *solid = known;
                continue;
            }
            let mut set = sets[*solid as usize].clone();
            if let Err(position) = set.binary_search(&shape) {
                set.insert(position, shape);
            }
            let polygons = set.iter().filter_map(|shape| model.tile_shapes.get(shape));
            let points: usize = polygons.clone().map(Vec::len).sum();
            budget.spend(set.len() + points * points).then_some(())?;
            let edges = cancel(union(&polygons.map(|points| edges_of(points)).collect::<Vec<_>>()));
            let is_full = edges.len() == 4 && SIDES.iter().all(|(side, _)| edges.contains(side));
            with_shape.insert((*solid, shape), solids.len() as u32);
            *solid = solids.len() as u32;
            solids.push(Solid { edges, is_full });
            sets.push(set);
        }
    }
    Some((grid, solids))
}

/// Wound so that the solid lies to the right of each edge, with y down.
fn edges_of(points: &[Point]) -> Vec<Edge> {
    let snap = |value: f64| (value.clamp(-REACH, REACH) * UNIT as f64).round() as i64;
    let mut vertices: Vec<Vertex> = points.iter().map(|point| point.map(snap)).collect();
    if signed_area(points) < 0.0 {
        vertices.reverse();
    }
    let ends = vertices.iter().cycle().skip(1);
    vertices.iter().zip(ends).map(|(&from, &to)| [from, to]).filter(|[a, b]| a != b).collect()
}

fn direction([from, to]: Edge) -> Vertex {
    [to[0] - from[0], to[1] - from[1]]
}

fn cross(a: Vertex, b: Vertex) -> i64 {
    a[0] * b[1] - a[1] * b[0]
}

fn dot(a: Vertex, b: Vertex) -> i64 {
    a[0] * b[0] + a[1] * b[1]
}

/// The edges around polygons that may overlap, as tiles on different layers of one cell do.
fn union(polygons: &[Vec<Edge>]) -> Vec<Edge> {
    let mut kept = Vec::new();
    for (index, polygon) in polygons.iter().enumerate() {
        let (earlier, later) = (&polygons[..index], &polygons[index + 1..]);
        for &edge in polygon {
            let others = earlier.iter().chain(later).flatten();
            let mut cuts: Vec<Vertex> = others.filter_map(|&other| crossing(edge, other)).collect();
            cuts.extend(edge);
            cuts.sort_unstable_by_key(|&cut| dot(cut, direction(edge)));
            cuts.dedup();
            let length = (dot(direction(edge), direction(edge)) as f64).sqrt();
            let [dx, dy] = direction(edge).map(|value| value as f64 / length);
            for piece in cuts.windows(2) {
                let middle = [0, 1].map(|axis| (piece[0][axis] + piece[1][axis]) as f64 / 2.0);
                let beside = |side: f64| [middle[0] - dy * side, middle[1] + dx * side];
                let is_buried = earlier.iter().chain(later).any(|p| encloses(p, beside(-1.0)));
                let is_repeated = earlier.iter().any(|p| encloses(p, beside(1.0)));
                if !is_buried && !is_repeated {
                    kept.push([piece[0], piece[1]]);
                }
            }
        }
    }
    kept
}

/// Where two edges cross or touch. It is rounded the same way whichever comes first.
fn crossing(a: Edge, b: Edge) -> Option<Vertex> {
    let (along_a, along_b, between) = (direction(a), direction(b), direction([a[0], b[0]]));
    let sign = cross(along_a, along_b).signum();
    let [whole, on_a, on_b] =
        [cross(along_a, along_b), cross(between, along_b), cross(between, along_a)]
            .map(|value| value * sign);
    (whole != 0 && (0..=whole).contains(&on_a) && (0..=whole).contains(&on_b))
        .then(|| [0, 1].map(|axis| a[0][axis] + (along_a[axis] * on_a).div_euclid(whole)))
}

fn encloses(polygon: &[Edge], [x, y]: Point) -> bool {
    let to_the_right = polygon.iter().filter(|edge| {
        let [[x1, y1], [x2, y2]] = edge.map(|vertex| vertex.map(|value| value as f64));
        (y1 > y) != (y2 > y) && x < x1 + (y - y1) / (y2 - y1) * (x2 - x1)
    });
    to_the_right.count() % 2 == 1
}

/// Removes the stretches where edges run against each other, and fuses those that run on.
fn cancel(edges: Vec<Edge>) -> Vec<Edge> {
    let mut ends = Vec::with_capacity(edges.len() * 2);
    for [from, to] in edges {
        let (low, high, sign) = if from < to { (from, to, 1) } else { (to, from, -1) };
        let along = direction([low, high]);
        let divisor = greatest_common_divisor(along[0].abs(), along[1].abs());
        let slope = along.map(|value| value / divisor);
        let line = (slope, cross(slope, low));
        ends.extend([(line, low, sign), (line, high, -sign)]);
    }
    ends.sort_unstable();

    let mut kept = Vec::new();
    let (mut since, mut count) = ([0, 0], 0_i32);
    for here in ends.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let (vertex, change) = (here[0].1, here.iter().map(|end| end.2).sum::<i32>());
        if change != 0 {
            let edge = if count > 0 { [since, vertex] } else { [vertex, since] };
            kept.extend(std::iter::repeat_n(edge, count.unsigned_abs() as usize));
            (since, count) = (vertex, count + change);
        }
    }
    kept
}

fn greatest_common_divisor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

/// Joins edges into loops. Where solids touch only at a corner, each keeps a loop of its own.
fn join(mut edges: Vec<Edge>) -> Vec<Vec<Vertex>> {
    edges.sort_unstable();
    let mut used = vec![false; edges.len()];
    let mut outlines = Vec::new();
    for first in 0..edges.len() {
        let mut outline = Vec::new();
        let mut current = first;
        while !std::mem::replace(&mut used[current], true) {
            let [from, to] = edges[current];
            outline.push(from);
            let turn = |&next: &usize| {
                let (before, after) = (direction([from, to]), direction(edges[next]));
                libm::atan2(cross(before, after) as f64, dot(before, after) as f64)
            };
            current = (edges.partition_point(|edge| edge[0] < to)..edges.len())
                .take_while(|&next| edges[next][0] == to)
                .filter(|&next| !used[next] || next == first)
                .max_by(|a, b| turn(a).total_cmp(&turn(b)))
                .unwrap_or(first);
        }
        if outline.len() > 2 {
            outlines.push(outline);
        }
    }
    outlines
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::project::tests::seeded;
    use crate::project::{Cell, Layer, Tile, TileId};

    /// Of either winding, as in real games.
    const SHAPES: [(char, &[Point]); 5] = [
        ('#', &[[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]]),
        ('/', &[[1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]),
        ('\\', &[[0.0, 0.0], [0.0, 1.0], [1.0, 1.0]]),
        ('_', &[[0.0, 0.5], [0.0, 1.0], [1.0, 1.0], [1.0, 0.5]]),
        ('^', &[[0.0, 0.0], [1.0, 0.0], [1.0, 0.5], [0.0, 0.5]]),
    ];

    /// Each layer is a picture, with `|` between rows. Tiles are 10 pixels.
    fn outlines(layers: &[&str]) -> Vec<Vec<Point>> {
        let mut model = Model::default();
        for (id, (_, points)) in (0..).zip(SHAPES) {
            model.tile_shapes.insert(id, points.to_vec());
            model.tiles.push(Tile {
                editor_id: id,
                tileset: Default::default(),
                sheet_cell: 0,
                collision: Some(id),
                durations: Vec::new(),
                strip: None,
                autotile: None,
                data: String::new(),
            });
        }
        let cell = |c| match SHAPES.iter().position(|&(name, _)| name == c) {
            Some(tile) => Cell::new(TileId(tile as u32), 0),
            None => Cell::EMPTY,
        };
        let layer = |picture: &&str| Layer {
            editor_id: 0,
            name: String::new(),
            opacity: 1.0,
            blend: Default::default(),
            scroll_factor: [1.0; 2],
            content: LayerContent::Tiles(picture.replace('|', "").chars().map(cell).collect()),
        };
        let scene = Scene {
            width: layers[0].split('|').next().unwrap().len() as u32 * 10,
            height: 1000,
            tile_width: 10,
            tile_height: 10,
            layers: layers.iter().map(layer).collect(),
            ..Scene::default()
        };
        merge(&scene, &model, &Budget::new(limits::TERRAIN_EDGES)).unwrap()
    }

    fn written(layers: &[&str]) -> Vec<String> {
        let point = |[x, y]: &Point| format!("{x},{y}");
        let outline = |points: &Vec<Point>| points.iter().map(point).collect::<Vec<_>>().join(" ");
        outlines(layers).iter().map(outline).collect()
    }

    #[test]
    fn slopes_and_floors_fuse_without_seams() {
        assert_eq!(written(&[" /#_|/###"]), ["0,20 20,0 30,0 30,5 40,5 40,20"]);
    }

    #[test]
    fn a_hole_is_a_loop_of_its_own() {
        assert_eq!(written(&["###|# #|###"]), ["0,0 30,0 30,30 0,30", "10,10 10,20 20,20 20,10"]);
    }

    #[test]
    fn tiles_that_meet_at_a_corner_or_across_the_grids_edge_stay_apart() {
        assert_eq!(written(&[" #|# "]), ["0,10 10,10 10,20 0,20", "10,0 20,0 20,10 10,10"]);
    }

    #[test]
    fn layers_are_united() {
        assert_eq!(written(&["#_/", "#^#"]), ["0,0 30,0 30,10 0,10"]);
        assert_eq!(written(&["/", "_"]), ["0,5 5,5 10,0 10,10 0,10"]);
        assert_eq!(written(&["/", "\\"]), ["0,0 5,5 10,0 10,10 0,10"]);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn outlines_enclose_what_the_tiles_cover(
            layers in prop::collection::vec(r"([ #/\\_^]{4}\|){4}", 1..4),
        ) {
            let layers: Vec<&str> = layers.iter().map(String::as_str).collect();
            let merged = outlines(&layers);
            let edges = merged.iter().flat_map(|outline| {
                let in_tiles: Vec<_> = outline.iter().map(|p| p.map(|v| v / 10.0)).collect();
                edges_of(&in_tiles)
            });
            let edges: Vec<Edge> = edges.collect();
            let is_covered = |x: f64, y: f64| {
                let in_grid = (0.0..4.0).contains(&x) && (0.0..4.0).contains(&y);
                in_grid && layers.iter().any(|layer| {
                    let (x_in, y_in) = (x.fract(), y.fract());
                    match layer.as_bytes()[y as usize * 5 + x as usize] {
                        b'/' => x_in + y_in > 1.0,
                        b'\\' => y_in > x_in,
                        b'_' => y_in > 0.5,
                        b'^' => y_in < 0.5,
                        tile => tile == b'#',
                    }
                })
            };
            for index in 0..256 {
                let (x, y) = (f64::from(index % 16) / 4.0 + 0.07, f64::from(index / 16) / 4.0 + 0.11);
                prop_assert_eq!(encloses(&edges, [x, y].map(|v| v * UNIT as f64)), is_covered(x, y));
            }
            for &edge in &edges {
                let [dx, dy] = direction(edge).map(|value| value as f64 / UNIT as f64);
                let [x, y] = edge[0].map(|value| value as f64 / UNIT as f64);
                let beside = |side: f64| is_covered(x + dx * 0.37 - dy * side, y + dy * 0.37 + dx * side);
                prop_assert_ne!(beside(0.001), beside(-0.001), "{:?} is a seam", edge);
            }
        }
    }
}
