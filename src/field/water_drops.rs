//! When a field plans long drops into water. They make every solve slower, so a field has them only where they may
//! help.

use super::cost::Cost;
use super::flow::Flow;
use super::goal::node_at;
use super::profile::{MAX_WATER_DROP_BLOCKS, Profile};
use super::stance::Pricer;
use crate::contract::{Prey, Tick, Ticks};
use crate::space::{Cell, CellBox};
use crate::terrain::Terrain;

/// A field keeps planning drops for this long after they might have helped.
const KEEP_TICKS: Ticks = 2400;
/// A path down is expensive if it costs this much more than the walk, which is about two edits.
const EXPENSIVE_DESCENT_COST: u32 = 150;
/// Water is looked for this far around a hunter.
const WATER_RADIUS_BLOCKS: i32 = 24;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WaterDrops {
    /// The field plans long drops into water until this tick.
    shallow_until: Tick,
    /// The field also plans drops to the bed of deep water until this tick.
    deep_until: Tick,
}

impl WaterDrops {
    /// Switches drops on if a solve gave the highest hunter an expensive path down or none, and there is water below
    /// that hunter. Returns true if they were off before.
    pub fn review(&mut self, terrain: &Terrain, flow: &Flow, highest: Cell, lost: bool, now: Tick) -> bool {
        if !flow.projection.is_volume() {
            return false;
        }
        let profile = flow.projection.profile;
        let goal = node_at(flow.goal);
        let cost = flow.cost(highest);
        let steps = highest.x.abs_diff(goal.x) + highest.y.abs_diff(goal.y) + highest.z.abs_diff(goal.z);
        let walk = steps * u32::from(profile.strides.level);
        let has_no_path = lost || (cost == Cost::CLOSED && flow.solution.exhausted);
        let has_expensive_descent =
            highest.y - goal.y > profile.safe_drop && cost.0 > walk + EXPENSIVE_DESCENT_COST;
        let until = if has_no_path {
            &mut self.deep_until
        } else if has_expensive_descent {
            &mut self.shallow_until
        } else {
            return false;
        };
        let half_drop = MAX_WATER_DROP_BLOCKS / 2;
        let below = CellBox::around(highest.below(half_drop), WATER_RADIUS_BLOCKS, half_drop);
        if now < *until || !terrain.has_water(below) {
            return false;
        }
        *until = now + KEEP_TICKS;
        true
    }

    /// Returns the pricer's profile, with the rules for water that a field toward this prey needs.
    pub fn profile(self, pricer: Pricer<'_>, prey: &[Prey], now: Tick) -> Profile {
        let profile = pricer.profile.diving();
        let under_water = profile.dives && prey.iter().any(|prey| pricer.is_deep_water(node_at(prey.at)));
        if under_water || now < self.deep_until {
            Profile { sinks: profile.dives, ..profile.with_water_drops() }
        } else if now < self.shallow_until {
            profile.with_water_drops()
        } else {
            profile
        }
    }
}
