//! How water and lava spread and drain.

use hordeflow::contract::{Fluid, Ticks};
use hordeflow::space::Cell;

use super::state::SimTerrain;
use crate::blocks::AIR;
use crate::game::attachment::{AROUND, UP, beside};
use crate::game::frame::Why;
use crate::game::material::Shape;

/// Water looks this far past its neighbour for a drop, and flows only toward the nearest. Lava looks half as
/// far.
pub const DROP_SEARCH_BLOCKS: i32 = 4;
/// The fluid level of a fluid that falls.
const FALLING_LEVEL: u8 = 8;

/// Returns the ticks between two steps of a fluid in the overworld.
pub fn delay(fluid: Fluid) -> Ticks {
    if fluid == Fluid::Lava { 30 } else { 5 }
}

/// Returns how many ninths of a block a fluid loses in a step sideways.
fn thinning(fluid: Fluid) -> u8 {
    if fluid == Fluid::Lava { 2 } else { 1 }
}

impl SimTerrain {
    /// Plays one step of the fluid in a cell, if the cell holds any.
    pub(super) fn flow(&mut self, at: Cell) {
        let own = self.world.material(at);
        if own.fluid == Fluid::None {
            return;
        }
        if own.fluid == Fluid::Lava && self.touches_water(at) {
            let rock = if own.is_source() { self.made.obsidian } else { self.made.cobblestone };
            self.change(at, rock, Why::Flow, None);
            return;
        }
        if own.fluid == Fluid::Lava && self.makes_basalt(at) {
            self.change(at, self.made.basalt, Why::Flow, None);
            return;
        }
        if !own.is_source() {
            let has_fluid = self.refill(at, own.fluid);
            if !has_fluid {
                return;
            }
        }
        self.spread(at, own.fluid);
    }

    /// Returns true if there is water beside or above the cell.
    fn touches_water(&self, at: Cell) -> bool {
        let is_water = |side| self.world.material(beside(at, side)).fluid == Fluid::Water;
        AROUND.into_iter().chain([UP]).any(is_water)
    }

    /// Lava turns into basalt on soul soil, with blue ice beside or above it.
    fn makes_basalt(&self, at: Cell) -> bool {
        let holds = |cell, name: &str| &*self.world.block(cell).name == name;
        holds(at.below(1), "soul_soil")
            && AROUND.into_iter().chain([UP]).any(|side| holds(beside(at, side), "blue_ice"))
    }

    /// Gives a cell the level that its neighbours feed it. Returns whether it holds any fluid then.
    fn refill(&mut self, at: Cell, fluid: Fluid) -> bool {
        let state = self.fed_level(at, fluid).map_or(AIR, |level| self.made.fluid(fluid, level));
        if state != self.world.state(at) {
            self.drop_destroyed(at);
            self.change(at, state, Why::Flow, None);
            self.schedule(at, delay(fluid));
        }
        state != AIR
    }

    /// Returns the level of fluid that a cell's neighbours feed it, or `None` if they feed it none.
    fn fed_level(&self, at: Cell, fluid: Fluid) -> Option<u8> {
        let around = AROUND.map(|side| self.world.material(beside(at, side)));
        let feeders = || around.iter().filter(|other| other.fluid == fluid);
        let below = self.world.material(at.below(1));
        let has_bed = below.shape != Shape::Empty || (below.fluid == fluid && below.is_source());
        let sources = feeders().filter(|other| other.is_source()).count();
        if fluid == Fluid::Water && has_bed && sources >= 2 {
            return Some(0);
        }
        if self.world.material(at.above(1)).fluid == fluid {
            return Some(FALLING_LEVEL);
        }
        let amount = feeders().map(|other| other.amount()).max()?.saturating_sub(thinning(fluid));
        if amount > 0 { Some(8 - amount) } else { None }
    }

    fn spread(&mut self, at: Cell, fluid: Fluid) {
        let own = self.world.material(at);
        let below = at.below(1);
        let is_source = |side| self.world.material(beside(at, side)).is_source();
        let spreads_sideways = if self.is_dry_and_open(below) {
            let is_among_sources = AROUND.into_iter().filter(|&side| is_source(side)).count() >= 3;
            self.refill(below, fluid);
            is_among_sources
        } else {
            own.is_source() || !self.is_floodable(below)
        };
        if !spreads_sideways || own.amount() <= thinning(fluid) {
            return;
        }
        self.spread_toward_drops(at, fluid);
    }

    /// Lets a fluid flow into those of its neighbours that are nearest to a drop.
    fn spread_toward_drops(&mut self, at: Cell, fluid: Fluid) {
        let budget = DROP_SEARCH_BLOCKS / i32::from(thinning(fluid));
        let neighbours = AROUND.map(|side| {
            let next = beside(at, side);
            let steps = self.can_flow_through(next).then(|| self.steps_to_a_drop(next, at, budget));
            (next, steps)
        });
        let shortest = neighbours.iter().filter_map(|&(_, steps)| steps).min();
        for (next, steps) in neighbours {
            if steps.is_some() && steps == shortest && self.is_dry_and_open(next) {
                self.refill(next, fluid);
            }
        }
    }

    /// Returns the fewest steps from a cell to a drop, or one more than `budget` if there is no drop within
    /// it.
    fn steps_to_a_drop(&self, at: Cell, came_from: Cell, budget: i32) -> i32 {
        if self.is_floodable(at.below(1)) {
            return 0;
        }
        let onward = AROUND.map(|side| beside(at, side)).into_iter();
        let onward = onward.filter(|&next| budget > 0 && next != came_from && self.can_flow_through(next));
        1 + onward.map(|next| self.steps_to_a_drop(next, at, budget - 1)).min().unwrap_or(budget)
    }

    fn is_floodable(&self, at: Cell) -> bool {
        self.world.material(at).floodable && self.world.can_set(at)
    }

    fn can_flow_through(&self, at: Cell) -> bool {
        self.is_floodable(at) && !self.world.material(at).is_source()
    }

    fn is_dry_and_open(&self, at: Cell) -> bool {
        self.is_floodable(at) && self.world.material(at).fluid == Fluid::None
    }
}
