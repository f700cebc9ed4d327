//! The level's blocks, and the block updates that follow from changing them.

mod fluid;
mod settling;
mod shapes;
mod state;
pub mod switches;

pub use state::SimTerrain;
