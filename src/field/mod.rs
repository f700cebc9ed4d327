//! Flow fields: the moves and their costs, the classifiers that tabulate them, the solvers, and scheduling.

pub mod graph;
pub mod solve;
