//! The engine of one dimension.

pub mod views;

use std::sync::Arc;

use crate::config::Options;
use crate::contract::{BodyId, Observation, Orders};
use crate::field::solve::Solvers;
use crate::space::{Cell, Vec3};
use views::{BreachView, ClingView, FieldId, FieldView, Inspection, Reading, Status};

/// When a solved field is swapped in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// As soon as it is ready. A step never waits.
    Live,
    /// This many ticks after it was begun, waiting for it if need be, so that a run repeats exactly.
    Fixed(u32),
}

pub struct Engine {}

#[allow(unused_variables)]
impl Engine {
    pub fn new(options: Options, seed: u64, solvers: Arc<Solvers>, pacing: Pacing) -> Self {
        Self {}
    }

    /// Replaces `orders` with what follows from `seen`. A panic in a solve resumes here.
    pub fn step(&mut self, seen: &Observation, orders: &mut Orders) {
        orders.clear();
    }

    pub fn set_options(&mut self, options: Options) {}

    /// What must outlive this engine.
    pub fn save(&self) -> Vec<u8> {
        Vec::new()
    }

    /// Takes up what an earlier engine saved.
    pub fn restore(&mut self, saved: &[u8]) -> Result<(), serde_json::Error> {
        Ok(())
    }

    /// Keeps a field toward `goal`, covering `radius` blocks around it, for `ticks`.
    /// `None` if too many such fields are open.
    pub fn submit_field(&mut self, goal: Vec3, radius: u32, ticks: u32) -> Option<FieldId> {
        None
    }

    /// Has the zombies near `block` break it, as a breach of theirs. False if it may not be broken or is not known.
    pub fn request_breach(&mut self, block: Cell) -> bool {
        false
    }

    pub fn status(&self) -> Status {
        Status::default()
    }

    pub fn inspect(&self, body: BodyId) -> Option<Inspection> {
        None
    }

    pub fn fields(&self) -> Vec<FieldView> {
        Vec::new()
    }

    /// `None` if there is no such field any more.
    pub fn read_field(&self, field: FieldId, at: Cell) -> Option<Reading> {
        None
    }

    pub fn breaches(&self) -> Vec<BreachView> {
        Vec::new()
    }

    pub fn clings(&self) -> Vec<ClingView> {
        Vec::new()
    }
}
