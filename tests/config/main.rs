//! The options: their table, their file and their manual.

mod file;
mod layouts;
mod manual;
mod presets;
mod table;
