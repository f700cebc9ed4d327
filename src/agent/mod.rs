//! The hunters: what each is after, what it decides to do about that, and the orders that follow.

mod act;
mod assignment;
mod decide;

mod explain;
mod fights;
mod horde;
pub mod hunter;
pub mod load;
pub mod lod;
mod motion;
mod progress;
mod replan;
mod rest;
mod role;
mod roster;
mod surging;
#[cfg(test)]
mod tests;
mod think;
mod wording;
pub mod world;

pub use explain::explain_change;
pub use horde::Horde;
pub use wording::Clause;
