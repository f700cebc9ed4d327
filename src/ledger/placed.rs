//! The horde's own blocks. Those that touch form a structure, which stands for as long as any of it is used.

use std::collections::BTreeMap;

use super::section_map::SectionMap;
use crate::contract::{Tick, Ticks};
use crate::space::{Cell, CellBox, SectionPos};
use crate::terrain::{Flag, Mirror};

/// A structure that has expired loses this many blocks in a tick, from the top down.
const BLOCKS_REMOVED_A_TICK: usize = 2;
/// The blocks that could not be removed are tried again after this long.
const RETRY_TICKS: Ticks = 20;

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
    /// The structure is being undone. It goes at once even if it is in use, and no new block joins it.
    condemned: bool,
    /// While the structure crumbles, these cells have yet to be ordered away. The highest is the last.
    to_remove: Vec<Cell>,
    crumbling_since: Option<Tick>,
}

#[derive(Default)]
pub struct Placed {
    blocks: SectionMap<PlacedBlock>,
    structures: BTreeMap<u64, Structure>,
    last_id: u64,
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

    /// Puts the cell into a structure, and returns its id. All touching structures are merged into the largest, but
    /// condemned ones merge only with each other.
    fn join(&mut self, at: Cell, condemned: bool) -> u64 {
        let mut touching: Vec<(usize, u64)> = Vec::new();
        for cell in CellBox::around(at, 1, 2).cells() {
            if let Some(block) = self.blocks.get(cell)
                && let Some(structure) = self.structures.get(&block.structure)
                && structure.condemned == condemned
            {
                touching.push((structure.cells.len(), block.structure));
            }
        }
        touching.sort_unstable();
        touching.dedup();
        self.last_id += 1;
        let id = touching.pop().map_or(self.last_id, |(_, largest)| largest);

        let mut merged =
            self.structures.remove(&id).unwrap_or(Structure { condemned, ..Structure::default() });
        for (_, other_id) in touching {
            let Some(other) = self.structures.remove(&other_id) else { continue };
            for &cell in &other.cells {
                self.set_structure(cell, id);
            }
            merged.cells.extend(other.cells);
            merged.used = merged.used.max(other.used);
        }
        merged.cells.push(at);
        self.structures.insert(id, merged);
        id
    }

    fn set_structure(&mut self, at: Cell, id: u64) {
        if let Some(block) = self.blocks.get_mut(at) {
            block.structure = id;
        }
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
        let Some(block) = self.blocks.get(cell) else { return };
        if let Some(structure) = self.structures.get_mut(&block.structure)
            && !structure.condemned
        {
            structure.used = structure.used.max(now);
            structure.crumbling_since = None;
            structure.to_remove.clear();
        }
    }

    /// Makes the chosen blocks expire at once, and returns them. `is_chosen` takes a cell and the tick of its placing.
    pub(super) fn condemn(&mut self, is_chosen: impl Fn(Cell, Tick) -> bool) -> Vec<Cell> {
        let chosen = self.blocks.iter().filter(|(at, block)| is_chosen(*at, block.tick));
        let chosen: Vec<_> = chosen.map(|(at, block)| (at, block.structure)).collect();
        for &(at, old_id) in &chosen {
            if self.structures.get(&old_id).is_some_and(|structure| !structure.condemned) {
                self.leave(at, old_id);
                let new_id = self.join(at, true);
                self.set_structure(at, new_id);
            }
        }
        chosen.into_iter().map(|(at, _)| at).collect()
    }

    /// Whether any structure has reached the end of its lifetime, and has not begun to crumble.
    pub fn any_due(&self, now: Tick, lifetime: Ticks) -> bool {
        self.structures
            .values()
            .any(|structure| structure.crumbling_since.is_none() && now >= structure.used + lifetime)
    }

    /// Returns the blocks to remove in this tick.
    pub(super) fn crumble(&mut self, now: Tick, lifetime: Ticks) -> Vec<Cell> {
        let mut due = Vec::new();
        for structure in self.structures.values_mut() {
            let has_expired = structure.condemned || now >= structure.used + lifetime;
            if !has_expired {
                continue;
            }
            let may_begin = structure.crumbling_since.is_none_or(|since| now >= since + RETRY_TICKS);
            if structure.to_remove.is_empty() && may_begin {
                structure.to_remove.clone_from(&structure.cells);
                structure.to_remove.sort_unstable_by_key(|cell| (cell.y, *cell));
                structure.crumbling_since = Some(now);
            }
            let first = structure.to_remove.len().saturating_sub(BLOCKS_REMOVED_A_TICK);
            due.extend(structure.to_remove.drain(first..).filter(|&cell| self.blocks.contains(cell)));
        }
        due
    }

    /// Adapts to a world from a backup, whose time is earlier than the store's.
    pub(super) fn wind_back(&mut self, now: Tick) {
        for structure in self.structures.values_mut() {
            structure.used = structure.used.min(now);
        }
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
