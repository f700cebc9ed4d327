//! Data packs and other mods hear of a breach once, and not of every block in it.

use rustc_hash::FxHashSet;

use crate::contract::{Cue, EditKind, Observation, Orders, Tick, Ticks, Verdict};
use crate::space::Cell;

/// A broken block belongs to an earlier breach if that was this near, and has lost a block within this time.
const SAME_BREACH_BLOCKS: f64 = 8.0;
const SAME_BREACH_TICKS: Ticks = 600;

#[derive(Default)]
pub(super) struct BreachCues {
    /// The host has been told to break these blocks, and has yet to answer.
    ordered: FxHashSet<Cell>,
    /// The latest block of each breach, with the tick on which it was broken.
    recent: Vec<(Cell, Tick)>,
}

impl BreachCues {
    /// Adds a cue for each breach that the host has just reported, and notes the breaks in these orders.
    pub fn note(&mut self, seen: &Observation, orders: &mut Orders) {
        self.recent.retain(|&(_, when)| seen.tick.abs_diff(when) < SAME_BREACH_TICKS);
        for outcome in &seen.outcomes {
            let is_break = self.ordered.remove(&outcome.at);
            if !is_break || !matches!(outcome.verdict, Verdict::Done(_)) {
                continue;
            }
            let is_near = |block: Cell| (block.middle() - outcome.at.middle()).length() <= SAME_BREACH_BLOCKS;
            if let Some(breach) = self.recent.iter_mut().find(|(block, _)| is_near(*block)) {
                *breach = (outcome.at, seen.tick);
            } else {
                self.recent.push((outcome.at, seen.tick));
                orders.night.cues.push(Cue::Breach(outcome.at));
            }
        }
        let breaks = orders.edits.iter().filter(|edit| matches!(edit.kind, EditKind::Break { .. }));
        self.ordered.extend(breaks.map(|edit| edit.at));
    }
}
