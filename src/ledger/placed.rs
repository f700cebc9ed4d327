//! The horde's own blocks. Those that touch form a structure, which stands for as long as any of it is used.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::contract::{StateId, Tick};
use crate::space::{Cell, CellBox};
use crate::terrain::{Flag, Mirror};

/// Blocks that a structure loses in a tick, from the top down.
const CRUMBLE: usize = 2;
/// Ticks before the blocks that could not be removed are tried again.
const RETRY: Tick = 100;

#[derive(Default)]
struct Structure {
    cells: Vec<Cell>,
    used: Tick,
    /// While it crumbles: the cells not yet ordered away, the highest last, and when that began.
    doomed: Vec<Cell>,
    doomed_at: Option<Tick>,
}

#[derive(Default)]
pub struct Placed {
    blocks: FxHashMap<Cell, (StateId, u64)>,
    structures: BTreeMap<u64, Structure>,
    founded: u64,
}

impl Placed {
    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.blocks.contains_key(&cell)
    }

    pub(super) fn add(&mut self, at: Cell, state: StateId, now: Tick, mirror: &mut Mirror) {
        self.remove(at, mirror);
        let mut joined: Vec<u64> =
            CellBox::around(at, 1, 2).cells().filter_map(|cell| Some(self.blocks.get(&cell)?.1)).collect();
        joined.sort_unstable();
        self.founded += 1;
        let id = joined.first().copied().unwrap_or(self.founded);
        let mut cells = vec![at];
        for other in joined.into_iter().filter(|&other| other != id) {
            cells.extend(self.structures.remove(&other).into_iter().flat_map(|structure| structure.cells));
        }
        self.blocks.insert(at, (state, id));
        cells.iter().for_each(|cell| drop(self.blocks.entry(*cell).and_modify(|block| block.1 = id)));
        self.structures.entry(id).or_default().cells.append(&mut cells);
        self.mark_used(at, now);
        mirror.flag(at, Flag::Placed, true);
    }

    pub(super) fn remove(&mut self, at: Cell, mirror: &mut Mirror) {
        let Some((_, id)) = self.blocks.remove(&at) else { return };
        mirror.flag(at, Flag::Placed, false);
        if let Some(structure) = self.structures.get_mut(&id) {
            structure.cells.retain(|&cell| cell != at);
            if structure.cells.is_empty() {
                self.structures.remove(&id);
            }
        }
    }

    /// Disowns a block that has been mined or replaced.
    pub(super) fn check(&mut self, at: Cell, mirror: &mut Mirror) {
        let now = mirror.terrain().block(at);
        if self.blocks.get(&at).is_some_and(|&(state, _)| state != now.state) {
            self.remove(at, mirror);
        }
    }

    /// Restarts the lifetime of the structure that the cell is part of, if any.
    pub fn mark_used(&mut self, cell: Cell, now: Tick) {
        if let Some(structure) = self.blocks.get(&cell).and_then(|(_, id)| self.structures.get_mut(id)) {
            (structure.used, structure.doomed_at) = (structure.used.max(now), None);
            structure.doomed.clear();
        }
    }

    /// Whether a structure's lifetime ends on this tick or has, and it has not begun to crumble.
    pub fn any_due(&self, now: Tick, lifetime: Tick) -> bool {
        self.structures
            .values()
            .any(|structure| structure.doomed_at.is_none() && now >= structure.used + lifetime)
    }

    /// The blocks to remove in this tick.
    pub(super) fn crumble(&mut self, now: Tick, lifetime: Tick) -> Vec<(Cell, StateId)> {
        let mut due = Vec::new();
        for structure in self.structures.values_mut().filter(|structure| now >= structure.used + lifetime) {
            if structure.doomed.is_empty() && structure.doomed_at.is_none_or(|then| now >= then + RETRY) {
                structure.doomed.clone_from(&structure.cells);
                structure.doomed.sort_unstable_by_key(|cell| (cell.y, *cell));
                structure.doomed_at = Some(now);
            }
            let doomed = structure.doomed.drain(structure.doomed.len().saturating_sub(CRUMBLE)..);
            due.extend(doomed.filter_map(|cell| Some((cell, self.blocks.get(&cell)?.0))));
        }
        due
    }

    /// Each block with the tick on which it was last used.
    pub(super) fn list(&self) -> Vec<(Cell, StateId, Tick)> {
        let cells = self
            .structures
            .values()
            .flat_map(|structure| structure.cells.iter().map(|&at| (at, structure.used)));
        cells.filter_map(|(at, used)| Some((at, self.blocks.get(&at)?.0, used))).collect()
    }
}
