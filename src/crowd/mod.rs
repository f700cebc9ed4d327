//! How hunters get on with each other: they spread out, queue, make room, jostle and surge.

pub mod avoid;
mod jostle;
pub mod queue;
mod separation;
pub mod surge;
