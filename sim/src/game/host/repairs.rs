//! The host's side of the ledger: putting blocks back, and refunding those that cannot be put back.

use anyhow::Result;
use hordeflow::contract::{LedgerOrders, Patch, Refund, Repair, StateId, Verdict};
use hordeflow::space::Cell;

use super::edits::{Editor, require};
use super::tracker::Running;
use crate::game::frame::Why;

/// A block state, or the verdict on an order that has failed.
type Outcome = std::result::Result<StateId, Verdict>;

fn verdict_of(outcome: Outcome) -> Verdict {
    match outcome {
        Ok(state) => Verdict::Done(state),
        Err(verdict) => verdict,
    }
}

impl Editor<'_> {
    pub(super) fn serve_ledger(&mut self, orders: &LedgerOrders) -> Result<()> {
        for repair in &orders.repairs {
            let Some(first) = repair.patches.first() else { continue };
            for patch in &repair.patches {
                self.load_for_edit(patch.at)?;
            }
            self.scene.terrain.running = Running::Order(first.at);
            let verdict = verdict_of(self.repair(repair));
            self.reporter.settle(self.scene)?;
            self.scene.terrain.running = Running::Other;
            self.report(first.at, verdict);
        }
        for refund in &orders.refunds {
            self.load_for_edit(refund.at)?;
            let verdict = verdict_of(self.refund(refund));
            self.report(refund.at, verdict);
        }
        Ok(())
    }

    /// Puts back all the blocks of a repair, or none. Returns the new state of the first cell.
    fn repair(&mut self, repair: &Repair) -> Outcome {
        let mut states = Vec::new();
        for Patch { at, expect, state } in &repair.patches {
            require(self.is_editable(*at), Verdict::Missed)?;
            require(self.scene.terrain.world.state(*at) == *expect, Verdict::Stale)?;
            require(!self.scene.terrain.tracker.has_unseen_change(*at), Verdict::Stale)?;
            let state = self.parse(state)?;
            let is_solid = !self.scene.terrain.world.blocks.get(state).traits.boxes.is_empty();
            let has_room = if is_solid { self.scene.is_vacant(*at) } else { self.scene.has_no_body_in(*at) };
            require(has_room, Verdict::Missed)?;
            states.push((*at, state));
        }
        let (first, state) = states[0];
        let vetoed = states.iter().any(|(at, _)| self.scene.vetoed.contains(at));
        require(self.would_stay(first, state) && !vetoed, Verdict::Refused)?;
        for (at, state) in states {
            let state = self.scene.terrain.world.fitted(at, state);
            self.scene.terrain.change(at, state, Why::Heal, None);
        }
        Ok(self.scene.terrain.world.state(first))
    }

    fn refund(&mut self, refund: &Refund) -> Outcome {
        require(self.is_editable(refund.at), Verdict::Missed)?;
        let state = self.parse(&refund.state)?;
        self.scene.terrain.drop_item(refund.at, state);
        Ok(self.scene.terrain.world.state(refund.at))
    }

    fn parse(&mut self, state: &str) -> Outcome {
        self.scene.terrain.world.blocks.parse(state).map_err(|_| Verdict::Refused)
    }

    /// Returns true if the block would neither fall nor pop off in this cell.
    fn would_stay(&self, at: Cell, state: StateId) -> bool {
        let terrain = &self.scene.terrain;
        let traits = |state| &terrain.world.blocks.get(state).traits;
        let undermined = traits(state).falls && traits(terrain.world.state(at.below(1))).replaceable;
        !undermined && !terrain.has_lost_support(at, state)
    }
}
