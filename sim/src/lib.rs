//! A headless stand-in for the game. Internal: only the command line and the file formats are promised.

pub mod bench;
pub mod blocks;
pub mod commands;
pub mod game;
mod progress;
pub mod replay;
pub mod report;
pub mod save;
pub mod scenario;
pub mod sweep;
pub mod tally;
pub mod trace;
pub mod warning;
