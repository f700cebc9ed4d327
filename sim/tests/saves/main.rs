//! Tests that need a save on disk. Each builds its own.

mod edges;
mod reading;
mod siege;
mod tiny;
