//! All the digging and building that is under way in a dimension.

use super::breach::Breaches;
use super::dig::{self, Digs};
use super::placement::PendingPlacements;
use super::{bridge, climb, pillar, swim, wade};
use crate::body::command::Task;
use crate::config::Options;
use crate::contract::{Act, Body, PreyId, Tick, Ticks};
use crate::field::goal::Destination;
use crate::field::stance::Pricer;
use crate::space::{Cell, Vec3};
use crate::terrain::Terrain;

/// A request for a breach expires after this long.
const REQUEST_LIFETIME_TICKS: Ticks = 1200;
const MAX_REQUESTS: usize = 64;
/// Zombies this near to a requested breach answer the request.
const REQUEST_RANGE_BLOCKS: f64 = 24.0;

#[derive(Default)]
pub struct Construction {
    pub breaches: Breaches,
    pub digs: Digs,
    pub placements: PendingPlacements,
    pub requests: BreachRequests,
}

impl Construction {
    /// Runs one tick of a hunter's task.
    pub fn run_task(
        &mut self,
        task: Task,
        body: &Body,
        dig_speed: f64,
        prey: Option<PreyId>,
        options: &Options,
        now: Tick,
    ) -> Option<Act> {
        match task {
            Task::Dig(block, state) => {
                let breaker = dig::Breaker { body: body.id, speed: dig_speed, last_blow: now };
                self.digs.strike((block, state), breaker, prey, options);
                dig::swing(block, body.id, now)
            }
            Task::Bridge(floor) => {
                bridge::run(floor, body, prey, &mut self.placements, now);
                None
            }
            Task::Pillar(cell) => {
                pillar::run(cell, body, prey, &mut self.placements, options, now);
                None
            }
            Task::Swim(to) => Some(swim::stroke(body, to, options)),
            Task::Shuffle(to) => Some(climb::shuffle(body, to)),
            Task::Clamber(height) => wade::clamber(body, height),
        }
    }
}

/// The blocks that a command or another mod wants broken, each with the tick on which its request expires.
#[derive(Default)]
pub struct BreachRequests(Vec<(Cell, Tick)>);

impl BreachRequests {
    /// Adds a request. Returns false if the block may not be broken or is not known, or if the list is full.
    pub fn add(&mut self, block: Cell, Pricer { terrain, profile }: Pricer<'_>, now: Tick) -> bool {
        let traits = &terrain.block(block).traits;
        self.0.retain(|&(other, _)| other != block);
        let is_breakable =
            !traits.replaceable && profile.break_ticks(traits).is_some() && !terrain.forbids(block);
        if !is_breakable || self.0.len() >= MAX_REQUESTS {
            return false;
        }
        self.0.push((block, now + REQUEST_LIFETIME_TICKS));
        true
    }

    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(block, _)| block)
    }

    /// Returns the requested block that a hunter with this destination is heading for.
    pub fn at(&self, destination: Destination) -> Option<Cell> {
        self.blocks().find(|&block| destination == Destination::Spot(block))
    }

    /// Returns the requested block that a zombie at this position should break.
    pub fn near(&self, at: Vec3) -> Option<Cell> {
        self.blocks().find(|block| (block.middle() - at).length() <= REQUEST_RANGE_BLOCKS)
    }

    pub fn drop_finished(&mut self, terrain: &Terrain, now: Tick) {
        self.0.retain(|&(block, until)| now < until && !terrain.block(block).traits.replaceable);
    }
}
