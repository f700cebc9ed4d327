//! The host's side of the ledger: what an edit took with it, and putting blocks back.

use anyhow::Result;
use hordeflow::contract::{LedgerOrders, Newcomer, Patch, PreyId, StateId, Swap, Verdict};
use hordeflow::space::{Cell, CellBox};

use super::Game;
use super::attachment::{Attachment, beside};
use super::frame::{Event, Why};
use super::material::Material;
use crate::scenario::Mode;

impl Game {
    /// Reports the changes among the events from `first` on as the work of the edit at `edit`.
    pub(super) fn report_swaps(&mut self, edit: Cell, first: usize) {
        for event in &self.events[first..] {
            if let Event::Block { at, from, to, .. } = *event {
                [from, to].into_iter().for_each(|state| self.host.describe(state, &self.world));
                self.host.news.ledger.swaps.push(Swap { edit, at, was: from, became: to });
            }
        }
    }

    pub(super) fn serve_ledger(&mut self, orders: &LedgerOrders) -> Result<()> {
        for change in &orders.ownership {
            match change.owned {
                true => self.host.owned.insert(change.at),
                false => self.host.owned.remove(&change.at),
            };
        }
        for repair in &orders.repairs {
            let Some(first) = repair.patches.first() else { continue };
            self.world.load(CellBox::around(first.at, 2, 0))?;
            let verdict = self.repair(&repair.patches).map_or_else(|verdict| verdict, Verdict::Done);
            self.report(first.at, verdict);
            self.settle()?;
        }
        Ok(())
    }

    fn repair(&mut self, patches: &[Patch]) -> std::result::Result<StateId, Verdict> {
        let mut states = Vec::new();
        for Patch { at, expect, state } in patches {
            let state = self.world.blocks.parse(state).map_err(|_| Verdict::Refused)?;
            if !self.world.holds(*at) || !self.is_vacant(*at) {
                return Err(Verdict::Missed);
            }
            if self.world.state(*at) != *expect {
                return Err(Verdict::Stale);
            }
            states.push(state);
        }
        if !self.would_stay(patches[0].at, states[0]) {
            return Err(Verdict::Refused);
        }
        patches.iter().zip(&states).for_each(|(patch, &state)| self.change(patch.at, state, Why::Heal, None));
        Ok(states[0])
    }

    fn would_stay(&self, at: Cell, state: StateId) -> bool {
        let block = |cell| self.world.blocks.get(self.world.state(cell));
        let held = Material::of(state).attachment.held;
        let undermined = self.world.blocks.get(state).traits.falls && block(at.below(1)).traits.replaceable;
        !undermined && !held.is_some_and(|side| Attachment::is_vacant(block(beside(at, side))))
    }

    /// Tells a new engine of the players, who have been there for long.
    pub(super) fn introduce_players(&mut self) {
        (0..self.players.len()).for_each(|player| self.introduce(player, u32::MAX));
    }

    fn introduce(&mut self, player: usize, age: u32) {
        if self.players[player].mode != Mode::Villager {
            let newcomer = Newcomer { prey: PreyId(player as u32), name: format!("player{player}"), age };
            self.host.news.ledger.newcomers.push(newcomer);
        }
    }

    /// The player has just joined or respawned where he is.
    pub fn respawn_player(&mut self, player: usize) {
        self.introduce(player, 0);
    }

    /// It is night unless this says otherwise.
    pub fn set_daylight(&mut self, daylight: bool) {
        self.host.daylight = daylight;
    }

    /// Tells the engine that every chunk is on disk as it is now.
    pub fn save_world(&mut self) {
        self.host.news.ledger.saved_until = Some(self.now + 1);
    }

    /// A player mines a block. True if it dropped.
    pub fn mine(&mut self, at: Cell) -> Result<bool> {
        self.set_block(at, "air")?;
        Ok(!self.host.owned.contains(&at))
    }
}
