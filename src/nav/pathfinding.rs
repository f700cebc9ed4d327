//! Everything that hunters find paths with, kept in step with the terrain.

use std::sync::Arc;

use super::areas::Routes;
use super::trail::Trails;
use crate::body::ground::GroundCache;
use crate::config::Options;
use crate::contract::Tick;
use crate::field::schedule::{Fields, JobTiming};
use crate::field::solve::Solvers;
use crate::terrain::Mirror;

pub struct Pathfinding {
    pub fields: Fields,
    pub routes: Routes,
    pub trails: Trails,
    pub grounds: GroundCache,
    pub solvers: Arc<Solvers>,
    pub job_timing: JobTiming,
}

impl Pathfinding {
    pub fn new(solvers: Arc<Solvers>, job_timing: JobTiming) -> Self {
        Self {
            fields: Fields::default(),
            routes: Routes::default(),
            trails: Trails::default(),
            grounds: GroundCache::default(),
            solvers,
            job_timing,
        }
    }

    /// Clears the cached path data for the blocks that have changed.
    pub fn catch_up(&mut self, mirror: &mut Mirror, options: &Options, now: Tick) {
        for change in mirror.drain_changes() {
            self.fields.note_change(change, now);
            self.grounds.forget(change, options.safe_drop_blocks);
            self.routes.forget(change, options.safe_drop_blocks);
        }
        self.grounds.trim();
    }

    /// Clears all cached path data, because the rules have changed.
    pub fn start_over(&mut self) {
        self.grounds = GroundCache::default();
        self.routes.clear();
        self.fields.refresh();
    }
}
