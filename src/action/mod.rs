//! The moves of a hunter. Each file says how one is begun, carried out and known to be over.

pub mod bite;
pub mod bob;
pub mod breach;
pub mod bridge;
pub mod climb;
pub mod cling;
pub mod construction;
pub mod dam;
pub mod dig;
pub mod dive;
pub mod escape;
pub mod leap;
pub mod maneuver;
pub mod pillar;
pub mod placement;
pub mod stand;
pub mod swim;
pub mod task;
#[cfg(test)]
mod tests;
pub mod wade;
pub mod walk;
