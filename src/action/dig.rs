//! Wearing blocks down. Progress belongs to the block, so a digger that is pushed away loses nothing.

use std::collections::BTreeMap;

use super::maneuver::{Maneuver, Plan};
use crate::body::command::Task;
use crate::body::foothold::Foothold;
use crate::body::reason::Rule;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Act, BodyId, Crack, EditKind, Orders, PreyId, StateId, Tick, Ticks};
use crate::field::profile::concentration;
use crate::field::stance::Pricer;
use crate::ledger::Ledger;
use crate::space::Cell;
use crate::terrain::{Mirror, Terrain};

/// A digger swings its arm once in this many ticks.
const SWING_INTERVAL_TICKS: Ticks = 8;
/// A requested block is struck from this far away.
const REQUEST_REACH_BLOCKS: f64 = 2.5;
/// A hunter that has stood inside a block's cell for this long breaks the block.
const HEMMED_IN_TICKS: u32 = 10;

pub fn task(view: &HunterView<'_>, block: Cell) -> Task {
    Task::Dig(block, view.pricer.terrain.block(block).state)
}

/// Strikes a block that was asked for, once it is in reach.
pub fn on_request(view: &HunterView<'_>, block: Cell) -> Option<Plan> {
    let in_reach = (block.middle() - view.body.at.raised(1.0)).length() <= REQUEST_REACH_BLOCKS;
    in_reach.then(|| Plan::new(Maneuver::Work(task(view, block)), Rule::RequestedBreach))
}

/// Digs out a hunter that gravel has fallen on, or that has slipped between two fence posts.
pub fn break_free(view: &HunterView<'_>, foothold: Foothold) -> Option<Plan> {
    if foothold.firm || view.waited < HEMMED_IN_TICKS {
        return None;
    }
    let block = view.pricer.obstacle(view.node)?;
    Some(Plan::new(Maneuver::BreakFree(block), Rule::BreakFree))
}

pub fn swing(block: Cell, by: BodyId, now: Tick) -> Option<Act> {
    (now.0 + Ticks::from(by.0)).is_multiple_of(SWING_INTERVAL_TICKS).then_some(Act::Swing(block))
}

pub fn is_done(terrain: &Terrain, block: Cell, state: StateId) -> bool {
    terrain.block(block).state != state
}

/// A breaker is a hunter that strikes a block.
#[derive(Clone, Copy)]
pub struct Breaker {
    pub body: BodyId,
    /// The factor that the hunter's role puts on its digging.
    pub speed: f64,
    pub last_blow: Tick,
}

struct Dig {
    state: StateId,
    progress: f64,
    breakers: Vec<Breaker>,
    prey: Option<PreyId>,
    shown_crack: Option<u8>,
}

#[derive(Default)]
pub struct Digs(BTreeMap<Cell, Dig>);

impl Digs {
    pub fn is_full(&self, options: &Options) -> bool {
        self.0.len() >= options.max_concurrent_breaks as usize
    }

    /// Returns the block's progress from 0 to 1, and the number of its breakers.
    pub fn progress(&self, block: Cell) -> (f64, usize) {
        self.0.get(&block).map_or((0.0, 0), |dig| (dig.progress.min(1.0), dig.breakers.len()))
    }

    pub fn strike(
        &mut self,
        (at, state): (Cell, StateId),
        by: Breaker,
        prey: Option<PreyId>,
        options: &Options,
    ) {
        if self.is_full(options) && !self.0.contains_key(&at) {
            return;
        }
        let dig = self.0.entry(at).or_insert(Dig {
            state,
            progress: 0.0,
            breakers: Vec::new(),
            prey,
            shown_crack: None,
        });
        match dig.breakers.iter_mut().find(|other| other.body == by.body) {
            Some(breaker) => *breaker = by,
            None => dig.breakers.push(by),
        }
    }

    /// Adds the blows of the last `ticks`, shows the cracks, and breaks what is worn through.
    pub fn wear(&mut self, context: &mut EditContext<'_>, ticks: Ticks) {
        let EditContext { pricer, options, now, .. } = *context;
        self.0.retain(|&at, dig| {
            dig.breakers.retain(|breaker| now < breaker.last_blow + options.break_grace_ticks as Ticks);
            let Some(break_ticks) = dig.break_ticks(at, pricer) else {
                dig.show_crack(at, None, context.orders);
                return false;
            };
            if let Some(striker) = dig.breakers.iter().find(|breaker| breaker.last_blow == now).copied() {
                let count = dig.breakers.len();
                let mean_speed = dig.breakers.iter().map(|breaker| breaker.speed).sum::<f64>() / count as f64;
                dig.progress += ticks as f64 * mean_speed * concentration(count, options) / break_ticks;
                dig.break_when_worn(at, striker.body, context);
            }
            let crack = (dig.progress * 10.0).min(9.0) as u8;
            dig.show_crack(at, Some(crack), context.orders);
            true
        });
    }
}

impl Dig {
    /// Returns how long one hunter needs for the whole block, or `None` if the dig is over.
    fn break_ticks(&self, at: Cell, Pricer { terrain, profile }: Pricer<'_>) -> Option<f64> {
        let block = terrain.block(at);
        if block.state != self.state || terrain.forbids(at) || self.breakers.is_empty() {
            return None;
        }
        profile.break_ticks(&block.traits)
    }

    /// Tells the ledger that the block is to be broken, and orders that once the block is worn through.
    fn break_when_worn(&self, at: Cell, by: BodyId, context: &mut EditContext<'_>) {
        let terrain = context.pricer.terrain;
        let traits = &terrain.block(at).traits;
        let only_if_empty = traits.only_if_empty;
        let drops = context.ledger.drops(at, traits.block_entity && !only_if_empty, context.options);
        let spares_decorations = context.options.break_protect_block_entities;
        let kind = EditKind::Break { by, drops, only_if_empty, spares_decorations };
        context.ledger.intend(at, kind, terrain);
        // The tolerance is there because hardness is a 32-bit float.
        if self.progress >= 1.0 - 1e-6 {
            context.ledger.order(at, kind, self.prey, context.mirror, context.orders);
        }
    }

    fn show_crack(&mut self, at: Cell, crack: Option<u8>, orders: &mut Orders) {
        if self.shown_crack != crack {
            self.shown_crack = crack;
            orders.cracks.push(Crack { at, stage: crack });
        }
    }
}

/// Everything that is needed to carry out an edit.
pub struct EditContext<'a> {
    pub pricer: Pricer<'a>,
    pub mirror: &'a Mirror,
    pub ledger: &'a mut Ledger,
    pub orders: &'a mut Orders,
    pub options: &'a Options,
    pub now: Tick,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_breakers_are_2_8_times_faster_than_one_and_six_reach_the_cap_of_4() {
        let speeds = [1, 4, 6, 500].map(|breakers| concentration(breakers, &Options::default()));
        assert!(
            speeds.iter().zip([1.0, 2.8, 4.0, 4.0]).all(|(got, want)| (got - want).abs() < 1e-9),
            "{speeds:?}"
        );
    }
}
