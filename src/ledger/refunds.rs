//! The blocks that cannot be put back, until the host has dropped them as items.

use std::collections::VecDeque;

use super::debts::Debts;
use super::pending::{Asked, Pending};
use super::state_names::{StateName, has_item, is_same_block, lands_as};
use crate::contract::{Refund, Tick, Ticks, Verdict};
use crate::space::Cell;

/// The most refunds that are looked at in one tick.
const REFUNDS_A_TICK: usize = 8;
/// Ticks before a refund that has to wait is looked at again.
const RETRY_TICKS: Ticks = 20;
/// A block that was lost by falling may be in the air for this many ticks.
const FALL_TICKS: Ticks = 100;

struct OwedItem {
    at: Cell,
    block: StateName,
    not_before: Tick,
}

#[derive(Default)]
pub struct Refunds {
    waiting: VecDeque<OwedItem>,
    /// The refunds that the host has yet to answer. They stay in the store until it has.
    ordered: Vec<OwedItem>,
    /// The store lacks a change.
    pub changed: bool,
}

impl Refunds {
    pub fn len(&self) -> usize {
        self.waiting.len() + self.ordered.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &StateName)> {
        self.ordered.iter().chain(&self.waiting).map(|item| (item.at, &item.block))
    }

    /// Whether a refund of this block in this cell is waiting.
    pub fn has(&self, at: Cell, block: &str) -> bool {
        self.waiting.iter().any(|item| item.at == at && is_same_block(&item.block, block))
    }

    /// Adds a refund, unless the block has no item.
    pub fn add(&mut self, at: Cell, block: StateName) {
        self.add_from(Tick(0), at, block);
    }

    /// Adds the refund of a block that has begun to fall. It waits until the block has landed and been removed.
    pub fn add_falling(&mut self, at: Cell, block: StateName, now: Tick) {
        self.add_from(now + FALL_TICKS, at, block);
    }

    fn add_from(&mut self, not_before: Tick, at: Cell, block: StateName) {
        if has_item(&block) {
            self.waiting.push_back(OwedItem { at, block, not_before });
            self.changed = true;
        }
    }

    /// Cancels the refund of one block that fell to this cell.
    pub fn cancel_fallen(&mut self, landed_at: Cell, landed: &str) -> bool {
        let fell_there = |item: &OwedItem| {
            let is_above = (item.at.x, item.at.z) == (landed_at.x, landed_at.z) && item.at.y > landed_at.y;
            is_above && lands_as(&item.block, landed)
        };
        let Some(index) = self.waiting.iter().position(fell_there) else { return false };
        self.waiting.remove(index);
        self.changed = true;
        true
    }

    /// Orders this tick's share of the refunds.
    pub fn order(
        &mut self,
        now: Tick,
        debts: &Debts,
        lowest_y: i32,
        pending: &mut Pending,
        orders: &mut Vec<Refund>,
    ) {
        for _ in 0..self.waiting.len().min(REFUNDS_A_TICK) {
            let Some(mut item) = self.waiting.pop_front() else { break };
            if now < item.not_before || pending.contains(item.at) {
                self.waiting.push_back(item);
            } else if debts.has_fallen_below(item.at, &item.block, lowest_y) {
                // Someone could still take the fallen block, and would then have it twice.
                item.not_before = now + RETRY_TICKS;
                self.waiting.push_back(item);
            } else {
                pending.add(item.at, Asked::Refund);
                orders.push(Refund { at: item.at, state: item.block.to_string() });
                self.ordered.push(item);
            }
        }
    }

    pub fn take_answer(&mut self, at: Cell, verdict: Verdict, now: Tick) {
        let Some(index) = self.ordered.iter().position(|item| item.at == at) else { return };
        let mut item = self.ordered.swap_remove(index);
        match verdict {
            Verdict::Done(_) | Verdict::Refused => self.changed = true,
            Verdict::Missed | Verdict::Stale => {
                item.not_before = now + RETRY_TICKS;
                self.waiting.push_back(item);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::StateId;

    #[test]
    fn a_refund_waits_for_the_cells_other_order_and_is_ordered_until_it_is_made() {
        let at = Cell::new(0, 64, 0);
        let mut refunds = Refunds::default();
        let mut pending = Pending::default();
        refunds.add(at, "minecraft:torch".into());
        pending.add(at, Asked::Repair);

        let mut orders_at = |tick, verdict: Option<Verdict>| {
            if let Some(verdict) = verdict
                && let Some(Asked::Refund) = pending.answer(at)
            {
                refunds.take_answer(at, verdict, Tick(tick));
            }
            let mut orders = Vec::new();
            refunds.order(Tick(tick), &Debts::default(), -64, &mut pending, &mut orders);
            orders.len()
        };
        assert_eq!(orders_at(1, None), 0);
        assert_eq!(orders_at(2, Some(Verdict::Stale)), 1);
        assert_eq!(orders_at(3, Some(Verdict::Missed)), 0);
        assert_eq!(orders_at(3 + RETRY_TICKS, None), 1);
        assert_eq!(orders_at(4 + RETRY_TICKS, Some(Verdict::Done(StateId(0)))), 0);
        assert_eq!(orders_at(1000, None), 0);
    }
}
