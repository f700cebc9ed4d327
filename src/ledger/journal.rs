//! No edit is ordered before what it takes away is on disk. That is written while the block is still being cracked,
//! so an edit seldom waits.

use rustc_hash::{FxHashMap, FxHashSet};

use super::accounts::Accounts;
use super::debts::Debt;
use super::directory::Directory;
use super::pending::Pending;
use super::state_names::other_half;
use crate::contract::{BlockChange, EditKind, Tick, Ticks};
use crate::space::{Aabb, Cell};
use crate::terrain::Terrain;

/// Ticks after which an edit that nobody works on is no longer planned.
const PLAN_TIMEOUT_TICKS: Ticks = 20;

/// An edit that is about to be ordered. The store has it as made, and after a crash the world says whether it was.
pub struct PlannedEdit {
    /// The blocks that it may take away at once.
    pub at_stake: Vec<(Cell, Debt)>,
    pub places: bool,
    pub renewed: Tick,
    /// The first revision of the store that has it.
    revision: u64,
}

impl PlannedEdit {
    /// Lists the edit's own block, and the neighbours that are not full cubes and so may pop off.
    pub fn new(
        at: Cell,
        kind: EditKind,
        accounts: &Accounts,
        directory: &Directory,
        terrain: &Terrain,
        now: Tick,
    ) -> Self {
        let mut cells = Vec::new();
        if !matches!(kind, EditKind::Break { drops: true, .. }) {
            let may_pop_off = |&next: &Cell| {
                let state = directory.state_at(next, terrain);
                terrain.block(next).traits.boxes != [Aabb::CUBE]
                    && !state.is_liquid
                    && !state.has_block_entity
            };
            cells.extend(at.neighbours().into_iter().filter(may_pop_off));
            let halves =
                cells.iter().filter_map(|&cell| other_half(&directory.state_at(cell, terrain).name, cell));
            cells.extend(halves.collect::<Vec<_>>());
            cells.push(at);
        }
        let at_stake = cells.into_iter().filter_map(|cell| {
            let state = directory.state_at(cell, terrain);
            let is_on_record = accounts.placed.contains(cell) || accounts.debts.get(cell).is_some();
            if state.is_nothing || state.name.is_empty() || is_on_record {
                return None;
            }
            Some((cell, Debt::for_lost(state, now)))
        });
        let places = !matches!(kind, EditKind::Break { .. });
        Self { at_stake: at_stake.collect(), places, renewed: now, revision: 0 }
    }

    fn cells(&self, own: Cell) -> impl Iterator<Item = Cell> {
        self.at_stake.iter().map(|&(cell, _)| cell).chain([own])
    }

    fn has_same_rows(&self, other: &Self) -> bool {
        let rows = |edit: &Self| -> Vec<_> {
            edit.at_stake.iter().map(|(cell, debt)| (*cell, debt.block.clone())).collect()
        };
        self.places == other.places && rows(self) == rows(other)
    }
}

#[derive(Default)]
pub struct Journal {
    pub(super) planned: FxHashMap<Cell, PlannedEdit>,
    /// The cells whose rows have changed since the last whole save.
    pub(super) cells: FxHashSet<Cell>,
    /// Counts the steps in which something stored has changed.
    pub(super) revision: u64,
    /// Something has changed since the last revision.
    pub(super) outdated: bool,
    /// The latest revision on disk. It is `None` if the ledger has no file, and so nothing to wait for.
    pub durable: Option<u64>,
    /// The store cannot be written.
    pub stalled: bool,
}

impl Journal {
    pub(super) fn note(&mut self, cells: impl IntoIterator<Item = Cell>) {
        for at in cells {
            self.cells.insert(at);
            self.outdated = true;
        }
    }

    /// Empties the journal, after a whole save has taken all that it had.
    pub fn clear(&mut self) {
        self.cells.clear();
    }

    pub(super) fn intends_to_break(&self, at: Cell) -> bool {
        self.planned.get(&at).is_some_and(|edit| !edit.places)
    }

    /// Has the edit written next, unless it has been already. Returns true if it is on disk.
    pub(super) fn plan(&mut self, at: Cell, mut edit: PlannedEdit) -> bool {
        if !self.planned.get(&at).is_some_and(|old| old.has_same_rows(&edit)) {
            edit.revision = self.revision + 1;
            self.withdraw(at);
            self.note(edit.cells(at));
            self.planned.insert(at, edit);
        }
        self.durable.is_none_or(|durable| durable >= self.planned[&at].revision)
    }

    pub(super) fn withdraw(&mut self, at: Cell) {
        if let Some(edit) = self.planned.remove(&at) {
            self.note(edit.cells(at));
        }
    }

    /// Withdraws the edits that nobody works on any more, and those whose cells have changed. After a crash, a block
    /// that a player has just mined or placed there would pass for the horde's doing.
    pub(super) fn withdraw_outdated(&mut self, changes: &[BlockChange], pending: &Pending, now: Tick) {
        if self.planned.is_empty() {
            return;
        }
        let changed: FxHashSet<Cell> = changes.iter().map(|change| change.at).collect();
        let is_outdated = |at: Cell, edit: &PlannedEdit| {
            now >= edit.renewed + PLAN_TIMEOUT_TICKS || edit.cells(at).any(|cell| changed.contains(&cell))
        };
        let outdated =
            self.planned.iter().filter(|&(&at, edit)| !pending.contains(at) && is_outdated(at, edit));
        for at in outdated.map(|(&at, _)| at).collect::<Vec<_>>() {
            self.withdraw(at);
        }
    }

    pub(super) fn withdraw_all(&mut self) {
        for at in self.planned.keys().copied().collect::<Vec<_>>() {
            self.withdraw(at);
        }
    }

    /// Begins a new revision if anything has changed since the last. Returns true if it did.
    pub(super) fn revise(&mut self) -> bool {
        self.revision += u64::from(self.outdated);
        std::mem::take(&mut self.outdated)
    }
}
