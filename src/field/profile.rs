//! Who a route is for: the size of the body, what it may do, and what that costs.

use super::graph::{SlabCost, Strides};
use crate::config::Options;
use crate::contract::{BlockTraits, Body, Fluid};
use crate::space::floor;
use crate::terrain::WHOLE;

/// The height of an adult in whole blocks.
pub const ADULT: i32 = 2;
/// The longest drop into water.
pub const MAX_WATER_DROP_BLOCKS: i32 = 20;
/// The game's pace by hand on a block that needs a tool: 30 over 100.
const WITHOUT_TOOL: f64 = 0.3;
/// Ticks of digging that are priced as one zombie's work. Only a longer dig is sure to gather helpers.
const UNAIDED: f64 = 300.0;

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
    /// Of the body, in sixteenths.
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
    /// The toll on a pillar or a shaft, which serves one zombie where stairs would serve all.
    pub solo_toll: u32,
    /// How many times as fast as one zombie a few dig, and a crowd.
    pub speedups: [f64; 2],
    /// That which applies to a block that its neighbours can reach too.
    pub speedup: f64,
    /// It crosses magma if it must.
    pub crosses_magma: bool,
    pub swims: bool,
    pub floats: bool,
    /// Water this deep closes a route, unless the body swims or dives.
    pub deep_water: i32,
    /// Deep water is only dear. Whoever follows such a way must mind his breath.
    pub dives: bool,
    /// It claws its way up to a bank, since it cannot build there.
    pub treads: bool,
    /// It drops to the bed of deep water, since its prey is there or nothing else serves.
    pub sinks: bool,
}

impl Profile {
    /// For a lone adult. `edits` says whether the hunt and the level allow any.
    pub fn new(options: &Options, edits: bool) -> Self {
        let edits = edits && options.block_ops_enabled && options.block_ops_per_tick > 0;
        let (level, diagonal) = (options.flow_ortho_cost as SlabCost, options.flow_diagonal_cost as SlabCost);
        Self {
            height: ADULT * WHOLE,
            wide: false,
            // A jump takes 12 ticks on top of the walk's 9, and a drop of one block 5.
            strides: Strides {
                level,
                diagonal,
                up: level * 2,
                down: level + level * 2 / 5,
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

    /// For a body this many blocks high, from 1 to 4.
    pub fn sized(self, height: f64) -> Self {
        Self { height: floor(height * 16.0 + 0.999).clamp(WHOLE, 4 * WHOLE), ..self }
    }

    /// For this body, at its own node.
    pub fn fitted_to(self, body: &Body) -> Self {
        Self { wide: body.is_wide(), ..self.sized(body.height) }
    }

    /// For this many hunters. There are only three tiers, so that fields can share their graphs.
    pub fn shared_by(self, hunters: usize) -> Self {
        let (solo_toll, speedup) = match hunters {
            0..=1 => (0, 1.0),
            2..=3 => (100, self.speedups[0]),
            _ => (300, self.speedups[1]),
        };
        Self { solo_toll, speedup, ..self }
    }

    /// For a block that only the digger can reach.
    pub fn digging_alone(self) -> Self {
        Self { speedup: 1.0, ..self }
    }

    pub fn is_long_dig(&self, block: &BlockTraits) -> bool {
        self.break_ticks(block).is_some_and(|ticks| ticks > UNAIDED)
    }

    /// Ticks for which the block holds these hunters up, if they may break it.
    pub fn delay(&self, block: &BlockTraits) -> Option<f64> {
        self.break_ticks(block).map(|ticks| ticks.min(UNAIDED) + (ticks - UNAIDED).max(0.0) / self.speedup)
    }

    pub fn limited_to(self, edits: AllowedEdits) -> Self {
        Self { breaks: self.breaks && edits.breaks, builds: self.builds && edits.builds, ..self }
    }

    /// For the ways of a volume field. One that avoids even a ford never dives.
    pub fn diving(self) -> Self {
        let dives = !self.swims && !self.wide && self.deep_water > 1;
        Self { dives, treads: dives && !self.builds, sinks: dives && !self.builds, ..self }
    }

    /// With long drops into water, which make every solve slower.
    pub fn plunging(self) -> Self {
        Self { strides: Strides { max_drop: MAX_WATER_DROP_BLOCKS, ..self.strides }, ..self }
    }

    /// With the ways through water that a field was solved for.
    pub fn in_water_as(self, planned: &Self) -> Self {
        let Self { strides, dives, treads, sinks, .. } = *planned;
        Self { strides: Strides { max_drop: strides.max_drop, ..self.strides }, dives, treads, sinks, ..self }
    }

    /// For a way that nobody checks against his breath.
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

    /// For a step aside, which is worth no edit, burn or dive.
    pub fn strolling(self) -> Self {
        Self { crosses_magma: false, ..self.without_edits().wading() }
    }

    /// The body's height in whole blocks, rounded up.
    pub fn stature(&self) -> i32 {
        (self.height + WHOLE - 1) / WHOLE
    }

    /// Ticks that one zombie needs for the block, if it may break it.
    pub fn break_ticks(&self, block: &BlockTraits) -> Option<f64> {
        let hardness = f64::from(block.hardness);
        // The game gives water and lava a hardness, though nothing can break them.
        let flows = block.replaceable && block.fluid != Fluid::None;
        let allowed =
            self.breaks && !block.protected && !flows && (0.0..=self.max_hardness).contains(&hardness);
        allowed.then(|| hardness / (self.wear * if block.needs_tool { WITHOUT_TOOL } else { 1.0 }))
    }
}

/// How many times faster than one zombie this many break a block.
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
