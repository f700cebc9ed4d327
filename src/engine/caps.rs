//! The limits that a busy server can reach. Each shows in the status while it binds, and once in the log.

use crate::agent::world::World;
use crate::contract::{Tick, Ticks};
use crate::field::graph_cache::MOST_BYTES;
use crate::field::schedule::{MOST_FIELDS, MOST_FOR_OTHERS};
use crate::ledger::MOST_OWED;
use crate::terrain::MOST_SECTIONS;

/// Ticks for which a limit stays in the status.
const SHOWN: Ticks = 1200;

struct Cap {
    /// Its place in the list of limits.
    row: usize,
    text: String,
    last: Tick,
}

/// Those that have ever been reached.
#[derive(Default)]
pub struct Caps(Vec<Cap>);

impl Caps {
    pub fn note(&mut self, world: &World, records: usize, dimension: &str) {
        let (options, fields) = (&world.options, &world.pathfinding.fields);
        let now_if = |full: bool| full.then_some(world.now);
        let limits = [
            (
                world.mirror.last_full(),
                format_args!("all {MOST_SECTIONS} sections of terrain are in use, so fields reach less far"),
            ),
            (
                fields.full,
                format_args!(
                    "there are {MOST_FIELDS} fields, or {MOST_FOR_OTHERS} for other goals than players, so some \
                     hunters go by routes"
                ),
            ),
            (
                fields.graphs_full,
                format_args!("priced terrain fills its {} MB, so solves take longer", MOST_BYTES >> 20),
            ),
            (
                fields.over_budget,
                format_args!("the solvers' share of time is used up, so fields are renewed less often"),
            ),
            (
                world.pathfinding.routes.full,
                format_args!("there is no room for more routes (routeMaxNodes), so some hunters have none"),
            ),
            (
                now_if(options.max_concurrent_breaks > 0 && world.construction.digs.is_full(options)),
                format_args!("maxConcurrentBreaks blocks are being dug, so others wait"),
            ),
            (
                now_if(records > 0 && records >= options.offscreen_max_records as usize),
                format_args!("offscreenMaxRecords hunters are off screen, so others are left to the game"),
            ),
            (
                now_if(world.ledger.is_full()),
                format_args!(
                    "it owes {MOST_OWED} blocks, so it digs and builds no more until some have healed"
                ),
            ),
        ];
        for (row, (last, text)) in limits.into_iter().enumerate() {
            match (last, self.0.iter_mut().find(|known| known.row == row)) {
                (Some(last), Some(known)) => known.last = last,
                (Some(last), None) => {
                    self.0.push(Cap { row, text: text.to_string(), last });
                    log::warn!("The horde is at a limit in {dimension}: {text}.");
                }
                (None, _) => {}
            }
        }
    }

    pub fn binding(&self, now: Tick) -> Vec<String> {
        self.0.iter().filter(|cap| now.abs_diff(cap.last) < SHOWN).map(|cap| cap.text.clone()).collect()
    }
}
