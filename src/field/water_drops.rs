//! When a field plans long drops into water. They make every solve slower, so it does only where they may serve.

use super::cost::Cost;
use super::flow::Flow;
use super::goal::node_at;
use super::profile::{MAX_WATER_DROP_BLOCKS, Profile};
use super::stance::Pricer;
use crate::contract::{Prey, Tick, Ticks};
use crate::space::{Cell, CellBox};
use crate::terrain::Terrain;

/// Ticks for which a field keeps to them once they might have served.
const KEPT: Ticks = 2400;
/// What a way down must cost beyond the walk: about two edits.
const DEAR: u32 = 150;
/// Blocks around a hunter in which water is looked for.
const NEAR: i32 = 24;

/// Until when a field plans drops into water, and drops to the bed of deep water too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plunges {
    shallow: Tick,
    deep: Tick,
}

impl Plunges {
    /// Learns from a solve whether the highest hunter has water near, and a dear way down or none. True if that is news.
    pub fn review(&mut self, terrain: &Terrain, flow: &Flow, highest: Cell, lost: bool, now: Tick) -> bool {
        let (profile, goal, cost) = (flow.projection.profile, node_at(flow.goal), flow.cost(highest));
        let steps = highest.x.abs_diff(goal.x) + highest.y.abs_diff(goal.y) + highest.z.abs_diff(goal.z);
        let walk = steps * u32::from(profile.strides.level);
        let until = match () {
            () if flow.projection.plane.is_some() => return false,
            () if lost || (cost == Cost::CLOSED && flow.solution.exhausted) => &mut self.deep,
            () if highest.y - goal.y > profile.safe_drop && cost.0 > walk + DEAR => &mut self.shallow,
            () => return false,
        };
        let below =
            CellBox::around(highest.below(MAX_WATER_DROP_BLOCKS / 2), NEAR, MAX_WATER_DROP_BLOCKS / 2);
        let news = now >= *until && terrain.has_water(below);
        if news {
            *until = now + KEPT;
        }
        news
    }

    /// The ways through water of a field toward this prey.
    pub fn profile(self, pricer: Pricer<'_>, prey: &[Prey], now: Tick) -> Profile {
        let profile = pricer.profile.diving();
        let under_water = profile.dives && prey.iter().any(|prey| pricer.is_deep_water(node_at(prey.at)));
        match () {
            () if under_water || now < self.deep => Profile { sinks: profile.dives, ..profile.plunging() },
            () if now < self.shallow => profile.plunging(),
            () => profile,
        }
    }
}
