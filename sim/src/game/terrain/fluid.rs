//! How water and lava spread and drain.

use hordeflow::contract::{Fluid, Ticks};
use hordeflow::space::Cell;

use super::state::SimTerrain;
use crate::blocks::AIR;
use crate::game::attachment::{AROUND, UP, beside};
use crate::game::frame::Why;
use crate::game::material::Shape;

/// Blocks past its neighbour within which water finds a way down, and runs only that way. Lava finds half.
pub const LOOKS_AHEAD: i32 = 4;
const FALLING: u8 = 8;

/// Ticks between two steps of a fluid, in the overworld.
pub fn delay(fluid: Fluid) -> Ticks {
    if fluid == Fluid::Lava { 30 } else { 5 }
}

/// Ninths of a block that a fluid loses in a step sideways.
fn thinning(fluid: Fluid) -> u8 {
    if fluid == Fluid::Lava { 2 } else { 1 }
}

impl SimTerrain {
    /// One step of the fluid in a cell, if there is any.
    pub(super) fn flow(&mut self, at: Cell) {
        let own = self.world.material(at);
        let is_water = |side| self.world.material(beside(at, side)).fluid == Fluid::Water;
        if own.fluid == Fluid::Lava && AROUND.into_iter().chain([UP]).any(is_water) {
            let rock = if own.is_source() { self.made.obsidian } else { self.made.cobblestone };
            self.change(at, rock, Why::Flow, None);
        } else if own.fluid == Fluid::Lava && self.makes_basalt(at) {
            self.change(at, self.made.basalt, Why::Flow, None);
        } else if own.fluid != Fluid::None && (own.is_source() || self.refill(at, own.fluid)) {
            self.spread(at, own.fluid);
        }
    }

    /// Lava turns into basalt on soul soil, with blue ice beside or above it.
    fn makes_basalt(&self, at: Cell) -> bool {
        let holds = |cell, name: &str| &*self.world.blocks.get(self.world.state(cell)).name == name;
        holds(at.below(1), "soul_soil")
            && AROUND.into_iter().chain([UP]).any(|side| holds(beside(at, side), "blue_ice"))
    }

    /// Gives a cell the level that its neighbours feed it. Returns whether it holds any fluid then.
    fn refill(&mut self, at: Cell, fluid: Fluid) -> bool {
        let state = self.fed_level(at, fluid).map_or(AIR, |level| self.made.fluid(fluid, level));
        if state != self.world.state(at) {
            self.shed(at);
            self.change(at, state, Why::Flow, None);
            self.schedule(at, delay(fluid));
        }
        state != AIR
    }

    fn fed_level(&self, at: Cell, fluid: Fluid) -> Option<u8> {
        let around = AROUND.map(|side| self.world.material(beside(at, side)));
        let feeders = || around.iter().filter(|other| other.fluid == fluid);
        let below = self.world.material(at.below(1));
        let bed = below.shape != Shape::Empty || below.fluid == fluid && below.is_source();
        if fluid == Fluid::Water && bed && feeders().filter(|other| other.is_source()).count() >= 2 {
            return Some(0);
        }
        if self.world.material(at.above(1)).fluid == fluid {
            return Some(FALLING);
        }
        let amount = feeders().map(|other| other.amount()).max()?.saturating_sub(thinning(fluid));
        (amount > 0).then(|| 8 - amount)
    }

    fn spread(&mut self, at: Cell, fluid: Fluid) {
        let (own, below) = (self.world.material(at), at.below(1));
        let is_source = |side| self.world.material(beside(at, side)).is_source();
        let sideways = if self.is_dry_and_open(below) {
            let brims = AROUND.into_iter().filter(|&side| is_source(side)).count() >= 3;
            self.refill(below, fluid);
            brims
        } else {
            own.is_source() || !self.lets_through(below)
        };
        if !sideways || own.amount() <= thinning(fluid) {
            return;
        }
        let ways = AROUND.map(|side| beside(at, side)).map(|next| {
            (
                next,
                self.is_passage(next)
                    .then(|| self.steps_to_a_drop(next, at, LOOKS_AHEAD / i32::from(thinning(fluid)))),
            )
        });
        let shortest = ways.iter().filter_map(|&(_, steps)| steps).min();
        for (next, steps) in ways {
            if steps.is_some() && steps == shortest && self.is_dry_and_open(next) {
                self.refill(next, fluid);
            }
        }
    }

    /// One more than `budget` if there is no drop within it.
    fn steps_to_a_drop(&self, at: Cell, came_from: Cell, budget: i32) -> i32 {
        if self.lets_through(at.below(1)) {
            return 0;
        }
        let onward = AROUND.map(|side| beside(at, side)).into_iter();
        let onward = onward.filter(|&next| budget > 0 && next != came_from && self.is_passage(next));
        1 + onward.map(|next| self.steps_to_a_drop(next, at, budget - 1)).min().unwrap_or(budget)
    }

    fn lets_through(&self, at: Cell) -> bool {
        self.world.material(at).floods && self.world.holds(at)
    }

    fn is_passage(&self, at: Cell) -> bool {
        self.lets_through(at) && !self.world.material(at).is_source()
    }

    fn is_dry_and_open(&self, at: Cell) -> bool {
        self.lets_through(at) && self.world.material(at).fluid == Fluid::None
    }
}
