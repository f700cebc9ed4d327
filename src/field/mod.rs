//! Flow fields: the moves and their costs, the classifiers that tabulate them, the solvers, and scheduling.

mod cost;
mod due;
pub mod durations;
pub mod flow;
pub mod goal;
pub mod graph;
pub mod graph_cache;
pub mod greedy;
pub mod job;
mod lifecycle;
pub mod moves;
mod near;
pub mod penalties;
pub mod plane;
mod price;
pub mod profile;
pub mod projection;
pub mod schedule;
pub mod search;
pub mod search_area;
pub mod solve;
mod solve_inputs;
mod solve_times;
pub mod stance;
mod terrain_needs;
pub mod tolls;
mod volume;
mod water_drops;
mod whole;
pub mod wide;

pub use cost::Cost;
pub use lifecycle::{Field, FieldAnswer, FieldId, FieldKey, SolveContext};
