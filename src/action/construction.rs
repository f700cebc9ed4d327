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

/// Ticks for which a requested breach stands.
const REQUEST_LIFETIME: Ticks = 1200;
const MOST_REQUESTS: usize = 64;
/// Zombies this many blocks from a requested breach answer it.
const CALLED_FROM: f64 = 24.0;

#[derive(Default)]
pub struct Construction {
    pub breaches: Breaches,
    pub digs: Digs,
    pub placements: PendingPlacements,
    pub requests: BreachRequests,
}

impl Construction {
    /// One tick of a hunter's task.
    pub fn run_task(
        &mut self,
        task: Task,
        body: &Body,
        prey: Option<PreyId>,
        options: &Options,
        now: Tick,
    ) -> Option<Act> {
        match task {
            Task::Dig(block, state) => {
                self.digs.strike((block, state), body.id, prey, options, now);
                return dig::swing(block, body.id, now);
            }
            Task::Bridge(floor) => bridge::run(floor, body, prey, &mut self.placements, now),
            Task::Pillar(cell) => pillar::run(cell, body, prey, &mut self.placements, options, now),
            Task::Swim(to) => return Some(swim::stroke(body, to, options)),
            Task::Shuffle(to) => return Some(climb::shuffle(body, to)),
            Task::Clamber(height) => return wade::clamber(body, height),
        }
        None
    }
}

/// Blocks that a command or another mod wants broken, and until when.
#[derive(Default)]
pub struct BreachRequests(Vec<(Cell, Tick)>);

impl BreachRequests {
    /// False if the block may not be broken or is not known.
    pub fn add(&mut self, block: Cell, Pricer { terrain, profile }: Pricer<'_>, now: Tick) -> bool {
        let traits = &terrain.block(block).traits;
        self.0.retain(|&(other, _)| other != block);
        let possible =
            !traits.replaceable && profile.break_ticks(traits).is_some() && !terrain.forbids(block);
        let accepted = possible && self.0.len() < MOST_REQUESTS;
        self.0.extend(accepted.then_some((block, now + REQUEST_LIFETIME)));
        accepted
    }

    pub fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().map(|&(block, _)| block)
    }

    /// The one that a hunter with this destination is making for.
    pub fn at(&self, destination: Destination) -> Option<Cell> {
        self.blocks().find(|&block| destination == Destination::Spot(block))
    }

    /// The one that a zombie here answers.
    pub fn near(&self, at: Vec3) -> Option<Cell> {
        self.blocks().find(|block| (block.middle() - at).length() <= CALLED_FROM)
    }

    pub fn drop_finished(&mut self, terrain: &Terrain, now: Tick) {
        self.0.retain(|&(block, until)| now < until && !terrain.block(block).traits.replaceable);
    }
}
