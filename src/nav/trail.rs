//! The footsteps that prey leaves, for hunters that have no route.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::contract::{Prey, PreyId};
use crate::field::goal::node_at;
use crate::space::{Cell, CellBox};

/// A hunter looks for a path to footsteps within this many blocks.
const NEAR_BLOCKS: i32 = 6;

#[derive(Debug, Default)]
pub struct Trail {
    /// The newest footstep is last.
    steps: VecDeque<Cell>,
    /// The number of the newest footstep. The first ever is 1.
    count: u64,
}

impl Trail {
    /// Lists the footsteps after number `passed` that are near a node, the newest first.
    pub fn near(&self, node: Cell, passed: u64) -> impl Iterator<Item = (u64, Cell)> {
        let near = CellBox::around(node, NEAR_BLOCKS, NEAR_BLOCKS);
        let numbered = (passed + 1..=self.count).rev().zip(self.steps.iter().rev().copied());
        numbered.filter(move |&(_, step)| near.contains(step))
    }
}

#[derive(Default)]
pub struct Trails(FxHashMap<PreyId, Trail>);

impl Trails {
    pub fn get(&self, prey: PreyId) -> Option<&Trail> {
        self.0.get(&prey)
    }

    /// Adds a footstep for each prey that has entered another node. `prey` is in the order of the ids.
    pub fn take(&mut self, prey: &[Prey], length: usize) {
        self.0.retain(|id, _| prey.binary_search_by_key(id, |prey| prey.id).is_ok());
        for prey in prey.iter().filter(|prey| prey.on_ground) {
            let trail = self.0.entry(prey.id).or_default();
            let node = node_at(prey.at);
            if length == 0 {
                trail.steps.clear();
            } else if trail.steps.back() != Some(&node) {
                trail.steps.drain(..trail.steps.len().saturating_sub(length - 1));
                trail.steps.push_back(node);
                trail.count += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::Vec3;

    #[test]
    fn a_trail_keeps_its_newest_steps_and_ends_with_its_prey() {
        let mut trails = Trails::default();
        for tick in 0..100 {
            let at = Vec3::new(f64::from(tick) / 4.0, 64.0, 0.5);
            trails.take(&[Prey { at, on_ground: true, ..Prey::default() }], 3);
        }
        let trail = trails.get(PreyId::default()).unwrap();
        let steps: Vec<_> =
            trail.near(Cell::new(22, 64, 0), 0).map(|(number, step)| (number, step.x)).collect();
        assert_eq!(steps, [(25, 24), (24, 23), (23, 22)]);
        trails.take(&[], 3);
        assert!(trails.get(PreyId::default()).is_none());
    }
}
