//! The blocks that hunters are waiting to place, for bridges and pillars alike.

use std::collections::BTreeMap;

use super::dig::EditContext;
use crate::contract::{Act, BodyId, EditKind, PreyId, Tick, Ticks};
use crate::space::{Aabb, Cell};

/// Placing a block takes this long, which is a little slower than a player's 4 ticks.
const PLACING_TICKS: Ticks = 6;
/// A cell that stays occupied for this long is given up.
const OCCUPIED_TIMEOUT_TICKS: Ticks = 160;

#[derive(Clone, Copy)]
pub struct Placement {
    pub kind: EditKind,
    pub by: BodyId,
    pub prey: Option<PreyId>,
    /// The builder stands in the right position.
    pub ready: bool,
}

impl Placement {
    /// Returns the one body that may be in the cell: the hunter that jumps to pillar up.
    fn jumper(&self) -> Option<BodyId> {
        matches!(self.kind, EditKind::Pillar { .. }).then_some(self.by)
    }
}

struct PendingPlacement {
    placement: Placement,
    first_asked: Tick,
    last_asked: Tick,
}

#[derive(Default)]
pub struct PendingPlacements(BTreeMap<Cell, PendingPlacement>);

impl PendingPlacements {
    /// Returns the cells that bodies must keep out of.
    pub fn sites(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(|(_, pending)| pending.placement.jumper().is_none()).map(|(&cell, _)| cell)
    }

    /// Asks for a block. Of the hunters that ask for one cell in a tick, the first is its builder.
    pub fn ask(&mut self, at: Cell, placement: Placement, now: Tick) {
        let pending =
            self.0.entry(at).or_insert(PendingPlacement { placement, first_asked: now, last_asked: now });
        if pending.last_asked != now {
            pending.last_asked = now;
            pending.placement = Placement { prey: pending.placement.prey, ..placement };
        }
    }

    /// Places the blocks that are ready, and returns the cells to give up. `is_occupied` says whether anyone overlaps
    /// a box, leaving out one zombie.
    pub fn place(
        &mut self,
        context: &mut EditContext<'_>,
        is_occupied: impl Fn(Aabb, Option<BodyId>) -> bool,
    ) -> Vec<Cell> {
        let now = context.now;
        let terrain = context.pricer.terrain;
        let mut given_up = Vec::new();
        self.0.retain(|&at, &mut PendingPlacement { placement, first_asked, last_asked }| {
            let is_wanted = now < last_asked + PLACING_TICKS
                && context.pricer.profile.builds
                && terrain.block(at).traits.replaceable
                && !terrain.forbids(at);
            if !is_wanted {
                return false;
            }
            if now >= first_asked + OCCUPIED_TIMEOUT_TICKS {
                given_up.push(at);
                return false;
            }
            context.ledger.intend(at, placement.kind, terrain);
            let is_due = last_asked == now && placement.ready && now >= first_asked + PLACING_TICKS;
            let can_place = is_due
                && !context.ledger.is_pending(at)
                && !is_occupied(Aabb::CUBE.moved(at.corner()), placement.jumper());
            if can_place {
                let ordered =
                    context.ledger.order(at, placement.kind, placement.prey, context.mirror, context.orders);
                if ordered {
                    context.orders.acts.push((placement.by, Act::Swing(at)));
                }
            }
            true
        });
        given_up
    }
}
