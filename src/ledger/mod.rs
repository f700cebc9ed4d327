//! Every block that the horde changes: ordering the edit, recording it, and taking placed blocks away again.

mod placed;

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use placed::Placed;

use crate::contract::{Edit, EditKind, Observation, Orders, PreyId, StateId, Tick, Verdict};
use crate::space::Cell;
use crate::terrain::{Flag, Mirror};

const MOST_RECORDS: usize = 1 << 18;
/// Ticks after which an edit that the host has not answered is taken as missed.
const ANSWER_PATIENCE: Tick = 100;
/// Ticks for which a cell is given up after a refusal, or after too many edits.
const GIVEN_UP: Tick = 6000;
/// A cell is given up at this many edits, unless it has rested [`CHURN_MEMORY`] ticks between two of them.
const MOST_CHURN: u32 = 4;
/// Falling blocks refill a cell honestly, up to a point.
const MOST_CHURN_UNDER_GRAVEL: u32 = 32;
const CHURN_MEMORY: Tick = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Broke,
    Placed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub at: Cell,
    pub deed: Deed,
    pub was: StateId,
    pub became: StateId,
    pub tick: Tick,
    pub prey: Option<PreyId>,
}

struct Pending {
    edit: Edit,
    prey: Option<PreyId>,
    since: Tick,
    falls: bool,
}

#[derive(Default)]
pub struct Ledger {
    records: VecDeque<Record>,
    pub placed: Placed,
    pending: FxHashMap<Cell, Pending>,
    /// The count of recent edits of a cell, and the tick of the last.
    churn: FxHashMap<Cell, (u32, Tick)>,
    /// Edits that may still be ordered in this tick.
    allowance: u32,
    now: Tick,
    pub broken_total: u64,
    pub placed_total: u64,
}

impl Ledger {
    /// Takes the outcomes of earlier edits. The mirror has taken the same observation.
    pub fn take(&mut self, seen: &Observation, mirror: &mut Mirror, allowance: u32) {
        (self.now, self.allowance) = (seen.tick, allowance);
        for outcome in &seen.outcomes {
            let Some(pending) = self.pending.remove(&outcome.at) else { continue };
            match (pending.edit.kind, outcome.verdict) {
                (EditKind::Expire, Verdict::Done(_) | Verdict::Stale) => {
                    self.placed.remove(outcome.at, mirror)
                }
                (EditKind::Expire, _) | (_, Verdict::Stale | Verdict::Missed) => {}
                (_, Verdict::Refused) => mirror.lease(outcome.at, Flag::Refused, GIVEN_UP),
                (_, Verdict::Done(became)) => self.record(&pending, became, mirror),
            }
        }
        seen.changes.iter().for_each(|change| self.placed.check(change.at, mirror));
        if seen.tick % 20 == 0 {
            self.pending.retain(|_, pending| seen.tick < pending.since + ANSWER_PATIENCE);
            self.churn.retain(|_, (_, last)| seen.tick < *last + CHURN_MEMORY);
        }
    }

    fn record(&mut self, pending: &Pending, became: StateId, mirror: &mut Mirror) {
        let Edit { at, expect: was, kind } = pending.edit;
        let deed = if matches!(kind, EditKind::Break { .. }) { Deed::Broke } else { Deed::Placed };
        if deed == Deed::Placed {
            self.placed.add(at, became, self.now, mirror);
            self.placed_total += 1;
        } else {
            self.broken_total += 1;
        }
        if self.records.len() == MOST_RECORDS {
            self.records.pop_front();
        }
        self.records.push_back(Record { at, deed, was, became, tick: self.now, prey: pending.prey });

        let (count, last) = self.churn.entry(at).or_default();
        (*count, *last) = (*count + 1, self.now);
        if *count >= if pending.falls { MOST_CHURN_UNDER_GRAVEL } else { MOST_CHURN } {
            mirror.lease(at, Flag::Refused, GIVEN_UP);
        }
    }

    /// Whether the host has yet to answer for an edit of the cell.
    pub fn is_pending(&self, cell: Cell) -> bool {
        self.pending.contains_key(&cell)
    }

    /// Orders a break or a placing, unless this tick has had its share. True if it did.
    pub fn order(
        &mut self,
        at: Cell,
        kind: EditKind,
        prey: Option<PreyId>,
        mirror: &Mirror,
        orders: &mut Orders,
    ) -> bool {
        if self.allowance == 0 || self.is_pending(at) {
            return false;
        }
        self.allowance -= 1;
        let block = mirror.terrain().block(at);
        let edit = Edit { at, expect: block.state, kind };
        self.pending.insert(at, Pending { edit, prey, since: self.now, falls: block.traits.falls });
        orders.edits.push(edit);
        true
    }

    /// Orders the removal of placed blocks that have been unused for `lifetime` ticks.
    pub fn expire(&mut self, lifetime: Tick, orders: &mut Orders) {
        for (at, expect) in self.placed.crumble(self.now, lifetime) {
            let edit = Edit { at, expect, kind: EditKind::Expire };
            if !self.is_pending(at) {
                self.pending.insert(at, Pending { edit, prey: None, since: self.now, falls: false });
                orders.edits.push(edit);
            }
        }
    }

    /// The edits so far, the oldest first.
    pub fn records(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.records.iter()
    }

    pub fn save(&self) -> Stored {
        Stored(self.records.clone(), self.placed.list())
    }

    pub fn restore(&mut self, Stored(records, placed): Stored, mirror: &mut Mirror) {
        self.records = records;
        placed.into_iter().for_each(|(at, state, used)| self.placed.add(at, state, used, mirror));
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Stored(VecDeque<Record>, Vec<(Cell, StateId, Tick)>);

impl crate::store::Part for Stored {
    const NAME: &'static str = "ledger";
    const VERSION: u32 = 1;
}
