//! The box of terrain that a replay shows, as it was at the start, and its changes.

use anyhow::Result;
use hordeflow::contract::{Fluid, StateId, Ticks};
use hordeflow::space::{Aabb, Cell, CellBox};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::column::Palette;
use crate::blocks::AIR;
use crate::game::{Game, Why};
use crate::report::triple;

/// The terrain is shown this far to each side of where bodies went, and at most this far above and below.
pub const SIDE_MARGIN_BLOCKS: i32 = 8;
const VERTICAL_MARGIN_BLOCKS: i32 = 24;
/// At least this much ground is shown under the lowest feet.
const SOIL_DEPTH_BLOCKS: i32 = 4;

pub struct Change {
    pub tick: Ticks,
    pub at: Cell,
    pub from: StateId,
    pub to: StateId,
    pub why: Why,
}

#[derive(Serialize)]
struct State {
    name: String,
    boxes: Vec<[f64; 6]>,
    water: bool,
}

#[derive(Serialize)]
struct Edit {
    tick: Ticks,
    at: [i32; 3],
    from: i32,
    to: i32,
    why: Why,
}

#[derive(Serialize)]
pub struct Scenery {
    origin: [i32; 3],
    size: [i32; 3],
    /// The first entry is air.
    palette: Vec<State>,
    /// Pairs of a palette index and the number of cells in a row that hold it, in the order of
    /// [`CellBox::cells`].
    runs: Vec<i32>,
    edits: Vec<Edit>,
}

impl Scenery {
    /// The game must be at its end, and `changes` must hold every change that it has made within `limit`.
    pub fn new(game: &mut Game, visited: CellBox, limit: CellBox, changes: &[Change]) -> Result<Self> {
        let around = visited.grown(SIDE_MARGIN_BLOCKS, VERTICAL_MARGIN_BLOCKS).cut_to(limit);
        game.load(around)?;
        let shown = worth_showing(game, around, visited, changes);
        let at_start: FxHashMap<_, _> = changes.iter().rev().map(|change| (change.at, change.from)).collect();
        let mut palette = Palette::default();
        palette.index(AIR);
        let mut runs = Vec::new();
        for cell in shown.cells() {
            let index = palette.index(at_start.get(&cell).copied().or(game.block(cell)).unwrap_or(AIR));
            match &mut runs[..] {
                [.., state, count] if *state == index => *count += 1,
                _ => runs.extend([index, 1]),
            }
        }
        let mut edits = Vec::new();
        for &Change { tick, at, from, to, why } in changes {
            if shown.contains(at) {
                edits.push(Edit {
                    tick,
                    at: triple(at),
                    from: palette.index(from),
                    to: palette.index(to),
                    why,
                });
            }
        }
        let CellBox { min, max } = shown;
        Ok(Self {
            origin: triple(min),
            size: [max.x - min.x + 1, max.y - min.y + 1, max.z - min.z + 1],
            palette: palette.values.iter().map(|&state| describe(game, state)).collect(),
            runs,
            edits,
        })
    }
}

/// Returns `around` without its empty space, and without the rock below the lowest valley.
fn worth_showing(game: &Game, around: CellBox, visited: CellBox, changes: &[Change]) -> CellBox {
    let mut filled: Option<CellBox> = None;
    let mut include = |at| filled = Some(filled.unwrap_or(CellBox::around(at, 0, 0)).including(at));
    let mut tops = FxHashMap::default();
    game.each_block(around, |at, state| {
        include(at);
        if !game.blocks().get(state).traits.boxes.is_empty() {
            tops.entry((at.x, at.z)).and_modify(|top| *top = at.y.max(*top)).or_insert(at.y);
        }
    });
    for change in changes {
        if around.contains(change.at) {
            include(change.at);
        }
    }
    let Some(CellBox { min, max }) = filled else { return CellBox::around(visited.min, 0, 0) };
    let floor = tops.into_values().fold(visited.min.y - SOIL_DEPTH_BLOCKS, i32::min);
    // Two more layers hold whoever stands on the top.
    CellBox { min: Cell { y: floor.clamp(min.y, max.y), ..min }, max: max.above(2) }
}

fn describe(game: &Game, state: StateId) -> State {
    let block = game.blocks().get(state);
    let corners = |&Aabb { min, max }| [min.x, min.y, min.z, max.x, max.y, max.z];
    State {
        name: block.name.to_string(),
        boxes: block.traits.boxes.iter().map(corners).collect(),
        water: block.traits.fluid == Fluid::Water,
    }
}
