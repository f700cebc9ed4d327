//! Healing never takes or doubles a player's block, and everything that the horde did is put back or refunded once.

mod aftermath;
mod containers;
mod dams;
mod durability;
mod limit;
mod logouts;
mod meddling;
mod ownership;
mod random_siege;
pub mod repairs;
mod saves;
mod supports;
