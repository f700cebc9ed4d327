//! Which way a hunter goes. [`navigate`] picks one guide and turns its answer into a command.

pub mod areas;
mod course;
mod diversion;
mod field;
pub mod greedy;
mod guide;
mod local;
pub mod navigator;
mod pathfinding;
pub mod route;
mod straggler;
pub mod trail;

pub use guide::{cut_off, navigate, rally, stroll};
pub use pathfinding::Pathfinding;
