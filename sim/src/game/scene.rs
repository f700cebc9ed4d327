//! The state that the game has without the mod. This state outlasts a restart of the engine.

use hordeflow::contract::{Level, Ticks};
use hordeflow::space::{Cell, CellBox};
use rustc_hash::FxHashSet;

use super::defence::HordeWorks;
use super::entities::Entities;
use super::frame::Event;
use super::terrain::SimTerrain;

/// An item frame, a painting or a lead.
pub struct Decoration {
    pub at: Cell,
    /// The block that it hangs on.
    pub support: Cell,
}

pub struct Scene {
    pub now: Ticks,
    pub level: Level,
    /// Until a time is set, it is always midnight.
    pub clock_runs: bool,
    pub terrain: SimTerrain,
    pub entities: Entities,
    pub claims: Vec<CellBox>,
    /// Cells in which the game sets no block for the horde.
    pub vetoed: FxHashSet<Cell>,
    pub decorations: Vec<Decoration>,
    /// The chunks whose blocks are loaded and whose entities are not.
    pub awaiting_entities: FxHashSet<(i32, i32)>,
    pub horde_works: HordeWorks,
    /// What has happened since the last frame.
    pub events: Vec<Event>,
}

impl Scene {
    pub fn pass_time(&mut self) {
        self.now += 1;
        self.terrain.now = self.now;
        if self.clock_runs
            && let Some(time) = &mut self.level.day_time
        {
            *time += 1;
        }
    }

    pub fn has_entities_loaded(&self, at: Cell) -> bool {
        !self.awaiting_entities.contains(&(at.x >> 4, at.z >> 4))
    }

    /// Returns true if a block can be put in the cell without burying a body or knocking a decoration off.
    pub fn is_vacant(&self, at: Cell) -> bool {
        self.has_no_body_in(at) && self.decorations.iter().all(|decoration| decoration.at != at)
    }

    pub fn has_no_body_in(&self, at: Cell) -> bool {
        self.has_entities_loaded(at) && self.entities.is_vacant(at)
    }

    pub fn is_claimed(&self, at: Cell) -> bool {
        self.claims.iter().any(|claim| claim.contains(at))
    }
}
