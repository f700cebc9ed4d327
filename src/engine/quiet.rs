//! When an engine has so little to do that its host may leave out observations.

use super::tick::Engine;
use crate::contract::{NightPhase, Ticks};

/// An engine is quiet after it has had nothing to do for this long, by when every order has been answered.
const QUIET_AFTER_TICKS: Ticks = 100;

impl Engine {
    /// Counts the ticks in which there has been nothing to do, and returns whether the engine is quiet.
    pub(super) fn note_quiet(&mut self) -> bool {
        self.workless_ticks = if self.has_work() { 0 } else { self.workless_ticks + self.world.elapsed };
        self.workless_ticks >= QUIET_AFTER_TICKS
    }

    fn has_work(&self) -> bool {
        let ledger = &self.world.ledger;
        let has_zombies = !self.horde.roster.is_empty() || self.offscreen.count() > 0;
        has_zombies
            || self.night.state().phase != NightPhase::Off
            || self.world.pathfinding.fields.iter().next().is_some()
            || ledger.owed() + ledger.placed().count() > 0
    }
}
