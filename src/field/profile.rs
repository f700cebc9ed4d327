//! Whom a path is for: the size of the body, what it may do, and what that costs.

use super::durations::{self, DROP_TICKS, STEP_UP_TICKS};
use super::graph::{SlabCost, Strides};
use super::penalties;
use crate::config::Options;
use crate::contract::{BlockTraits, Body, Fluid};
use crate::space::floor;
use crate::terrain::WHOLE;

/// The height of an adult in whole blocks.
pub const ADULT: i32 = 2;
/// The longest drop into water.
pub const MAX_WATER_DROP_BLOCKS: i32 = 20;
/// The game digs a block that needs a tool at this fraction of the usual speed, if it is dug by hand.
const BARE_HAND_SPEED_FACTOR: f64 = 0.3;
/// This much of a dig is priced as one zombie's work. Only a longer dig is sure to gather helpers.
const SOLO_DIG_TICKS: f64 = 300.0;

/// The kinds of edit that a hunter may make, where the options and the level allow them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AllowedEdits {
    pub breaks: bool,
    pub builds: bool,
}

impl AllowedEdits {
    pub const ALL: Self = Self { breaks: true, builds: true };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    /// The height of the body, in sixteenths of a block.
    pub height: i32,
    /// The body is wider than a block, and is priced by [`wide`](super::wide).
    pub wide: bool,
    pub strides: Strides,
    /// The longest drop onto dry ground. One into water may be as long as `strides.max_drop`.
    pub safe_drop: i32,
    pub breaks: bool,
    pub builds: bool,
    pub break_cost: u32,
    pub build_cost: u32,
    pub wear: f64,
    pub max_hardness: f64,
    pub max_break_height: i32,
    pub max_climb: i32,
    /// The penalty on a level of a pillar or a shaft, which serves one zombie where stairs would serve all.
    pub solo_toll: u32,
    /// How many times as fast as one zombie a few dig, and a crowd.
    pub speedups: [f64; 2],
    /// How many times as fast as one zombie these hunters dig a block that several of them can reach.
    pub speedup: f64,
    /// The body crosses magma if it must.
    pub crosses_magma: bool,
    pub swims: bool,
    pub floats: bool,
    /// Water this deep closes a path, unless the body swims or dives.
    pub deep_water: i32,
    /// Deep water is expensive but open. A hunter that follows such a path must check its breath.
    pub dives: bool,
    /// The body claws up to a bank, since it cannot build there.
    pub treads: bool,
    /// The body drops to the bed of deep water, since its prey is there or nothing else serves.
    pub sinks: bool,
}

impl Profile {
    /// Returns the profile of a lone adult. `edits` says whether the hunt and the level allow any.
    pub fn new(options: &Options, edits: bool) -> Self {
        let edits = edits && options.block_ops_enabled && options.block_ops_per_tick > 0;
        let level = options.flow_ortho_cost as SlabCost;
        let diagonal = options.flow_diagonal_cost as SlabCost;
        Self {
            height: ADULT * WHOLE,
            wide: false,
            strides: Strides {
                level,
                diagonal,
                up: durations::price(STEP_UP_TICKS, level),
                down: durations::price(DROP_TICKS, level),
                max_drop: options.safe_drop_blocks,
            },
            safe_drop: options.safe_drop_blocks,
            breaks: edits && options.break_progress_per_tick > 0.0 && options.max_concurrent_breaks > 0,
            builds: edits,
            break_cost: options.flow_break_cost as u32,
            build_cost: options.flow_build_cost as u32,
            wear: options.break_progress_per_tick,
            max_hardness: options.break_max_hardness,
            max_break_height: options.max_break_height,
            max_climb: options.pillar_max_height,
            solo_toll: 0,
            speedups: [2, 4].map(|breakers| concentration(breakers, options)),
            speedup: 1.0,
            crosses_magma: true,
            swims: !options.cannot_swim,
            floats: options.float_in_water,
            deep_water: options.water_avoid_depth,
            dives: false,
            treads: false,
            sinks: false,
        }
    }

    /// Adapts the profile to a body this many blocks high, from 1 to 4.
    pub fn sized(self, height: f64) -> Self {
        Self { height: floor(height * 16.0 + 0.999).clamp(WHOLE, 4 * WHOLE), ..self }
    }

    /// Adapts the profile to this body, at its own node.
    pub fn fitted_to(self, body: &Body) -> Self {
        Self { wide: body.is_wide(), ..self.sized(body.height) }
    }

    /// Adapts the profile to this many hunters. There are only three tiers, so that fields can share their graphs.
    pub fn shared_by(self, hunters: usize) -> Self {
        let (solo_toll, speedup) = match hunters {
            0..=1 => (0, 1.0),
            2..=3 => (penalties::SOLO_MOVE_IN_GROUP, self.speedups[0]),
            _ => (penalties::SOLO_MOVE_IN_CROWD, self.speedups[1]),
        };
        Self { solo_toll, speedup, ..self }
    }

    /// Adapts the profile to a block that only the digger can reach.
    pub fn digging_alone(self) -> Self {
        Self { speedup: 1.0, ..self }
    }

    pub fn is_long_dig(&self, block: &BlockTraits) -> bool {
        self.break_ticks(block).is_some_and(|ticks| ticks > SOLO_DIG_TICKS)
    }

    /// Returns the ticks for which the block holds these hunters up, if they may break it.
    pub fn delay(&self, block: &BlockTraits) -> Option<f64> {
        let ticks = self.break_ticks(block)?;
        let shared = (ticks - SOLO_DIG_TICKS).max(0.0);
        Some(ticks.min(SOLO_DIG_TICKS) + shared / self.speedup)
    }

    pub fn limited_to(self, edits: AllowedEdits) -> Self {
        Self { breaks: self.breaks && edits.breaks, builds: self.builds && edits.builds, ..self }
    }

    /// Opens deep water, as a volume field does. A body that avoids even a ford never dives.
    pub fn diving(self) -> Self {
        let dives = !self.swims && !self.wide && self.deep_water > 1;
        Self { dives, treads: dives && !self.builds, sinks: dives && !self.builds, ..self }
    }

    /// Allows long drops into water, which make every solve slower.
    pub fn with_water_drops(self) -> Self {
        Self { strides: Strides { max_drop: MAX_WATER_DROP_BLOCKS, ..self.strides }, ..self }
    }

    /// Takes over the rules for water that a field was solved for.
    pub fn in_water_as(self, planned: &Self) -> Self {
        let Self { strides, dives, treads, sinks, .. } = *planned;
        Self { strides: Strides { max_drop: strides.max_drop, ..self.strides }, dives, treads, sinks, ..self }
    }

    /// Closes deep water and long drops, for a path that is not checked against the hunter's breath.
    pub fn wading(self) -> Self {
        Self {
            strides: Strides { max_drop: self.safe_drop, ..self.strides },
            dives: false,
            treads: false,
            sinks: false,
            ..self
        }
    }

    pub fn without_edits(self) -> Self {
        Self { breaks: false, builds: false, ..self }
    }

    /// Adapts the profile to a step aside, which is worth no edit, burn or dive.
    pub fn strolling(self) -> Self {
        Self { crosses_magma: false, ..self.without_edits().wading() }
    }

    /// Returns the body's height in whole blocks, rounded up.
    pub fn stature(&self) -> i32 {
        (self.height + WHOLE - 1) / WHOLE
    }

    /// Returns the ticks that one zombie needs to break the block, if it may break it.
    pub fn break_ticks(&self, block: &BlockTraits) -> Option<f64> {
        let hardness = f64::from(block.hardness);
        // The game gives water and lava a hardness, though nothing can break them.
        let flows = block.replaceable && block.fluid != Fluid::None;
        let allowed =
            self.breaks && !block.protected && !flows && (0.0..=self.max_hardness).contains(&hardness);
        if !allowed {
            return None;
        }
        let speed = if block.needs_tool { BARE_HAND_SPEED_FACTOR } else { 1.0 };
        Some(hardness / (self.wear * speed))
    }
}

/// Returns how many times as fast as one zombie this many zombies break a block.
pub fn concentration(breakers: usize, options: &Options) -> f64 {
    let bonus = breakers.saturating_sub(1) as f64 * options.break_concentration_per_breaker;
    (1.0 + bonus).min(options.break_concentration_cap)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terrain::sketch::{LAVA, WATER, states};

    #[test]
    fn a_fluid_is_never_dug_however_hard_a_block_may_be() {
        let profile = Profile { max_hardness: 10_000.0, ..Profile::new(&Options::default(), true) };
        for fluid in [WATER, LAVA] {
            assert_eq!(profile.break_ticks(&states()[fluid.0 as usize]), None);
        }
        let waterlogged = BlockTraits { fluid: Fluid::Water, ..BlockTraits::cube(100.0, false) };
        assert!(profile.break_ticks(&waterlogged).is_some());
    }
}
