//! The options: their table, their file and their manual.

mod file;
mod manual;
mod table;
