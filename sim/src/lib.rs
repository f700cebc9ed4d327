//! A headless stand-in for the game. Internal: only the command line and the file formats are promised.

pub mod blocks;
pub mod save;
