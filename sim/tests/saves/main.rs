//! Tests that need a save on disk. Each builds its own.

mod command;
mod damage;
mod defender;
mod edges;
mod position;
mod reading;
mod siege;
mod tiny;
