//! The limits that a busy server can reach. A limit that is reached shows in the status, and once in the log.

use crate::agent::world::World;
use crate::contract::{Tick, Ticks};
use crate::field::graph_cache::MOST_BYTES;
use crate::field::schedule::{MOST_FIELDS, MOST_FOR_OTHERS};
use crate::ledger::MOST_OWED;
use crate::terrain::MAX_SECTIONS;

/// A limit stays in the status for this long after it was last reached.
const SHOWN_FOR_TICKS: Ticks = 1200;

struct ReachedCap {
    /// This is the limit's index in the list in [`ReachedCaps::note`].
    index: usize,
    text: String,
    last_reached: Tick,
}

/// This list holds every limit that the engine has ever reached.
#[derive(Default)]
pub struct ReachedCaps(Vec<ReachedCap>);

impl ReachedCaps {
    /// Notes when each limit was last reached, and logs a limit that is reached for the first time.
    pub fn note(&mut self, world: &World, offscreen_count: usize, dimension: &str) {
        let options = &world.options;
        let fields = &world.pathfinding.fields;
        let digs_are_full = options.max_concurrent_breaks > 0 && world.construction.digs.is_full(options);
        let offscreen_is_full =
            offscreen_count > 0 && offscreen_count >= options.offscreen_max_records as usize;
        let now_if = |is_full: bool| is_full.then_some(world.now);
        let limits = [
            (
                world.mirror.last_full(),
                format_args!("all {MAX_SECTIONS} sections of terrain are in use, so paths reach less far"),
            ),
            (
                fields.full,
                format_args!(
                    "there are {MOST_FIELDS} flow fields, or {MOST_FOR_OTHERS} for targets other than players, so \
                     some zombies get simpler paths"
                ),
            ),
            (
                fields.graphs_full,
                format_args!("the terrain cache fills its {} MB, so paths take longer", MOST_BYTES >> 20),
            ),
            (
                fields.over_budget,
                format_args!("the time for computing paths is used up, so paths are updated less often"),
            ),
            (
                world.pathfinding.routes.full,
                format_args!("there is no room for more routes (routeMaxNodes), so some zombies have none"),
            ),
            (now_if(digs_are_full), format_args!("maxConcurrentBreaks blocks are being dug, so others wait")),
            (
                now_if(offscreen_is_full),
                format_args!("offscreenMaxRecords zombies are off screen, so others stay in the world"),
            ),
            (
                now_if(world.ledger.is_full()),
                format_args!(
                    "it owes {MOST_OWED} blocks, so it digs and builds no more until some have healed"
                ),
            ),
        ];
        for (index, (last_reached, text)) in limits.into_iter().enumerate() {
            let Some(last_reached) = last_reached else { continue };
            if let Some(known) = self.0.iter_mut().find(|known| known.index == index) {
                known.last_reached = last_reached;
            } else {
                self.0.push(ReachedCap { index, text: text.to_string(), last_reached });
                log::warn!("The horde is at a limit in {dimension}: {text}.");
            }
        }
    }

    pub fn recently_reached(&self, now: Tick) -> Vec<String> {
        let recent = self.0.iter().filter(|cap| now.abs_diff(cap.last_reached) < SHOWN_FOR_TICKS);
        recent.map(|cap| cap.text.clone()).collect()
    }
}
