//! The one search beside the solver. It goes best first, and its user says what follows each node and when to stop, so
//! it serves as a flood, as Dijkstra and as A*, and can be left and taken up again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::moves::Move;
use super::stance::Pricer;
use crate::space::Cell;

#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub node: Cell,
    pub cost: u32,
    pub from: Option<Cell>,
    visited: bool,
}

#[derive(Debug, Default)]
pub struct Search {
    /// In the order in which they were found.
    reached: Vec<Reached>,
    places: FxHashMap<Cell, usize>,
    /// Cost plus estimate, and the place. Of equals, the first found goes first.
    open: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Search {
    pub fn from(start: Cell) -> Self {
        let mut search = Self::default();
        search.offer(start, None, 0, 0);
        search
    }

    /// Spreads to about `limit` nodes, the nearest first, by the steps that `allowed` accepts.
    pub fn flood(
        pricer: Pricer<'_>,
        start: Cell,
        limit: usize,
        allowed: impl Fn(Cell, Cell) -> bool,
    ) -> Self {
        let mut search = Self::from(start);
        while search.reached.len() < limit
            && let Some(Reached { node, cost, .. }) = search.visit()
        {
            for how in
                Move::all(pricer.profile.strides.max_drop).filter(|how| !matches!(how, Move::Corner(_)))
            {
                let to = how.from(node);
                if !search.contains(to) && allowed(node, to) && pricer.price(node, how).is_some() {
                    search.offer(to, Some(node), cost + 1, 0);
                }
            }
        }
        search
    }

    /// Notes a way to a node, unless the node has been visited or has one as cheap.
    pub fn offer(&mut self, node: Cell, from: Option<Cell>, cost: u32, estimate: u32) {
        let (new, place) = (
            Reached { node, cost, from, visited: false },
            *self.places.entry(node).or_insert(self.reached.len()),
        );
        match self.reached.get_mut(place) {
            Some(old) if old.visited || old.cost <= cost => return,
            Some(old) => *old = new,
            None => self.reached.push(new),
        }
        self.open.push(Reverse((cost.saturating_add(estimate), place)));
    }

    /// The node that is visited next.
    pub fn peek(&self) -> Option<Reached> {
        self.open.peek().map(|&Reverse((_, place))| self.reached[place])
    }

    pub fn visit(&mut self) -> Option<Reached> {
        let Reverse((_, place)) = self.open.pop()?;
        self.reached[place].visited = true;
        while self.peek().is_some_and(|next| next.visited) {
            self.open.pop();
        }
        Some(self.reached[place])
    }

    /// Whether it has been everywhere that it can get to.
    pub fn is_exhausted(&self) -> bool {
        self.open.is_empty()
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.reached.iter().map(|reached| reached.node)
    }

    /// Where a node stands among [`nodes`](Self::nodes).
    pub fn index_of(&self, node: Cell) -> Option<usize> {
        self.places.get(&node).copied()
    }

    pub fn contains(&self, node: Cell) -> bool {
        self.places.contains_key(&node)
    }

    pub fn get(&self, node: Cell) -> Option<Reached> {
        Some(self.reached[self.index_of(node)?])
    }

    /// The nodes from this one back to the start.
    pub fn path_back(&self, node: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(node), |&node| self.get(node)?.from)
    }
}
