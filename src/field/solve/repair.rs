//! Mends a field after a change of terrain, instead of solving it again.
//!
//! Costs that no move bears out any longer are withdrawn, and with them those that rested on them. What is left is
//! never too low, so the solver can go on from there, and ends at the same fixed point as from nothing.

use super::edges::cheapest_way;
use super::{Problem, Solution};
use crate::field::graph::{CLOSED, SlabCost};
use crate::space::{Cell, CellBox};

/// Nodes that may be checked for each slab of the field. That takes less than half as long as a solve.
const CHECKS_PER_SLAB: usize = 3;

/// The solution of a problem with the same bounds and goals, on a graph that has changed since.
#[derive(Clone, Copy)]
pub struct PreviousSolution<'a> {
    pub solution: &'a Solution,
    /// Outside these boxes the slabs are as they were.
    pub changed: &'a [CellBox],
}

/// Where a search begins: costs that are never too low, and the nodes that can do better than those.
pub struct WarmStart {
    pub costs: Solution,
    pub offers: Vec<(Cell, SlabCost)>,
}

impl PreviousSolution<'_> {
    /// `None` if the hunters need more than the old field kept, or if so much rests on the change that a solve is quicker.
    pub fn warm_start(&self, problem: &Problem<'_>) -> Option<WarmStart> {
        self.checking(problem, CHECKS_PER_SLAB * self.solution.slabs())
    }

    /// The same, with at `most` so many nodes checked.
    pub(super) fn checking(&self, problem: &Problem<'_>, most: usize) -> Option<WarmStart> {
        let (old, max_drop) = (self.solution, problem.graph.strides().max_drop.max(1));
        old.horizon.covers(&problem.horizon(old)).then_some(())?;
        let starts_of_moves_into = |area: CellBox| {
            CellBox { min: area.min.below(1), max: area.max.above(max_drop) }.grown(1, 0).cut_to(old.bounds())
        };
        let changed = self.changed.iter().flat_map(|&area| starts_of_moves_into(area).cells());
        let mut doubtful: Vec<Cell> = changed.take(most + 1).collect();
        let mut spent = Some(doubtful.len()).filter(|&count| count <= most)?;
        // The moves from these have changed, or their costs have been withdrawn.
        let mut open = doubtful.clone();
        let mut costs = old.clone();
        while let Some(node) = doubtful.pop() {
            let cost = costs.cost(node);
            let borne_out = || {
                cheapest_way(problem.graph, &costs, node, cost).is_some_and(|way| way <= cost.into())
                    || problem.starts().any(|(goal, price)| goal == node && price <= cost)
            };
            if cost == CLOSED || borne_out() {
                continue;
            }
            costs.withdraw(node);
            open.push(node);
            let (before, rests_on_it) =
                (doubtful.len(), |&other: &Cell| (cost + 1..CLOSED).contains(&costs.cost(other)));
            doubtful.extend(starts_of_moves_into(CellBox::around(node, 0, 0)).cells().filter(rests_on_it));
            spent = Some(spent + doubtful.len() - before).filter(|&count| count <= most)?;
        }
        let offer = |node: Cell| {
            // A node with no cost within a move lies past the field, in a section that need not be classified.
            let cost = costs.cost(node);
            let ends = CellBox { min: node.below(max_drop), max: node.above(1) }.grown(1, 0);
            (cost != CLOSED || ends.cells().any(|end| costs.cost(end) != CLOSED)).then_some(())?;
            let way = cheapest_way(problem.graph, &costs, node, cost)?;
            (way < cost.into() && way <= old.bound.into()).then_some((node, way as SlabCost))
        };
        let offers = open.into_iter().filter_map(offer).chain(problem.starts()).collect();
        Some(WarmStart { costs, offers })
    }
}
