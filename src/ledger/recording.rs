//! Writing down what an edit did.

use super::healing::Wound;
use super::names::{are_halves, block_of};
use super::{Deed, GIVEN_UP, Ledger};
use crate::contract::{Edit, EditKind, PreyId, StateId, Swap};
use crate::space::Cell;
use crate::terrain::{Flag, Mirror};

/// A cell is given up at this many edits, unless it has rested between two of them.
const MOST_CHURN: u32 = 4;
/// Falling blocks refill a cell honestly, up to a point.
const MOST_CHURN_UNDER_GRAVEL: u32 = 32;
/// Only a world in which nothing heals comes near this. The oldest eighth is then forgotten.
const MOST_WOUNDS: usize = 1 << 18;

impl Ledger {
    pub(super) fn record(
        &mut self,
        edit: Edit,
        became: StateId,
        prey: Option<PreyId>,
        swaps: &[Swap],
        mirror: &mut Mirror,
    ) {
        let at = edit.at;
        let swaps = swaps.iter().filter(|swap| swap.edit == at);
        let was = swaps.clone().find(|swap| swap.at == at).map_or(edit.expect, |swap| swap.was);
        let own = Swap { edit: at, at, was, became };
        let drops = matches!(edit.kind, EditKind::Break { drops: true, .. });
        let mut lost = Vec::new();
        if matches!(edit.kind, EditKind::Break { .. }) {
            self.broken_total += 1;
            self.log(if drops { Deed::Dropped } else { Deed::Broke }, own, prey);
            if !self.placed.remove(at, mirror) && !drops {
                self.forgive(at);
                lost.push(own);
            }
        } else {
            self.placed_total += 1;
            self.log(Deed::Placed, own, prey);
            self.placed.add(at, Some(became), self.now, mirror);
            lost.push(own);
        }
        for &swap in swaps.filter(|swap| swap.at != at) {
            let (was, became) = (self.directory.state(swap.was), self.directory.state(swap.became));
            // A fence that has lost a neighbour, or a wire its power, follows by itself when that is back.
            if block_of(&was.name) != block_of(&became.name) && became.replaceable && !was.is_vacant() {
                let dropped = drops || was.block_entity;
                self.log(if dropped { Deed::Dropped } else { Deed::Broke }, swap, prey);
                lost.extend((!dropped).then_some(swap));
            }
        }
        self.open_wounds(lost);
    }

    fn open_wounds(&mut self, mut lost: Vec<Swap>) {
        lost.retain(|swap| {
            self.directory.state(swap.was).is_worth_restoring() && !self.wounds.contains(swap.at)
        });
        for swap in &lost {
            let name = |swap: &Swap| self.directory.state(swap.was).name.as_str();
            let twin = lost.iter().find(|other| {
                (other.at.corner() - swap.at.corner()).length() == 1.0
                    && (are_halves(name(swap), name(other)) || are_halves(name(other), name(swap)))
            });
            let (was, twin) = (self.names.intern(name(swap)), twin.map(|other| other.at));
            self.wounds.insert(swap.at, Wound { was, twin, tick: self.now, ..Wound::default() });
        }
        if self.wounds.len() > MOST_WOUNDS {
            let mut ticks: Vec<_> = self.wounds.iter().map(|(_, wound)| wound.tick).collect();
            let oldest_kept = *ticks.select_nth_unstable(MOST_WOUNDS / 8).1;
            self.wounds.retain(|wound| wound.tick >= oldest_kept);
            log::warn!(
                "Over {MOST_WOUNDS} broken blocks have not healed, so the oldest can no longer be undone."
            );
        }
    }

    pub(super) fn expired(&mut self, edit: Edit, became: StateId, mirror: &mut Mirror) {
        self.log(Deed::Expired, Swap { edit: edit.at, at: edit.at, was: edit.expect, became }, None);
        self.placed.remove(edit.at, mirror);
        self.unsaved.expired.insert(edit.at, self.now);
    }

    pub(super) fn count_churn(&mut self, at: Cell, falls: bool, mirror: &mut Mirror) {
        let (count, last) = self.churn.entry(at).or_default();
        (*count, *last) = (*count + 1, self.now);
        if *count >= if falls { MOST_CHURN_UNDER_GRAVEL } else { MOST_CHURN } {
            mirror.lease(at, Flag::Refused, GIVEN_UP);
        }
    }
}
