//! The block of terrain that a replay shows, as it was at the start, and its changes.

use anyhow::Result;
use hordeflow::contract::{Fluid, StateId, Ticks};
use hordeflow::space::{Aabb, Cell, CellBox};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::column::Palette;
use crate::blocks::AIR;
use crate::game::{Game, Why};
use crate::report::triple;

/// Shown beyond where bodies went: to each side, and at most above and below.
pub const MARGIN: (i32, i32) = (8, 24);
/// Ground shown under the lowest feet.
const SOIL: i32 = 4;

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
    /// It starts with air.
    palette: Vec<State>,
    /// Each state with how many cells in a row hold it, in the order of [`CellBox::cells`].
    runs: Vec<i32>,
    edits: Vec<Edit>,
}

impl Scenery {
    /// The game is at its end, and `changes` are all that it has made within `limit`.
    pub fn new(game: &mut Game, trodden: CellBox, limit: CellBox, changes: &[Change]) -> Result<Self> {
        let around = trodden.grown(MARGIN.0, MARGIN.1).cut_to(limit);
        game.load(around)?;
        let shown = frame(game, around, trodden, changes);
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
        let edits = (changes.iter().filter(|change| shown.contains(change.at)))
            .map(|&Change { tick, at, from, to, why }| Edit {
                tick,
                at: triple(at),
                from: palette.index(from),
                to: palette.index(to),
                why,
            })
            .collect();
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

/// The part of `around` that is worth showing: no empty space, and no rock below the lowest valley.
fn frame(game: &Game, around: CellBox, trodden: CellBox, changes: &[Change]) -> CellBox {
    let mut filled: Option<CellBox> = None;
    let mut include = |at| filled = Some(filled.unwrap_or(CellBox::around(at, 0, 0)).including(at));
    let mut tops = FxHashMap::default();
    game.each_block(around, |at, state| {
        include(at);
        if !game.blocks().get(state).traits.boxes.is_empty() {
            tops.entry((at.x, at.z)).and_modify(|top| *top = at.y.max(*top)).or_insert(at.y);
        }
    });
    changes.iter().map(|change| change.at).filter(|&at| around.contains(at)).for_each(include);
    let Some(CellBox { min, max }) = filled else { return CellBox::around(trodden.min, 0, 0) };
    let floor = tops.into_values().fold(trodden.min.y - SOIL, i32::min);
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
