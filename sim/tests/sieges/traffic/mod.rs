//! Places at which zombies could block each other, or stand for ever before a path that they can take.

mod beside_fire;
mod entrances;
mod head_on;
mod ladders_and_shafts;
mod shallows_and_waterfalls;

use crate::harness::Siege;

/// Asserts that this many zombies get to bite, and that no zombie is hurt on the way.
fn assert_unhurt_biters(siege: &mut Siege, count: usize) {
    assert!(siege.until(|siege| siege.tally.biters.len() >= count).is_some());
    assert_eq!(siege.tally.hurt, 0.0);
}
