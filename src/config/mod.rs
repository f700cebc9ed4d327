//! The options: one table, from which the file, the commands, the screen and the docs derive.

mod spec;
mod table;

pub use spec::{BadOption, Kind, Spec, Value};
pub use table::{FlowMode, OPTIONS, Options};
