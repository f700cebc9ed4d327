//! A small search from one node, for questions that no field answers.

use rustc_hash::FxHashMap;

use super::moves::{Move, Step};
use super::stance::Pricer;
use crate::space::Cell;

/// The nodes that were reached, the nearest first.
pub struct Flood {
    order: Vec<Cell>,
    /// For each but the first, the node that it was reached from and the move.
    trail: FxHashMap<Cell, (Cell, Move)>,
    /// It found every node that can be reached.
    pub complete: bool,
}

impl Flood {
    /// Spreads to at most `limit` nodes.
    pub fn new(pricer: Pricer<'_>, start: Cell, limit: usize) -> Self {
        Self::within(pricer, start, limit, |_| true, |_| true)
    }

    /// The same, only from the nodes that `spreads` accepts and by the steps that `allowed` does.
    pub fn within(
        pricer: Pricer<'_>,
        start: Cell,
        limit: usize,
        spreads: impl Fn(Cell) -> bool,
        allowed: impl Fn(&Step) -> bool,
    ) -> Self {
        let mut flood = Self { order: vec![start], trail: FxHashMap::default(), complete: false };
        let mut next = 0;
        while let Some(&node) = flood.order.get(next) {
            next += 1;
            if !spreads(node) {
                continue;
            }
            for how in
                Move::all(pricer.profile.strides.max_drop).filter(|how| !matches!(how, Move::Corner(_)))
            {
                let to = how.from(node);
                if !flood.contains(to) && pricer.step(node, how).is_some_and(|step| allowed(&step)) {
                    if flood.order.len() == limit {
                        return flood;
                    }
                    flood.order.push(to);
                    flood.trail.insert(to, (node, how));
                }
            }
        }
        flood.complete = true;
        flood
    }

    pub fn nodes(&self) -> &[Cell] {
        &self.order
    }

    pub fn contains(&self, node: Cell) -> bool {
        node == self.order[0] || self.trail.contains_key(&node)
    }

    /// The node before this one on the way from the start, and the move between them.
    pub fn before(&self, node: Cell) -> Option<(Cell, Move)> {
        self.trail.get(&node).copied()
    }

    /// The way to a node from its end backwards, as the node that each move starts from.
    pub fn way_back(&self, node: Cell) -> impl Iterator<Item = (Cell, Move)> {
        std::iter::successors(self.before(node), |&(node, _)| self.before(node))
    }
}
