//! All that the ledger has on record, and the steps that touch several of the records at once.

use super::debts::{Contents, Debt, Debts};
use super::directory::NamedState;
use super::history::{EntryKind, Log};
use super::placed::Placed;
use super::refunds::Refunds;
use super::state_names::lands_as;
use crate::contract::{Tick, Tracking};
use crate::space::Cell;
use crate::terrain::Mirror;

#[derive(Default)]
pub struct Accounts {
    pub debts: Debts,
    pub placed: Placed,
    pub refunds: Refunds,
    pub log: Log,
}

impl Accounts {
    /// Returns what the host has to know about a cell.
    pub fn tracking(&self, at: Cell) -> Tracking {
        if self.placed.contains(at) {
            return Tracking::Own;
        }
        match self.debts.get(at) {
            Some(debt) if debt.contents == Contents::Foreign => Tracking::Watch,
            Some(_) => Tracking::Own,
            None if self.debts.paid().contains(at) || self.placed.was_removed(at) => Tracking::Watch,
            None => Tracking::Stop,
        }
    }

    /// Corrects a cell's records to agree with the state that it really holds.
    ///
    /// They differ only if a change was not reported: the world was rolled back by a crash, or edited on another
    /// thread or without the mod. A block that the horde was not seen to cause then counts as somebody else's.
    pub fn verify(&mut self, at: Cell, state: &NamedState, now: Tick, mirror: &mut Mirror) {
        if !state.is_soil {
            self.placed.remove(at, now, mirror);
        } else {
            self.placed.forget_removal(at);
        }
        let is_placed = self.placed.contains(at);
        let is_empty = is_placed || state.is_nothing;

        if let Some(paid) = self.debts.paid().get(at) {
            let is_still_paid = if paid.debt.owes_air() { is_empty } else { state.pays(&paid.debt.block) };
            if !is_still_paid {
                self.debts.forget(at);
            }
        }

        let Some(debt) = self.debts.get(at) else { return };
        let may_be_original = !is_placed && debt.contents != Contents::Foreign;
        if may_be_original && state.pays(&debt.block) {
            // The block is there. If it were still owed, mining it would double it.
            self.debts.mark_paid(at, now, false);
            return;
        }
        let contents = if is_empty {
            Contents::Nothing
        } else if !debt.has_leftover(state) {
            Contents::Foreign
        } else if debt.contents == Contents::Transformed {
            Contents::Transformed
        } else {
            Contents::Leftover
        };
        if contents == Contents::Foreign {
            if debt.unverified || debt.contents != contents {
                self.note_foreign_block(at);
            }
        } else if debt.unverified || debt.contents != contents {
            self.debts.update(at, |debt| {
                debt.unverified = false;
                debt.contents = contents;
                if contents != Contents::Nothing {
                    debt.note_leftover(state);
                }
            });
        }
    }

    /// Records that the cell holds a block which the horde did not cause.
    pub fn note_foreign_block(&mut self, at: Cell) {
        if self.debts.get(at).is_some_and(|debt| debt.owes_air()) {
            self.debts.forget(at);
        }
        self.debts.update(at, |debt| {
            debt.unverified = false;
            debt.contents = Contents::Foreign;
            debt.leftovers.clear();
        });
    }

    /// Turns the horde's own block into the one that its cell is owed, which is of the same kind.
    pub fn pay_with_placed_block(&mut self, at: Cell, now: Tick, mirror: &mut Mirror) {
        if let Some(debt) = self.debts.get(at) {
            self.log.add(at, EntryKind::Healed, &debt.block, &debt.block, None, now);
            self.placed.forget(at, mirror);
            self.debts.mark_paid(at, now, true);
        }
    }

    /// Stops trying to put back the block that a cell is owed, and refunds it. So too its other half.
    pub fn give_up(&mut self, at: Cell, now: Tick) {
        for cell in self.debts.with_other_half(at) {
            let Some(debt) = self.debts.get(cell) else { continue };
            // A block that is still there in another form is not lost.
            let is_lost = !debt.owes_air() && debt.contents != Contents::Transformed;
            if is_lost {
                self.refunds.add(cell, debt.block.clone());
                self.log.add(cell, EntryKind::GivenUp, &debt.block, &debt.block, None, now);
                self.cancel_debt(cell);
            } else {
                self.debts.forget(cell);
            }
        }
    }

    /// Cancels the debt for a block that the horde had moved or transformed, and that someone has now taken. A piston
    /// or an enderman can do that without asking for its drops.
    pub fn cancel_debt_for_taken(&mut self, at: Cell, taken: &NamedState, highest_y: i32) {
        let may_have_fallen = taken.falls || taken.name.ends_with("_concrete");
        if may_have_fallen {
            // A stack slides down as a whole, so its highest cell is the one that lacks a block.
            let above = self.debts.open().in_column(at, at.y + 1..highest_y + 1);
            let origin = above.filter(|(_, debt)| lands_as(&debt.block, &taken.name)).last();
            if let Some((origin, _)) = origin {
                self.cancel_debt(origin);
                return;
            }
            if self.refunds.cancel_fallen(at, &taken.name) {
                return;
            }
        }
        if self.debts.get(at).is_some_and(|debt| debt.contents == Contents::Transformed) {
            self.debts.forget(at);
        }
    }

    /// Ends the debt for a cell's block. Anything that the horde may have left in the cell is still to be removed.
    fn cancel_debt(&mut self, at: Cell) {
        if self.debts.get(at).is_some_and(Debt::may_hold_leftover) {
            self.debts.update(at, Debt::owe_only_air);
        } else {
            self.debts.forget(at);
        }
    }
}
