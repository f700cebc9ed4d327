//! A best-first search, which is the only search besides the solver.
//!
//! The caller says what follows each node and when to stop. The search therefore serves as a flood, as Dijkstra and
//! as A*, and it can be paused and resumed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::moves::Move;
use super::stance::Pricer;
use crate::space::Cell;

/// A node that the search has found, with the cheapest path to it so far.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
    pub node: Cell,
    pub cost: u32,
    pub from: Option<Cell>,
    visited: bool,
}

#[derive(Debug, Default)]
pub struct Search {
    /// The nodes, in the order in which they were found.
    reached: Vec<Reached>,
    /// The index of each node in `reached`.
    indices: FxHashMap<Cell, usize>,
    /// The nodes to visit, as cost plus estimate and index. Among equals, the node that was found first goes first.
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

    /// Notes a path to a node, unless the node has been visited or already has a path that is as cheap.
    pub fn offer(&mut self, node: Cell, from: Option<Cell>, cost: u32, estimate: u32) {
        let new = Reached { node, cost, from, visited: false };
        let index = *self.indices.entry(node).or_insert(self.reached.len());
        match self.reached.get_mut(index) {
            Some(old) if old.visited || old.cost <= cost => return,
            Some(old) => *old = new,
            None => self.reached.push(new),
        }
        self.open.push(Reverse((cost.saturating_add(estimate), index)));
    }

    /// Returns the node that will be visited next.
    pub fn peek(&self) -> Option<Reached> {
        self.open.peek().map(|&Reverse((_, index))| self.reached[index])
    }

    /// Takes the most promising node that has not been visited.
    pub fn visit(&mut self) -> Option<Reached> {
        let Reverse((_, index)) = self.open.pop()?;
        self.reached[index].visited = true;
        while self.peek().is_some_and(|next| next.visited) {
            self.open.pop();
        }
        Some(self.reached[index])
    }

    /// Returns whether the search has visited every node that it can reach.
    pub fn is_exhausted(&self) -> bool {
        self.open.is_empty()
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.reached.iter().map(|reached| reached.node)
    }

    /// Returns the index of a node among [`nodes`](Self::nodes).
    pub fn index_of(&self, node: Cell) -> Option<usize> {
        self.indices.get(&node).copied()
    }

    pub fn contains(&self, node: Cell) -> bool {
        self.indices.contains_key(&node)
    }

    pub fn get(&self, node: Cell) -> Option<Reached> {
        Some(self.reached[self.index_of(node)?])
    }

    /// Lists the nodes from this one back to the start.
    pub fn path_back(&self, node: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(node), |&node| self.get(node)?.from)
    }
}
