//! The roster holds the off-screen hunters, in one shift for each tick of the update period.

use rustc_hash::FxHashMap;

use super::hunter::{OffscreenHunter, UPDATE_PERIOD_TICKS};
use crate::contract::{Identity, Ticks};

#[derive(Debug, Default)]
pub struct Roster {
    /// A shift is read from end to end, so it is kept without gaps.
    shifts: [Vec<OffscreenHunter>; UPDATE_PERIOD_TICKS as usize],
    /// The index of each hunter in its shift.
    indices: FxHashMap<Identity, usize>,
}

fn shift_of(identity: Identity) -> usize {
    ((identity.high ^ identity.low) % UPDATE_PERIOD_TICKS) as usize
}

impl Roster {
    pub fn len(&self) -> usize {
        self.indices.len()
    }

    pub fn get(&self, identity: Identity) -> Option<&OffscreenHunter> {
        let index = *self.indices.get(&identity)?;
        self.shifts[shift_of(identity)].get(index)
    }

    pub fn get_mut(&mut self, identity: Identity) -> Option<&mut OffscreenHunter> {
        let index = *self.indices.get(&identity)?;
        self.shifts[shift_of(identity)].get_mut(index)
    }

    /// Adds a hunter, which replaces any other with the same identity.
    pub fn insert(&mut self, hunter: OffscreenHunter) {
        let identity = hunter.mob.identity;
        self.remove(identity);
        let shift = &mut self.shifts[shift_of(identity)];
        self.indices.insert(identity, shift.len());
        shift.push(hunter);
    }

    pub fn remove(&mut self, identity: Identity) {
        let Some(index) = self.indices.remove(&identity) else { return };
        let shift = &mut self.shifts[shift_of(identity)];
        shift.swap_remove(index);
        if let Some(moved) = shift.get(index) {
            self.indices.insert(moved.mob.identity, index);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &OffscreenHunter> {
        self.shifts.iter().flatten()
    }

    /// Calls `update` for each hunter of one shift, and drops the hunters for which it returns false.
    pub fn update_shift(&mut self, shift: Ticks, mut update: impl FnMut(&mut OffscreenHunter) -> bool) {
        let mut index = 0;
        while let Some(hunter) = self.shifts[shift as usize].get_mut(index) {
            let identity = hunter.mob.identity;
            let is_kept = update(hunter);
            if is_kept {
                index += 1;
            } else {
                self.remove(identity);
            }
        }
    }

    /// Drops the hunters that are nearest to expiring, after the limit has been lowered.
    pub fn cut_to(&mut self, max_hunters: usize) {
        let excess = self.len().saturating_sub(max_hunters);
        if excess == 0 {
            return;
        }
        let mut by_life_left: Vec<_> =
            self.iter().map(|hunter| (hunter.life_ticks_left, hunter.mob.identity)).collect();
        by_life_left.sort_unstable();
        for &(_, identity) in &by_life_left[..excess] {
            self.remove(identity);
        }
    }
}
