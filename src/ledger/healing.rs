//! Putting back what the horde broke or built over.

use std::cmp::Reverse;

use super::names::{Name, are_halves};
use super::{Deed, Ledger, Pending};
use crate::contract::{Orders, Patch, Repair, Tick, Verdict};
use crate::space::{Aabb, Cell, CellBox};
use crate::terrain::{Flag, Mirror, Terrain};

const REPAIRS_A_TICK: usize = 8;
/// Ticks for which a tunnel stays open after someone was in it.
const REST: Tick = 100;
const SIDES: [(i32, i32, i32); 6] = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)];

/// A block that its cell is owed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wound {
    pub was: Name,
    pub tick: Tick,
    /// The other half. They return together or not at all.
    pub twin: Option<Cell>,
    /// It is due whatever its age, and only a body in its own cell holds it up.
    pub urgent: bool,
    /// The world may be from before it was broken, or from after it had healed.
    pub doubted: bool,
    pub in_use_until: Tick,
    /// The host found nothing to hold it.
    pub unsupported: bool,
}

impl Wound {
    /// `after` is `breakHealTicks`.
    pub fn due_at(&self, after: Tick) -> Option<Tick> {
        if self.urgent { Some(0) } else { (after > 0).then_some(self.tick + after) }
    }

    pub fn is_due(&self, now: Tick, after: Tick) -> bool {
        self.due_at(after).is_some_and(|due| now >= due)
    }
}

impl Ledger {
    /// Orders this tick's share of the repairs. `users` are the bodies for which a tunnel is kept open.
    pub fn heal(
        &mut self,
        after: Tick,
        users: impl Iterator<Item = Aabb>,
        mirror: &mut Mirror,
        orders: &mut Orders,
    ) {
        if self.round {
            self.keep_watch(after, mirror);
            let terrain = mirror.terrain();
            let due = self
                .wounds
                .iter()
                .filter(|(at, wound)| wound.is_due(self.now, after) && terrain.is_known(*at));
            let mut due: Vec<_> = due.map(|(at, wound)| Reverse((wound.unsupported, at.y, at))).collect();
            due.sort_unstable();
            self.due = due.into_iter().map(|Reverse((_, _, at))| at).collect();
            if !self.due.is_empty() {
                self.keep_tunnels_open(users);
            }
        }
        while orders.ledger.repairs.len() < REPAIRS_A_TICK
            && let Some(at) = self.due.pop()
        {
            if let Some(repair) = self.repair(at, mirror.terrain()) {
                self.pending.insert(at, (Pending::Repair, self.now));
                orders.ledger.repairs.push(repair);
            }
        }
    }

    /// A tunnel is all the wounds that are joined face to face. Closing a part of it would wall its user in.
    fn keep_tunnels_open(&mut self, users: impl Iterator<Item = Aabb>) {
        let until = self.now + REST;
        let touched = users.flat_map(|body| body.grown(-Aabb::TOUCH, -Aabb::TOUCH).cells().cells());
        let mut open: Vec<Cell> = touched.filter(|&at| self.wounds.contains(at)).collect();
        while let Some(at) = open.pop() {
            if let Some(wound) = self.wounds.get_mut(at).filter(|wound| wound.in_use_until != until) {
                wound.in_use_until = until;
                open.extend(SIDES.map(|(dx, dy, dz)| at.offset(dx, dy, dz)));
            }
        }
    }

    /// The wound at a cell and, after it, its other half.
    fn halves(&self, at: Cell) -> impl Iterator<Item = (Cell, Wound)> + use<> {
        let of = |at: Cell| Some((at, *self.wounds.get(at)?));
        let first = of(at);
        [first, first.and_then(|(_, wound)| of(wound.twin?))].into_iter().flatten()
    }

    fn repair(&mut self, at: Cell, terrain: &Terrain) -> Option<Repair> {
        let mut patches: Vec<Patch> = Vec::new();
        for (cell, wound) in self.halves(at) {
            let in_use = self.now < wound.in_use_until || terrain.mark(cell).has(Flag::Reserved);
            if !terrain.is_known(cell)
                || self.is_pending(cell)
                || self.placed.contains(cell)
                || in_use && !wound.urgent
            {
                return None;
            }
            let (expect, state) = (terrain.block(cell).state, self.names.text(wound.was));
            let present = self.directory.state(expect);
            if !present.is_vacant() || present.name == state {
                self.forgive(at);
                return None;
            }
            if patches.first().is_some_and(|first| !are_halves(&first.state, state)) {
                return None;
            }
            patches.push(Patch { at: cell, expect, state: state.to_owned() });
        }
        (!patches.is_empty()).then_some(Repair { patches })
    }

    pub(super) fn repaired(&mut self, at: Cell, verdict: Verdict) {
        match verdict {
            Verdict::Done(_) => {
                for (cell, wound) in self.halves(at) {
                    self.wounds.remove(cell);
                    self.unsaved.healed.insert(cell, (wound, self.now));
                    self.log_return(cell, wound.was);
                }
            }
            Verdict::Refused => {
                let Some(wound) = self.wounds.get(at).copied() else { return };
                // What holds it may be on its way back, or the second try may come just after that.
                let awaited = |cell: Cell| {
                    cell != at
                        && Some(cell) != wound.twin
                        && self.wounds.get(cell).is_some_and(|other| !other.unsupported || cell.y < at.y)
                };
                if wound.unsupported && !CellBox::around(at, 1, 1).cells().any(awaited) {
                    self.forgive(at);
                } else {
                    self.wounds.insert(at, Wound { unsupported: true, ..wound });
                }
            }
            Verdict::Stale | Verdict::Missed => {}
        }
    }

    /// Gives up a wound, and its other half with it.
    pub(super) fn forgive(&mut self, at: Cell) {
        for (cell, wound) in self.halves(at) {
            self.wounds.remove(cell);
            self.log_named(cell, Deed::GivenUp, (wound.was, wound.was), None);
        }
    }

    fn log_return(&mut self, at: Cell, state: Name) {
        self.log_named(at, Deed::Healed, (state, state), None);
    }
}
