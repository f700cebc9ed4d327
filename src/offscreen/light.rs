//! Lamps and sunlight can prevent a return. Only the host knows the light, so the engine asks it first.

use rustc_hash::FxHashMap;

use super::hunter::OffscreenHunter;
use crate::contract::{Light, Tick, Ticks};
use crate::space::{Cell, Vec3};

/// An answer is kept for this long, and a question is asked again after this long without an answer.
const ANSWER_LIFETIME_TICKS: Ticks = 30;
const MAX_PROBES_PER_TICK: usize = 32;
/// A zombie's eyes are at this share of its height.
const EYE_HEIGHT_SHARE: f64 = 0.89;

#[derive(Debug, Default)]
pub struct Lights {
    /// Each entry holds an answer and the tick on which it came, or `None` and the tick of the question.
    cells: FxHashMap<Cell, (Option<Light>, Tick)>,
    /// The cells to ask the host about in this tick.
    pub probes: Vec<Cell>,
    daylight: bool,
    now: Tick,
}

impl Lights {
    pub fn take(&mut self, answers: &[Light], daylight: bool, now: Tick) {
        self.daylight = daylight;
        self.now = now;
        self.cells.retain(|_, (_, since)| now.abs_diff(*since) < ANSWER_LIFETIME_TICKS);
        self.cells.extend(answers.iter().map(|&light| (light.at, (Some(light), now))));
    }

    /// Returns the light in a cell if it is known, and otherwise asks for it.
    pub fn get_or_ask(&mut self, cell: Cell) -> Option<Light> {
        if !self.cells.contains_key(&cell) && self.probes.len() < MAX_PROBES_PER_TICK {
            self.cells.insert(cell, (None, self.now));
            self.probes.push(cell);
        }
        let (light, _) = self.cells.get(&cell)?;
        *light
    }

    /// Returns whether the sun would set the hunter on fire there, or `None` until the host has answered.
    pub(super) fn would_burn(&mut self, hunter: &OffscreenHunter, feet: Vec3) -> Option<bool> {
        if !self.daylight || hunter.mob.sunproof || hunter.mob.helmet {
            return Some(false);
        }
        // One probe is enough, because rain that reaches the feet also reaches the eyes.
        let light = self.get_or_ask(feet.raised(hunter.height() * EYE_HEIGHT_SHARE).cell())?;
        Some(light.open_sky && !light.rain)
    }

    /// Returns whether lamps keep the hunter from appearing there, or `None` until the host has answered. A hunter that
    /// has crossed unloaded land may only appear where the game could spawn it.
    pub(super) fn is_too_bright(&mut self, hunter: &OffscreenHunter, feet: Vec3) -> Option<bool> {
        if hunter.crossing.is_none() {
            return Some(false);
        }
        let light = self.get_or_ask(feet.cell())?;
        Some(light.block > light.spawn_limit)
    }
}
