//! What a horde does when walking is not enough.

pub mod breach;
pub mod build;
pub mod cling;
pub mod descent;
pub mod dig;
pub mod immunity;
pub mod leap;
pub mod local;
pub mod reach;
pub mod water;
pub mod works;
