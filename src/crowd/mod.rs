//! How hunters get on with each other: they spread out, queue, make room, jostle and surge.

pub mod avoid;
mod gaps;
mod jostle;
pub mod passing;
pub mod queue;
mod separation;
pub mod surge;
