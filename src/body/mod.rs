//! A hunter's body among the blocks and the other bodies, and the command that it is given.

pub mod activity;
pub mod command;
pub mod foothold;
pub mod ground;
pub mod occupancy;
pub mod reason;
pub mod view;
