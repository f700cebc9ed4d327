//! How many ticks each move takes an adult zombie. Every price starts from this table, and anything that a price adds
//! to it is an option or is named in [`penalties`](super::penalties).
//!
//! `sim/tests/sieges/horde/prices.rs` times each move in the simulator, at the default options.
//!
//! Some moves have no row. A diagonal costs `flowDiagonalCost`. A bridge is laid nearly at a walk, and a shaft is
//! descended about as fast as a ladder. Digging takes [`break_ticks`](super::profile::Profile::break_ticks).

use super::graph::SlabCost;

pub const WALK_TICKS: u32 = 9;
/// A solver has one price for every step up. A jump takes 16 ticks, and a block of stairs 13.
pub const STEP_UP_TICKS: u32 = 15;
/// A solver has one price for every drop. A drop of one block takes 11 ticks, and a drop of three 16.
pub const DROP_TICKS: u32 = 13;
/// These are for one block of ladder, vine or scaffolding.
pub const CLIMB_UP_TICKS: u32 = 9;
pub const CLIMB_DOWN_TICKS: u32 = 7;
pub const PILLAR_TICKS: u32 = 14;

/// A zombie that cannot swim takes this long for a block along the bed.
pub const WADE_TICKS: u32 = 45;
/// A zombie that cannot swim takes this long for a block of water, straight up or down.
pub const CLAMBER_TICKS: u32 = 12;
pub const SWIM_TICKS: u32 = 13;
pub const SWIM_UP_TICKS: u32 = 25;
pub const SWIM_DOWN_TICKS: u32 = 15;

/// This is for each block in a row of cobwebs.
pub const COBWEB_TICKS: u32 = 77;
/// A cobweb holds a body from its front to its back, so each row of them is longer by the body's width.
pub const COBWEB_ENTRY_TICKS: u32 = 41;

/// A walking body keeps this share of its velocity from one tick to the next.
const GROUND_INERTIA: f32 = 0.546;

/// Returns how many times as long as usual a walk takes on a block with this speed factor, such as soul sand. The game
/// applies the factor only to the velocity that a body keeps, and not to what its legs add.
pub fn slowdown(speed_factor: f32) -> f32 {
    (1.0 - GROUND_INERTIA * speed_factor.clamp(0.0, 1.0)) / (1.0 - GROUND_INERTIA)
}

/// Returns the price of a move on dry ground that takes this many ticks, if a walk costs `level`. These prices follow
/// `flowOrthoCost`, so that they keep their proportions when it changes.
#[inline]
pub fn price(ticks: u32, level: SlabCost) -> SlabCost {
    (ticks * u32::from(level) / WALK_TICKS).max(1) as SlabCost
}
