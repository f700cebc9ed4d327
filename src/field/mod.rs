//! Flow fields: the moves and their costs, the classifiers that tabulate them, the solvers, and scheduling.

mod cost;
pub mod flow;
pub mod goal;
pub mod graph;
pub mod graph_cache;
pub mod hunt;
pub mod job;
pub mod moves;
mod near;
pub mod plane;
mod plunge;
mod price;
pub mod profile;
pub mod schedule;
pub mod scope;
pub mod search;
pub mod solve;
mod solve_inputs;
mod solve_times;
pub mod stance;
pub mod tolls;
mod volume;
pub mod wide;

pub use cost::Cost;
