//! Who is at each node. Hunters queue by it instead of pressing on, so nobody is crammed or shoved off a
//! bridge, and the game has few overlapping pairs to push apart.

use rustc_hash::FxHashMap;

use super::Conduct;
use crate::field::hunt::FieldId;
use crate::space::Cell;

/// A hunter as others see it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    /// Its place in the engine's list.
    pub index: u32,
    pub field: Option<FieldId>,
    pub next: Option<Cell>,
    pub moving: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Berth {
    pub present: u16,
    pub halted: u16,
    /// Hunters that are stepping in.
    pub inbound: u16,
    /// The first of those present.
    pub first: Member,
    /// A block is about to be placed here.
    pub site: bool,
}

#[derive(Default)]
pub struct Crowd(FxHashMap<Cell, Berth>);

impl Crowd {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn at(&self, node: Cell) -> Berth {
        self.0.get(&node).copied().unwrap_or_default()
    }

    pub fn add(&mut self, node: Cell, member: Member, conduct: &Conduct) {
        let berth = self.0.entry(node).or_default();
        if berth.present == 0 {
            berth.first = member;
        }
        berth.present = berth.present.saturating_add(1);
        berth.halted = berth.halted.saturating_add((!member.moving).into());
        self.book(conduct);
    }

    /// Notes a single step, so that no other begins one into the same node.
    pub fn book(&mut self, conduct: &Conduct) {
        if let Some(next) = conduct.booking() {
            let berth = self.0.entry(next).or_default();
            berth.inbound = berth.inbound.saturating_add(1);
        }
    }

    /// Keeps bodies out of a cell that is to be filled.
    pub fn fence_off(&mut self, cell: Cell) {
        for node in [cell, cell.below(1)] {
            self.0.entry(node).or_default().site = true;
        }
    }
}

impl Conduct {
    /// The node that it is stepping into, unless it is on a run.
    pub fn booking(&self) -> Option<Cell> {
        self.next.filter(|_| self.moving && self.waypoint.is_none())
    }
}
