//! A best-first search on foot, which can be spread over ticks and waits for the terrain that it meets.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::land::Land;
use crate::field::moves::Move;
use crate::field::profile::Profile;
use crate::space::Cell;

/// What a search is for.
pub trait Aim {
    /// Lower is nearer, in blocks.
    fn remoteness(&self, cell: Cell) -> f64;

    /// Whether the search ends at a node.
    fn is_met(&self, node: Cell) -> bool;

    /// Whether it ends beside a cell that is not loaded.
    fn accepts_brink(&self, cell: Cell) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Going,
    /// It ended at this node.
    Found(Cell),
    /// It has been everywhere that it can get to.
    Enclosed,
    /// It has reached its limit.
    Spent,
}

#[derive(Debug)]
pub struct Search {
    profile: Profile,
    open: BinaryHeap<Reverse<(i64, Cell)>>,
    /// For each node but the first, the one that it was reached from and the move.
    trail: FxHashMap<Cell, Option<(Cell, Move)>>,
    limit: usize,
}

impl Search {
    /// It gives up after finding `limit` nodes.
    pub fn new(start: Cell, profile: Profile, limit: usize) -> Self {
        let (open, trail) = ([Reverse((0, start))].into(), [(start, None)].into_iter().collect());
        Self { profile, open, trail, limit }
    }

    /// Each node that it visits takes one from `budget`.
    pub fn advance(&mut self, aim: &impl Aim, land: &mut Land<'_>, budget: &mut u32) -> Progress {
        while let Some(&Reverse((_, node))) = self.open.peek() {
            if aim.is_met(node) {
                return Progress::Found(node);
            }
            if *budget == 0 || !land.survey_around(node) {
                return Progress::Going;
            }
            if land.brink(node).any(|cell| aim.accepts_brink(cell)) {
                return Progress::Found(node);
            }
            if self.trail.len() >= self.limit {
                return Progress::Spent;
            }
            *budget -= 1;
            self.open.pop();
            let sideways = (0..4).filter_map(|side| land.side_step(&self.profile, node, side, i32::MAX));
            let upright = [Move::Rise, Move::Sink(1)].map(|how| land.pricer(&self.profile).step(node, how));
            for step in sideways.chain(upright.into_iter().flatten()) {
                self.trail.entry(step.to).or_insert_with(|| {
                    self.open.push(Reverse(((aim.remoteness(step.to) * 16.0) as i64, step.to)));
                    Some((node, step.how))
                });
            }
        }
        Progress::Enclosed
    }

    pub fn has_reached(&self, node: Cell) -> bool {
        self.trail.contains_key(&node)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Cell> {
        self.trail.keys().copied()
    }

    /// The way to a node from its end backwards, as the node that each move starts from.
    pub fn way_back(&self, node: Cell) -> impl Iterator<Item = (Cell, Move)> {
        let before = |node: Cell| self.trail.get(&node).copied().flatten();
        std::iter::successors(before(node), move |&(node, _)| before(node))
    }
}
