//! What an admin can ask of the ledger.

use serde::{Deserialize, Serialize};

use super::Ledger;
use super::accounts::Accounts;
use super::history::Entry;
use crate::contract::Ticks;
use crate::space::Cell;

const MAX_SAMPLES: usize = 5;
/// One visit does not load two cells that are this far apart.
const SAMPLE_SPACING_BLOCKS: f64 = 64.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// The latest entry comes first.
    pub entries: Vec<Entry>,
    /// The state that the cell is owed, and the ticks until that is due if it ever will be.
    pub owed: Option<String>,
    pub heals_in: Option<u64>,
    /// The block there is the horde's.
    pub owned: bool,
}

/// What is to be put right.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Backlog {
    pub broken: usize,
    pub placed: usize,
    /// The number of off-screen hunters.
    pub hunters: usize,
    /// A few of the cells that are still to be put right. They lie far apart.
    pub samples: Vec<Cell>,
}

impl Backlog {
    fn of(broken: Vec<Cell>, placed: Vec<Cell>) -> Self {
        let mut samples: Vec<Cell> = Vec::new();
        for &at in broken.iter().chain(&placed) {
            if samples.len() < MAX_SAMPLES
                && samples.iter().all(|other| other.foot().flat_distance(at.foot()) > SAMPLE_SPACING_BLOCKS)
            {
                samples.push(at);
            }
        }
        Self { broken: broken.len(), placed: placed.len(), hunters: 0, samples }
    }
}

impl Ledger {
    pub fn history(&self, at: Cell, heal_after: Ticks) -> History {
        let debt = self.accounts.debts.get(at);
        History {
            entries: self.accounts.log.entries(at, self.now),
            owed: debt.map(|debt| debt.block.to_string()),
            heals_in: debt.and_then(|debt| debt.due_at(heal_after)).map(|due| due.since(self.now)),
            owned: self.accounts.placed.contains(at),
        }
    }

    /// Makes the chosen edits due at once, and returns them. `is_chosen` takes a cell and the age of its edit.
    pub fn undo(&mut self, is_chosen: impl Fn(Cell, Ticks) -> bool) -> Backlog {
        self.changed = true;
        self.hasten(is_chosen)
    }

    fn hasten(&mut self, is_chosen: impl Fn(Cell, Ticks) -> bool) -> Backlog {
        let Accounts { debts, placed, refunds, .. } = &mut self.accounts;
        let is_chosen = |at, tick| is_chosen(at, self.now.since(tick));
        let chosen = debts.open().iter().filter(|(at, debt)| is_chosen(*at, debt.since));
        let mut broken: Vec<Cell> = chosen.flat_map(|(at, _)| debts.with_other_half(at)).collect();
        broken.sort_unstable();
        broken.dedup();
        for &at in &broken {
            if debts.get(at).is_some_and(|debt| !debt.urgent) {
                debts.update(at, |debt| debt.urgent = true);
            }
        }
        // Refunds are always due, but a purge is not complete until they have been made.
        broken.extend(refunds.iter().map(|(at, _)| at).filter(|&at| is_chosen(at, self.now)));
        Backlog::of(broken, placed.condemn(is_chosen))
    }

    pub fn set_purging(&mut self, on: bool) {
        self.purging = on;
        self.changed = true;
    }

    pub fn is_purging(&self) -> bool {
        self.purging
    }

    /// Makes what has happened since a purge began part of it: edits that were on their way, and their aftermath.
    pub fn pursue_purge(&mut self) {
        if !self.purging || !self.begins_round {
            return;
        }
        if self.purged_changes != Some(self.changes_seen) {
            self.purged_changes = Some(self.changes_seen);
            self.hasten(|_, _| true);
        }
    }
}
