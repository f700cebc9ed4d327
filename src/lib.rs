//! The Hordeflow engine: an [`Observation`](contract::Observation) goes in and
//! [`Orders`](contract::Orders) come out, once a tick for each dimension.
//!
//! This crate is internal. Its two hosts, the mod and the simulator, are built with it.

#[cfg(test)]
extern crate self as hordeflow;

mod action;
mod agent;
mod body;
pub mod config;
pub mod contract;
mod crowd;
mod disk;
pub mod engine;
pub mod field;
mod jni;
pub mod json;
mod ledger;
mod mind;
mod nav;
mod night;
mod offscreen;
pub mod space;
pub mod store;
pub mod terrain;

pub use engine::Engine;
