//! The horde learns two things about a base: where hunters die, and which doors keep being shut in front of them.
//! Both become tolls on the terrain, which every volume field adds to its prices.

use rustc_hash::FxHashMap;

use super::loudness::MELEE_RANGE_BLOCKS;
use crate::config::Options;
use crate::contract::{Fluid, Observation, Prey, Tick, Ticks};
use crate::field::graph::SIDES;
use crate::field::moves::Move;
use crate::field::profile::Profile;
use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox};
use crate::terrain::{Mark, Mirror, Terrain};

/// The changes of at most this many cells are remembered.
const MAX_WATCHED_CELLS: usize = 2048;
const MAX_CELLS_PRICED_PER_STEP: usize = 32;
/// A cell is no longer watched after this long without a change.
const WATCH_TIMEOUT_TICKS: Ticks = 1200;
const SWEEP_PERIOD_TICKS: Ticks = WATCH_TIMEOUT_TICKS / 4;

/// A watched cell is one that somebody other than the horde has changed.
#[derive(Clone, Copy, Default)]
struct WatchedCell {
    /// The kind of block that the cell holds.
    kind: Option<u16>,
    previous_kind: Option<u16>,
    last_change: Tick,
    /// The highest cost of passing through the cell since it began to switch back and forth.
    highest_cost: u32,
    /// The part of the cell's toll that is due to its switching.
    toll: u32,
}

impl WatchedCell {
    /// Sets the toll at which passing through the cell costs as much as it did at its most expensive.
    fn update_toll(
        &mut self,
        at: Cell,
        has_reverted: bool,
        profile: &Profile,
        mirror: &mut Mirror,
        toll_ticks: Ticks,
    ) {
        let other_tolls = mirror.terrain().mark(at).toll().saturating_sub(self.toll);
        // The price below must not include the toll that is being replaced.
        mirror.set_toll(at, other_tolls, toll_ticks);
        let cost = match cost_of_passing(Pricer { terrain: mirror.terrain(), profile }, at) {
            Some(cost) => cost.saturating_sub(other_tolls),
            None => Mark::HIGHEST_TOLL,
        };
        self.highest_cost = if has_reverted { self.highest_cost.max(cost) } else { 0 };
        mirror.set_toll(at, other_tolls + self.highest_cost.saturating_sub(cost), toll_ticks);
        self.toll = mirror.terrain().mark(at).toll() - other_tolls;
    }
}

#[derive(Default)]
pub struct DangerMap {
    watched: FxHashMap<Cell, WatchedCell>,
    last_sweep: Tick,
}

impl DangerMap {
    /// Makes the cells around `node` more expensive, because a hunter died there.
    pub fn note_death(node: Cell, mirror: &mut Mirror, options: &Options) {
        if options.flow_death_cost == 0 || options.flow_wary_ticks == 0 {
            return;
        }
        for cell in CellBox::around(node, 1, 1).cells() {
            // Solid cells get no toll, because a tunnel through a trap's wall or floor is a different path.
            if cell == node || !mirror.terrain().block(cell).core {
                let toll = mirror.terrain().mark(cell).toll() + options.flow_death_cost as u32;
                mirror.set_toll(cell, toll, options.flow_wary_ticks as Ticks);
            }
        }
    }

    /// Prices a passage that keeps opening and closing as if it were always closed, so that switching it cannot make
    /// hunters turn round. The mirror must already have taken `seen`.
    pub fn watch(&mut self, seen: &Observation, mirror: &mut Mirror, options: &Options) {
        let toll_ticks = options.flow_wary_ticks as Ticks;
        self.sweep(seen.tick, toll_ticks);
        if toll_ticks == 0 || seen.changes.len() > MAX_WATCHED_CELLS {
            return;
        }
        let profile = Profile::new(options, seen.level.griefing);
        let mut priced_cells = 0;
        for change in &seen.changes {
            let at = change.at;
            let block = mirror.terrain().block(at);
            let has_room = self.watched.len() < MAX_WATCHED_CELLS || self.watched.contains_key(&at);
            if !has_room || block.traits.fluid != Fluid::None {
                continue;
            }
            let is_hordes_edit = seen.outcomes.iter().any(|edit| edit.at == at);
            if is_hordes_edit {
                continue;
            }
            let cell = self.watched.entry(at).or_default();
            if block.kind == cell.kind || priced_cells == MAX_CELLS_PRICED_PER_STEP {
                continue;
            }
            let has_reverted = cell.previous_kind.is_some() && block.kind == cell.previous_kind;
            cell.previous_kind = cell.kind;
            cell.kind = block.kind;
            cell.last_change = seen.tick;
            if has_reverted || cell.highest_cost > 0 {
                priced_cells += 1;
                cell.update_toll(at, has_reverted, &profile, mirror, toll_ticks);
            }
        }
    }

    /// Stops watching cells that no longer change. A cell with a toll is watched for as long as the toll lasts.
    fn sweep(&mut self, now: Tick, toll_ticks: Ticks) {
        if now.abs_diff(self.last_sweep) < SWEEP_PERIOD_TICKS {
            return;
        }
        self.last_sweep = now;
        self.watched.retain(|_, cell| {
            let timeout =
                if cell.toll > 0 { WATCH_TIMEOUT_TICKS.max(toll_ticks) } else { WATCH_TIMEOUT_TICKS };
            now < cell.last_change + timeout
        });
    }
}

/// Returns whether a hunter that died at the node was face to face with its prey.
pub fn is_face_to_face(node: Cell, prey: &Prey, terrain: &Terrain) -> bool {
    let is_clear = |height| terrain.sees(node.foot().raised(height), prey.at.raised(height));
    (prey.at - node.foot()).length() <= MELEE_RANGE_BLOCKS && is_clear(0.6) && is_clear(1.5)
}

/// Returns the cost of the cheapest walk that enters a node at one side and leaves it at the opposite side.
fn cost_of_passing(pricer: Pricer<'_>, node: Cell) -> Option<u32> {
    let cost_towards = |(side, &(dx, dz)): (usize, &(i32, i32))| {
        let how = Move::Side { side, dy: 0 };
        let from = node.offset(-dx, 0, -dz);
        pricer.standing(from)?;
        Some((pricer.price(from, how)?.cost + pricer.price(node, how)?.cost).0)
    };
    SIDES.iter().enumerate().filter_map(cost_towards).min()
}
