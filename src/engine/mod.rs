//! The engine of one dimension.

mod admin;
mod bans;
mod breaches;
mod caps;
mod handover;
mod night;
mod persistence;
mod queries;
mod quiet;
mod stages;
mod tick;
pub mod views;

pub use stages::Calendar;
pub use tick::Engine;

pub use crate::field::schedule::JobTiming;
