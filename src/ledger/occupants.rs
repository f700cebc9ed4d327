//! The players who are in a cell that is owed a block. The host sees those who are online. This remembers the others.

use std::collections::BTreeMap;

use super::debts::Debts;
use super::directory::Directory;
use crate::contract::{Identity, Observation, Tick, Ticks};
use crate::space::{Aabb, Cell, CellBox};

/// Ticks for which a tunnel stays open after someone was in it.
const TUNNEL_REST_TICKS: Ticks = 100;

#[derive(Default)]
pub struct Occupants {
    logged_out: BTreeMap<Identity, Aabb>,
    /// These are stored too, because a stop or a crash logs everyone out.
    online: BTreeMap<Identity, Aabb>,
    /// The store lacks a change.
    pub changed: bool,
}

impl Occupants {
    /// All players in the store count as logged out until the host introduces them again.
    pub fn restored(players: impl Iterator<Item = (Identity, Aabb)>) -> Self {
        Self { logged_out: players.collect(), ..Self::default() }
    }

    pub fn all(&self) -> impl Iterator<Item = (Identity, Aabb)> {
        self.logged_out.iter().chain(&self.online).map(|(&identity, &body)| (identity, body))
    }

    pub fn logged_out_bodies(&self) -> impl Iterator<Item = Aabb> {
        self.logged_out.values().copied()
    }

    pub fn has_logged_out_in(&self, at: Cell) -> bool {
        self.logged_out_bodies().any(|body| cells_of(body).contains(at))
    }

    pub fn take(&mut self, seen: &Observation, directory: &Directory, debts: &Debts) {
        let before = self.occupied_cells();
        let is_in_a_gap = |body: Aabb| cells_of(body).cells().any(|at| debts.get(at).is_some());

        for newcomer in &seen.ledger.newcomers {
            self.logged_out.remove(&newcomer.identity);
        }
        for logout in &seen.ledger.logouts {
            self.online.remove(&logout.identity);
            self.logged_out.insert(logout.identity, logout.body);
        }
        if !seen.ledger.closing {
            self.online.clear();
            for prey in &seen.prey {
                let Some(identity) = directory.identity(prey) else { continue };
                self.logged_out.remove(&identity);
                if is_in_a_gap(prey.aabb()) {
                    self.online.insert(identity, prey.aabb());
                }
            }
        }
        self.logged_out.retain(|_, body| is_in_a_gap(*body));
        self.changed |= self.occupied_cells() != before;
    }

    fn occupied_cells(&self) -> Vec<CellBox> {
        self.all().map(|(_, body)| cells_of(body)).collect()
    }
}

/// Returns the cells that a body reaches into, without those that it only touches.
fn cells_of(body: Aabb) -> CellBox {
    body.grown(-Aabb::TOUCH, -Aabb::TOUCH).cells()
}

/// Marks each tunnel that one of the bodies is in as used. A tunnel is all the holes that are joined face to face,
/// and closing any part of it could wall the body in.
pub fn keep_tunnels_open(debts: &mut Debts, bodies: impl Iterator<Item = Aabb>, now: Tick) {
    let until = now + TUNNEL_REST_TICKS;
    let touched = bodies.flat_map(|body| cells_of(body).cells());
    let mut frontier: Vec<Cell> = touched.filter(|&at| debts.get(at).is_some()).collect();
    while let Some(at) = frontier.pop() {
        let Some(debt) = debts.get_mut(at) else { continue };
        if debt.is_hole && debt.in_use_until != until {
            debt.in_use_until = until;
            frontier.extend(at.neighbours());
        }
    }
}
