//! What the minds are told at the start of a step, and what can be asked of them.

use super::{Engine, detail, find_prey};
use crate::config::Options;
use crate::contract::{Noise, Observation, Tick};
use crate::field::goal::node_at;
use crate::mind::{Counts, Wariness};

/// Deaths that one step takes note of. A hundred at once teach no more.
const MOST_DEATHS: usize = 16;

impl Engine {
    /// The mirror has taken `seen`, and the roster still holds those who have just died.
    pub(super) fn learn(&mut self, seen: &Observation) {
        seen.noises.iter().for_each(|noise| self.commons.hear(noise, self.now));
        self.wariness.watch(seen, &mut self.mirror, &self.options);
        let dead = seen.deaths.iter().filter_map(|&id| self.roster.get(id));
        for hunter in dead.filter(|hunter| hunter.intent.is_some()).take(MOST_DEATHS) {
            let prey = hunter.intent.and_then(|intent| find_prey(&self.prey, intent.prey?));
            // One that fell or was thrown to its death went wrong where it last stood.
            let node = hunter.anchor.unwrap_or_else(|| node_at(hunter.body.at));
            Wariness::mourn(node, prey, &mut self.mirror, &self.options);
        }
    }

    pub(super) fn prepare_minds(&mut self) {
        let options = &self.options;
        let divisor = options
            .lod_idle_tick_divisor
            .max(options.lod_low_tick_divisor)
            .max(options.lod_medium_tick_divisor);
        let slowest = (options.tick_buckets * divisor) as Tick * detail::strain(self.level.tick_millis);
        let minds = self.roster.iter().map(|hunter| (&hunter.mind, hunter.body.at));
        // A zombie also hears what it missed while it kept to another noise.
        self.commons.prepare(&self.prey, minds, options, (self.now, slowest + 60));
    }

    /// Starts every mind over if `options` bring another mind file.
    pub(super) fn adopt_behaviour(&mut self, options: &Options) {
        if options.behaviour != self.options.behaviour {
            self.commons.disband();
            self.roster.iter_mut().for_each(|hunter| hunter.mind.start_over());
        }
    }

    /// Makes a noise for a command or another mod.
    pub fn make_noise(&mut self, noise: &Noise) {
        self.commons.hear(noise, self.now);
    }

    pub fn sense_counts(&self) -> Counts {
        self.commons.counts()
    }
}
