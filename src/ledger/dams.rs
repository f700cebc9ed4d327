//! Which of the horde's blocks keep water or lava out of a hole. Such a block stays until the hole has healed.

use rustc_hash::FxHashSet;

use super::accounts::Accounts;
use super::debts::Contents;
use super::journal::Journal;
use super::state_names::is_water_or_lava;
use crate::contract::Fluid;
use crate::space::Cell;
use crate::terrain::Terrain;

/// The most placed blocks that are searched for the fluid behind a dam.
const THICKEST_DAM: usize = 64;

#[derive(Clone, Copy)]
pub struct Dams<'a> {
    pub accounts: &'a Accounts,
    pub journal: &'a Journal,
    pub terrain: &'a Terrain,
}

impl Dams<'_> {
    pub fn contains(&self, at: Cell) -> bool {
        let [below, east, west, south, north, _] = at.neighbours();
        let downstream = [at, below, east, west, south, north];
        self.accounts.placed.contains(at)
            && downstream.into_iter().any(|cell| self.is_hole(cell))
            && self.holds_back_fluid(at)
    }

    /// A block that is being dug counts too, because a dam is built before its hole.
    fn is_hole(&self, at: Cell) -> bool {
        let debt = self.accounts.debts.get(at);
        debt.is_some_and(|debt| debt.is_hole && debt.contents != Contents::Foreign)
            || self.journal.intends_to_break(at)
    }

    /// Whether a fluid could reach the cell once all the horde's blocks had gone.
    fn holds_back_fluid(&self, at: Cell) -> bool {
        let mut visited = FxHashSet::from_iter([at]);
        let mut frontier = vec![at];
        while let Some(cell) = frontier.pop() {
            if self.accounts.debts.get(cell).is_some_and(|debt| is_water_or_lava(&debt.block)) {
                return true;
            }
            let [_, upstream @ ..] = cell.neighbours();
            for next in upstream {
                if !self.terrain.is_known(next) || self.terrain.block(next).traits.fluid != Fluid::None {
                    return true;
                }
                if self.accounts.placed.contains(next) && visited.len() < THICKEST_DAM && visited.insert(next)
                {
                    frontier.push(next);
                }
            }
        }
        false
    }
}
