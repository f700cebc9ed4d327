//! Updating a field after a change of terrain, instead of solving it again.
//!
//! A cost that no move supports any longer is withdrawn, and so are the costs that depended on it. The costs that
//! are left are never too low, so the solver can go on from them, and ends at the same fixed point as a new solve.

use super::edges::cheapest_path_cost;
use super::{Problem, Solution};
use crate::field::graph::{CLOSED, SlabCost};
use crate::space::{Cell, CellBox};

/// An update may check this many nodes for each slab of the field. That takes less than half as long as a solve.
const CHECKS_PER_SLAB: usize = 3;

/// A previous solution belongs to a problem with the same bounds and goals, whose graph has changed since.
#[derive(Clone, Copy)]
pub struct PreviousSolution<'a> {
    pub solution: &'a Solution,
    /// Outside these boxes the slabs are as they were.
    pub changed: &'a [CellBox],
}

/// A warm start is the state from which a search continues.
pub struct WarmStart {
    /// None of these costs is too low.
    pub costs: Solution,
    /// These nodes can get a lower cost than they have in `costs`.
    pub offers: Vec<(Cell, SlabCost)>,
}

impl PreviousSolution<'_> {
    /// Prepares an update. Returns `None` if the hunters need more than the old field kept, or if so many costs
    /// depend on the change that a new solve is quicker.
    pub fn warm_start(&self, problem: &Problem<'_>) -> Option<WarmStart> {
        self.warm_start_within(problem, CHECKS_PER_SLAB * self.solution.slabs())
    }

    /// Works like [`Self::warm_start`], but gives up if more than `max_checks` nodes would have to be checked.
    pub(super) fn warm_start_within(&self, problem: &Problem<'_>, max_checks: usize) -> Option<WarmStart> {
        let old = self.solution;
        if !old.horizon.covers(&problem.horizon(old)) {
            return None;
        }
        let max_drop = problem.graph.strides().max_drop.max(1);
        let starts_of_moves_into = |area: CellBox| {
            CellBox { min: area.min.below(1), max: area.max.above(max_drop) }.grown(1, 0).cut_to(old.bounds())
        };
        let changed = self.changed.iter().flat_map(|&area| starts_of_moves_into(area).cells());
        let mut to_check: Vec<Cell> = changed.take(max_checks + 1).collect();
        let mut checks = to_check.len();
        if checks > max_checks {
            return None;
        }

        // A node may get a lower cost if its moves have changed, or if its cost has been withdrawn.
        let mut may_improve = to_check.clone();
        let mut costs = old.clone();
        while let Some(node) = to_check.pop() {
            let cost = costs.cost(node);
            if cost == CLOSED || is_supported(problem, &costs, node, cost) {
                continue;
            }
            costs.withdraw(node);
            may_improve.push(node);
            for other in starts_of_moves_into(CellBox::around(node, 0, 0)).cells() {
                let may_depend_on_node = (cost + 1..CLOSED).contains(&costs.cost(other));
                if may_depend_on_node {
                    to_check.push(other);
                    checks += 1;
                }
            }
            if checks > max_checks {
                return None;
            }
        }

        let offer = |node: Cell| Some((node, improved_cost(problem, &costs, node, max_drop)?));
        let offers = may_improve.into_iter().filter_map(offer).chain(problem.starts()).collect();
        Some(WarmStart { costs, offers })
    }
}

/// Returns whether `node` can still be given `cost`, by a move to a cheaper node or because it is a goal.
fn is_supported(problem: &Problem<'_>, costs: &Solution, node: Cell, cost: SlabCost) -> bool {
    cheapest_path_cost(problem.graph, costs, node, cost).is_some_and(|path_cost| path_cost <= cost.into())
        || problem.starts().any(|(goal, goal_cost)| goal == node && goal_cost <= cost)
}

/// Returns the cost that `node` can get by one move, if that is less than its present cost and within the bound.
fn improved_cost(problem: &Problem<'_>, costs: &Solution, node: Cell, max_drop: i32) -> Option<SlabCost> {
    let cost = costs.cost(node);
    let move_ends = CellBox { min: node.below(max_drop), max: node.above(1) }.grown(1, 0);
    // A node past the field may lie in a section that is not classified, and reading its moves would classify it.
    let is_past_the_field = cost == CLOSED && move_ends.cells().all(|end| costs.cost(end) == CLOSED);
    if is_past_the_field {
        return None;
    }
    let path_cost = cheapest_path_cost(problem.graph, costs, node, cost)?;
    let is_improvement = path_cost < cost.into() && path_cost <= costs.bound.into();
    is_improvement.then_some(path_cost as SlabCost)
}
