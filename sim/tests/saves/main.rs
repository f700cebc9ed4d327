//! Tests that need a save on disk. Each builds its own.

mod reading;
mod siege;
mod tiny;
