//! How a field asks the mirror for its terrain, and how long it waits for it.

use crate::contract::{Tick, Ticks};
use crate::space::{CellBox, SectionPos, Vec3};
use crate::terrain::{Mirror, Priority};

/// A field reminds the mirror this often that it still needs its terrain.
const REMINDER_TICKS: Ticks = 100;

#[derive(Default)]
pub(super) struct TerrainNeeds {
    /// The field's usual box. Terrain outside it serves only a wider search, and has a low priority.
    pub usual_box: CellBox,
    reminded: Tick,
    /// When the next whole solve began to wait for terrain. The wait goes on during a solve of the near part.
    waiting_since: Option<Tick>,
}

impl TerrainNeeds {
    /// Asks for the sections of `area` that the mirror lacks, the nearest to `goal` first. Returns true if there is
    /// nothing to wait for.
    pub fn request_missing(&self, mirror: &mut Mirror, area: CellBox, goal: Vec3) -> bool {
        let mut missing: Vec<_> =
            area.sections().filter(|section| !mirror.terrain().is_known(section.origin())).collect();
        missing.sort_by_cached_key(|&section| distance(section, goal));
        self.request(mirror, missing, goal)
    }

    pub fn is_reminder_due(&self, now: Tick) -> bool {
        now >= self.reminded + REMINDER_TICKS
    }

    /// Tells the mirror that all of `area` is still in use.
    pub fn remind(&mut self, mirror: &mut Mirror, area: CellBox, goal: Vec3, now: Tick) {
        self.reminded = now;
        self.request(mirror, area.sections(), goal);
    }

    /// Starts or continues the wait for terrain, and returns the tick on which it started.
    pub fn wait(&mut self, now: Tick) -> Tick {
        *self.waiting_since.get_or_insert(now)
    }

    pub fn stop_waiting(&mut self) {
        self.waiting_since = None;
    }

    fn request(
        &self,
        mirror: &mut Mirror,
        sections: impl IntoIterator<Item = SectionPos>,
        goal: Vec3,
    ) -> bool {
        let mut all_here = true;
        for section in sections {
            let is_outside = section.cells().cut_to(self.usual_box.grown(0, 16)).is_empty();
            let priority =
                if is_outside { Priority::WIDER_SEARCH } else { Priority::field(distance(section, goal)) };
            all_here &= mirror.need_at(priority, [section]);
        }
        all_here
    }
}

fn distance(section: SectionPos, goal: Vec3) -> u32 {
    (section.origin().offset(8, 8, 8).corner() - goal).length() as u32
}
