//! What must outlive an engine. `docs/dev/store.md` gives the format, which every later version must open.

mod file;
mod parts;
#[cfg(test)]
mod tests;

pub use file::{SaveKind, StoreFile, StoreStatus};
pub use parts::{Part, Parts, Unreadable};
