//! The horde's own blocks. Those that touch form a structure, which stands for as long as any of it is used.

use std::collections::BTreeMap;

use super::section_map::SectionMap;
use crate::contract::{Tick, Ticks};
use crate::space::{Cell, CellBox, SectionPos};
use crate::terrain::{Flag, Mirror};

/// Blocks that a structure loses in a tick, from the top down.
const CRUMBLE: usize = 2;
/// Ticks before the blocks that could not be removed are tried again.
const RETRY: Ticks = 20;

/// What the store has of a placed block.
#[derive(Clone, Copy)]
pub(super) struct PlacedRow {
    pub placed_at: Tick,
    pub used_at: Tick,
    /// The block is being undone.
    pub condemned: bool,
}

impl PlacedRow {
    pub fn new(now: Tick) -> Self {
        Self { placed_at: now, used_at: now, condemned: false }
    }
}

struct PlacedBlock {
    structure: u64,
    tick: Tick,
}

#[derive(Default)]
struct Structure {
    cells: Vec<Cell>,
    used: Tick,
    /// It is being undone: it goes at once, used or not, and nothing joins it.
    condemned: bool,
    /// While it crumbles: the cells not yet ordered away, the highest last, and when that began.
    doomed: Vec<Cell>,
    doomed_at: Option<Tick>,
}

#[derive(Default)]
pub struct Placed {
    blocks: SectionMap<PlacedBlock>,
    structures: BTreeMap<u64, Structure>,
    founded: u64,
    /// When each block went that the world on disk may still have. The store keeps these as still to be removed.
    removals: SectionMap<Tick>,
}

impl Placed {
    pub fn count(&self) -> usize {
        self.blocks.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.blocks.contains(cell)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blocks.cells()
    }

    /// Returns the cells of a section that have a block, or had one since the world was last saved.
    pub(super) fn recorded_cells_in(&self, section: SectionPos) -> impl Iterator<Item = Cell> {
        self.blocks.cells_in(section).chain(self.removals.cells_in(section))
    }

    pub(super) fn was_removed(&self, cell: Cell) -> bool {
        self.removals.contains(cell)
    }

    /// Call this when the cell gets a block that must not be taken for the horde's after a restart.
    pub(super) fn forget_removal(&mut self, cell: Cell) {
        self.removals.remove(cell);
    }

    pub(super) fn forget_removals_before(&mut self, tick: Tick) {
        self.removals.retain(|&removed_at| removed_at >= tick);
    }

    pub(super) fn drain_changes(&mut self) -> impl Iterator<Item = Cell> + use<> {
        self.blocks.drain_changes().chain(self.removals.drain_changes())
    }

    pub(super) fn add(&mut self, at: Cell, row: PlacedRow, mirror: &mut Mirror) {
        self.forget(at, mirror);
        let structure = self.join(at, row.condemned);
        self.blocks.insert(at, PlacedBlock { structure, tick: row.placed_at });
        self.mark_used(at, row.used_at);
        mirror.flag(at, Flag::Placed, true);
    }

    /// Puts the cell into one structure with all those of its sort that it touches.
    fn join(&mut self, at: Cell, condemned: bool) -> u64 {
        let near =
            CellBox::around(at, 1, 2).cells().filter_map(|cell| Some(self.blocks.get(cell)?.structure));
        let mut joined: Vec<(usize, u64)> = near
            .filter_map(|id| {
                self.structures.get(&id).filter(|other| other.condemned == condemned).zip(Some(id))
            })
            .map(|(other, id)| (other.cells.len(), id))
            .collect();
        joined.sort_unstable();
        joined.dedup();
        self.founded += 1;
        let id = joined.pop().map_or(self.founded, |(_, largest)| largest);
        let others: Vec<_> =
            joined.into_iter().filter_map(|(_, other)| self.structures.remove(&other)).collect();
        let structure = self.structures.entry(id).or_insert(Structure { condemned, ..Structure::default() });
        for other in others {
            for &cell in &other.cells {
                self.blocks.get_mut(cell).into_iter().for_each(|block| block.structure = id);
            }
            structure.cells.extend(other.cells);
            structure.used = structure.used.max(other.used);
        }
        structure.cells.push(at);
        id
    }

    fn leave(&mut self, at: Cell, id: u64) {
        if let Some(structure) = self.structures.get_mut(&id) {
            structure.cells.retain(|&cell| cell != at);
            if structure.cells.is_empty() {
                self.structures.remove(&id);
            }
        }
    }

    /// Records that the cell's block has gone. Returns true if it was the horde's.
    pub(super) fn remove(&mut self, at: Cell, now: Tick, mirror: &mut Mirror) -> bool {
        let was_placed = self.contains(at);
        if was_placed {
            self.forget(at, mirror);
            self.removals.insert(at, now);
        }
        was_placed
    }

    /// Removes every record of the cell.
    pub(super) fn forget(&mut self, at: Cell, mirror: &mut Mirror) {
        self.removals.remove(at);
        if let Some(block) = self.blocks.remove(at) {
            self.leave(at, block.structure);
            mirror.flag(at, Flag::Placed, false);
        }
    }

    /// Restarts the lifetime of the structure that the cell is part of, if any.
    pub(super) fn mark_used(&mut self, cell: Cell, now: Tick) {
        let structure = self.blocks.get(cell).and_then(|block| self.structures.get_mut(&block.structure));
        if let Some(structure) = structure.filter(|structure| !structure.condemned) {
            (structure.used, structure.doomed_at) = (structure.used.max(now), None);
            structure.doomed.clear();
        }
    }

    /// Has the chosen blocks go at once, and gives them. `chosen` takes a cell and the tick of its placing.
    pub(super) fn condemn(&mut self, chosen: impl Fn(Cell, Tick) -> bool) -> Vec<Cell> {
        let blocks = self.blocks.iter().filter(|(at, block)| chosen(*at, block.tick));
        let blocks: Vec<_> = blocks.map(|(at, block)| (at, block.structure)).collect();
        for &(at, old) in &blocks {
            if self.structures.get(&old).is_some_and(|structure| !structure.condemned) {
                self.leave(at, old);
                let new = self.join(at, true);
                self.blocks.get_mut(at).into_iter().for_each(|block| block.structure = new);
            }
        }
        blocks.into_iter().map(|(at, _)| at).collect()
    }

    /// Whether a structure's lifetime ends on this tick or has, and it has not begun to crumble.
    pub fn any_due(&self, now: Tick, lifetime: Ticks) -> bool {
        self.structures
            .values()
            .any(|structure| structure.doomed_at.is_none() && now >= structure.used + lifetime)
    }

    /// The blocks to remove in this tick.
    pub(super) fn crumble(&mut self, now: Tick, lifetime: Ticks) -> Vec<Cell> {
        let mut due = Vec::new();
        let ended = |structure: &&mut Structure| structure.condemned || now >= structure.used + lifetime;
        for structure in self.structures.values_mut().filter(ended) {
            if structure.doomed.is_empty() && structure.doomed_at.is_none_or(|then| now >= then + RETRY) {
                structure.doomed.clone_from(&structure.cells);
                structure.doomed.sort_unstable_by_key(|cell| (cell.y, *cell));
                structure.doomed_at = Some(now);
            }
            let doomed = structure.doomed.drain(structure.doomed.len().saturating_sub(CRUMBLE)..);
            due.extend(doomed.filter(|&cell| self.blocks.contains(cell)));
        }
        due
    }

    pub(super) fn wind_back(&mut self, now: Tick) {
        self.structures.values_mut().for_each(|structure| structure.used = structure.used.min(now));
    }

    pub(super) fn row(&self, at: Cell) -> Option<PlacedRow> {
        if let Some(&removed_at) = self.removals.get(at) {
            return Some(PlacedRow { placed_at: removed_at, used_at: Tick(0), condemned: true });
        }
        let block = self.blocks.get(at)?;
        let structure = self.structures.get(&block.structure)?;
        Some(PlacedRow { placed_at: block.tick, used_at: structure.used, condemned: structure.condemned })
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = (Cell, PlacedRow)> {
        self.blocks.cells().chain(self.removals.cells()).filter_map(|at| Some((at, self.row(at)?)))
    }
}
