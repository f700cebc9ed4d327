//! The time of day, the sun, and the light of lamps.

use std::collections::VecDeque;

use hordeflow::contract::{Level, StateId, Weather};
use hordeflow::space::{Cell, CellBox};
use rustc_hash::FxHashSet;

use super::material::{Material, Shape};
use super::world::SimWorld;
use crate::blocks::listed;
use crate::scenario::MAX_Y;

const DAY_TICKS: u64 = Level::DAY;
const FULL_LIGHT: u8 = 15;
/// The sky's light at night.
const NIGHT_LIGHT: f32 = 4.0;
/// The times of day during which the sky's light falls.
const DUSK_TIMES: std::ops::Range<u64> = 11_867..13_670;
/// The times of day during which the sky's light rises again.
const DAWN_TIMES: std::ops::Range<u64> = 22_330..DAY_TICKS + 133;
/// The times of day at which no monster burns.
const NO_SUNBURN_TIMES: std::ops::Range<u64> = 12_542..23_460;
/// The least light at which it is bright outside.
const BRIGHT_LIGHT: u8 = 12;

/// Clear blocks whose whole top or bottom face shuts light out. The block data does not tell them from a
/// carpet.
const SHADING_BLOCKS: &str = "*_slab *_stairs snow dirt_path farmland";

impl SimWorld {
    /// Returns true if a block in the cell or above it matches.
    fn any_above(&self, cell: Cell, matches: impl Fn(StateId) -> bool) -> bool {
        if cell.y > MAX_Y {
            return false;
        }
        let mut found = false;
        let column = CellBox::spanning(cell, Cell { y: MAX_Y, ..cell });
        self.each(column, |_, state| found = found || matches(state));
        found
    }

    pub fn sees_sky(&self, cell: Cell) -> bool {
        !self.any_above(cell, |state| {
            let block = self.blocks.get(state);
            block.opacity > 0 || listed(SHADING_BLOCKS, &block.name)
        })
    }

    /// There are no biomes, so rain falls wherever nothing is overhead.
    pub fn is_raining_at(&self, level: &Level, cell: Cell) -> bool {
        level.weather != Weather::Clear
            && self.sees_sky(cell)
            && !self.any_above(cell, |state| Material::of(state).shape != Shape::Empty)
    }

    /// Returns the light that lamps give a cell. Light loses one level with each step, and passes no opaque
    /// block.
    pub fn block_light(&self, cell: Cell) -> u8 {
        let brightest = self.brightest_lamp_near(cell);
        let mut light = 0;
        let mut open = VecDeque::from([(cell, 0)]);
        let mut seen = FxHashSet::from_iter([cell]);
        while let Some((at, steps)) = open.pop_front() {
            // No lamp that is this far away or farther can give more light.
            if light + steps >= brightest {
                break;
            }
            let block = self.block(at);
            light = light.max(block.emission.saturating_sub(steps));
            if block.opacity >= FULL_LIGHT {
                continue;
            }
            for by in [-1, 1] {
                for next in [at.offset(by, 0, 0), at.offset(0, by, 0), at.offset(0, 0, by)] {
                    let is_new = seen.insert(next);
                    if is_new {
                        open.push_back((next, steps + 1));
                    }
                }
            }
        }
        light
    }

    /// Returns the emission of the brightest block whose light could reach the cell.
    fn brightest_lamp_near(&self, cell: Cell) -> u8 {
        let radius = i32::from(FULL_LIGHT) - 1;
        let mut brightest = 0;
        let mut last_state = None;
        self.each(CellBox::around(cell, radius, radius), |_, state| {
            if last_state != Some(state) {
                last_state = Some(state);
                brightest = brightest.max(self.blocks.get(state).emission);
            }
        });
        brightest
    }
}

/// Returns the light level under the open sky.
fn daylight(level: &Level) -> u8 {
    let Some(time) = level.day_time.map(|time| time % DAY_TICKS) else { return 0 };
    let progress_through = |span: std::ops::Range<u64>| {
        let time = if time < DUSK_TIMES.start { time + DAY_TICKS } else { time };
        (time.saturating_sub(span.start) as f32 / (span.end - span.start) as f32).min(1.0)
    };
    let clouds = match level.weather {
        Weather::Clear => 0.0,
        Weather::Rain => 0.3125,
        Weather::Thunder => 0.527_343_75,
    };
    let day = (1.0 - progress_through(DUSK_TIMES) + progress_through(DAWN_TIMES)) * (1.0 - clouds);
    FULL_LIGHT - ((f32::from(FULL_LIGHT) - NIGHT_LIGHT) * (1.0 - day)) as u8
}

pub fn is_bright_outside(level: &Level) -> bool {
    daylight(level) >= BRIGHT_LIGHT
}

/// Returns the chance that the sun strikes a monster under the open sky in this tick, or `None` while no
/// monster burns.
pub fn sunburn_chance(level: &Level) -> Option<f32> {
    let sunny = is_bright_outside(level)
        && level.day_time.is_some_and(|time| !NO_SUNBURN_TIMES.contains(&(time % DAY_TICKS)));
    if !sunny {
        return None;
    }
    let share = f32::from(daylight(level)) / f32::from(FULL_LIGHT);
    let brightness = share / (4.0 - 3.0 * share);
    Some((brightness - 0.4) / 15.0)
}
