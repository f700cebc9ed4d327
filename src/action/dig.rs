//! Wearing blocks down. Progress belongs to the block, so a digger that is pushed away loses nothing.

use std::collections::BTreeMap;

use crate::body::command::{Command, Task};
use crate::body::foothold::Foothold;
use crate::body::view::HunterView;
use crate::config::Options;
use crate::contract::{Act, BodyId, Crack, EditKind, Orders, PreyId, StateId, Tick, Ticks};
use crate::field::profile::concentration;
use crate::field::stance::Pricer;
use crate::ledger::Ledger;
use crate::space::Cell;
use crate::terrain::{Mirror, Terrain};

/// Ticks between two swings of a digger's arm.
const SWING: Ticks = 8;
/// A block that was asked for is struck from this many blocks away.
const STRIKING: f64 = 2.5;
/// Ticks after which a hunter that stands inside a block's cell breaks the block.
const HEMMED_IN: u32 = 10;

pub fn begin(view: &HunterView<'_>, block: Cell, standing: Command) -> Command {
    Command { task: Some(Task::Dig(block, view.pricer.terrain.block(block).state)), ..standing }
}

/// Strikes a block that was asked for, once it is in reach.
pub fn on_request(view: &HunterView<'_>, block: Cell) -> Option<Command> {
    let in_reach = (block.middle() - view.body.at.raised(1.0)).length() <= STRIKING;
    in_reach.then(|| begin(view, block, view.hold()).because("this breach was asked for"))
}

/// For a hunter that gravel has fallen on, or that has slipped between two posts.
pub fn break_free(view: &HunterView<'_>, foothold: Foothold) -> Option<Command> {
    let block = (!foothold.firm && view.waited >= HEMMED_IN).then(|| view.pricer.obstacle(view.node))??;
    Some(begin(view, block, Command::wait()).because("it is hemmed in"))
}

pub fn swing(block: Cell, by: BodyId, now: Tick) -> Option<Act> {
    (now.0 + Ticks::from(by.0)).is_multiple_of(SWING).then_some(Act::Swing(block))
}

pub fn is_done(terrain: &Terrain, block: Cell, state: StateId) -> bool {
    terrain.block(block).state != state
}

struct Dig {
    state: StateId,
    progress: f64,
    /// Each with the tick of its last blow.
    breakers: Vec<(BodyId, Tick)>,
    prey: Option<PreyId>,
    shown: Option<u8>,
}

#[derive(Default)]
pub struct Digs(BTreeMap<Cell, Dig>);

impl Digs {
    pub fn is_full(&self, options: &Options) -> bool {
        self.0.len() >= options.max_concurrent_breaks as usize
    }

    /// From 0 to 1, with the number of breakers.
    pub fn progress(&self, block: Cell) -> (f64, usize) {
        self.0.get(&block).map_or((0.0, 0), |dig| (dig.progress.min(1.0), dig.breakers.len()))
    }

    pub fn strike(
        &mut self,
        block: (Cell, StateId),
        by: BodyId,
        prey: Option<PreyId>,
        options: &Options,
        now: Tick,
    ) {
        let (at, state) = block;
        if self.is_full(options) && !self.0.contains_key(&at) {
            return;
        }
        let dig =
            self.0.entry(at).or_insert(Dig { state, progress: 0.0, breakers: Vec::new(), prey, shown: None });
        match dig.breakers.iter_mut().find(|(other, _)| *other == by) {
            Some((_, last)) => *last = now,
            None => dig.breakers.push((by, now)),
        }
    }

    /// Adds the blows of the last `ticks`, shows the cracks, and breaks what is worn through.
    pub fn wear(&mut self, site: &mut EditContext<'_>, ticks: Ticks) {
        let EditContext { pricer, options, now, .. } = *site;
        self.0.retain(|&at, dig| {
            let block = pricer.terrain.block(at);
            dig.breakers.retain(|&(_, last)| now < last + options.break_grace_ticks as Ticks);
            let needed = pricer.profile.break_ticks(&block.traits);
            let needed = needed.filter(|_| {
                block.state == dig.state && !pricer.terrain.forbids(at) && !dig.breakers.is_empty()
            });
            let striker = dig.breakers.iter().find(|&&(_, last)| last == now);
            if let Some((needed, &(by, _))) = needed.zip(striker) {
                dig.progress += ticks as f64 * concentration(dig.breakers.len(), options) / needed;
                let only_if_empty = block.traits.only_if_empty;
                let drops = site.ledger.drops(at, block.traits.block_entity && !only_if_empty, options);
                let spares_decorations = options.break_protect_block_entities;
                let kind = EditKind::Break { by, drops, only_if_empty, spares_decorations };
                site.ledger.intend(at, kind, pricer.terrain);
                // Hardness is a 32-bit float.
                if dig.progress >= 1.0 - 1e-6 {
                    site.ledger.order(at, kind, dig.prey, site.mirror, site.orders);
                }
            }
            let stage = needed.map(|_| (dig.progress * 10.0).min(9.0) as u8);
            if std::mem::replace(&mut dig.shown, stage) != stage {
                site.orders.cracks.push(Crack { at, stage });
            }
            needed.is_some()
        });
    }
}

/// What carrying out an edit needs.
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
