//! Lamps and sunlight at the place of a return. Only the host knows the light, so it is asked first.

use rustc_hash::FxHashMap;

use super::record::OffscreenHunter;
use crate::contract::{Light, Tick, Ticks};
use crate::space::{Cell, Vec3};

/// Ticks for which an answer holds, and for which one is awaited.
const FRESH: Ticks = 30;
const PROBES_A_TICK: usize = 32;
/// A zombie's eyes are at this share of its height.
const EYES: f64 = 0.89;

#[derive(Debug, Default)]
pub struct Lights {
    /// Each answer with the tick on which it came, or none with the tick of the question.
    cells: FxHashMap<Cell, (Option<Light>, Tick)>,
    pub probes: Vec<Cell>,
    daylight: bool,
    now: Tick,
}

impl Lights {
    pub fn take(&mut self, answers: &[Light], daylight: bool, now: Tick) {
        (self.daylight, self.now) = (daylight, now);
        self.cells.retain(|_, (_, since)| now.abs_diff(*since) < FRESH);
        self.cells.extend(answers.iter().map(|&light| (light.at, (Some(light), now))));
    }

    fn read(&mut self, cell: Cell) -> Option<Light> {
        if !self.cells.contains_key(&cell) && self.probes.len() < PROBES_A_TICK {
            self.cells.insert(cell, (None, self.now));
            self.probes.push(cell);
        }
        self.cells.get(&cell)?.0
    }

    /// Once it is known, whether the sun would set it alight there. Rain that reaches its feet reaches its eyes.
    pub fn would_burn(&mut self, record: &OffscreenHunter, feet: Vec3) -> Option<bool> {
        if !self.daylight || record.mob.sunproof || record.mob.helmet {
            return Some(false);
        }
        self.read(feet.raised(record.size.1 * EYES).cell()).map(|light| light.open_sky && !light.rain)
    }

    /// Once it is known, whether lamps keep it away. One whose way here was not all seen may only appear where the
    /// game could spawn it.
    pub fn is_too_bright(&mut self, record: &OffscreenHunter, feet: Vec3) -> Option<bool> {
        if record.crossing.is_none() && !record.is_recruit() {
            return Some(false);
        }
        self.read(feet.cell()).map(|light| light.block > light.spawn_limit)
    }
}
