//! A scene's `.scn` file: the cells of its tile layers, as big-endian runs.

use super::limits::{self, Budget};
use super::{Cell, TileId};

const HEAD_BYTES: usize = 8;
const RUN_BYTES: usize = 8;

#[derive(Debug, PartialEq)]
pub struct TileLayer {
    pub editor_id: i32,
    /// Up to the last tile.
    pub cells: Vec<Cell>,
    /// Cells that name a tile, whether or not it still exists.
    pub filled: usize,
}

/// `depth` is the number of layers, which only the scene's XML knows. `find_tile` takes the editor
/// ids of a tileset and a tile.
pub fn read(
    bytes: &[u8],
    depth: usize,
    grid_cells: usize,
    budget: &Budget,
    find_tile: impl Fn(i32, i32) -> Option<TileId>,
) -> Result<Vec<TileLayer>, String> {
    let (sizes, mut rest) = bytes
        .split_at_checked(depth.saturating_mul(4))
        .ok_or_else(|| format!("the file is cut short: it cannot hold {depth} layers"))?;
    let mut layers = Vec::new();
    for &size in sizes.as_chunks().0 {
        let (size, start) = (i32::from_be_bytes(size), bytes.len() - rest.len());
        let split = usize::try_from(size).ok().and_then(|size| rest.split_at_checked(size));
        let Some(((head, runs), after)) = split
            .and_then(|(layer, after)| Some((layer.split_first_chunk::<HEAD_BYTES>()?, after)))
        else {
            return Err(format!(
                "the file is cut short or damaged: a layer of {size} bytes does not fit at byte {start}"
            ));
        };
        rest = after;

        let editor_id = i32::from_be_bytes([head[0], head[1], head[2], head[3]]);
        let mut layer = TileLayer { editor_id, cells: Vec::new(), filled: 0 };
        let mut covered = 0;
        for run in runs.as_chunks::<RUN_BYTES>().0 {
            let [variant, tileset, tile, length] =
                [0, 2, 4, 6].map(|at| i16::from_be_bytes([run[at], run[at + 1]]));
            let first = covered;
            covered = grid_cells.min(first + length.max(0) as usize);
            if tileset < 0 || tile < 0 || covered == first {
                continue;
            }
            layer.filled += covered - first;
            let Some(tile) = find_tile(tileset.into(), tile.into()) else { continue };
            if !budget.spend(covered - layer.cells.len()) {
                let limit = limits::GAME_CELLS;
                return Err(format!("the game's scenes hold more than the limit of {limit} cells"));
            }
            // A negative variant stands for its complement.
            let variant = u8::try_from(if variant < 0 { !variant } else { variant }).unwrap_or(0);
            layer.cells.resize(first, Cell::EMPTY);
            layer.cells.resize(covered, Cell::new(tile, variant));
        }
        layers.push(layer);
    }
    Ok(layers)
}
