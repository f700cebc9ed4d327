//! The last step of a solve, which every solver shares.

use super::costs::CostColumn;
use super::exhaustion;
use super::extent::Extent;
use super::horizon::Horizon;
use super::problem::Problem;
use super::solution::Solution;
use crate::field::graph::{CLOSED, SIDES, SlabCost};

/// Turns the costs of a finished search into a solution.
///
/// In `columns`, the costs under the horizon must be exact. Any other cost must be [`CLOSED`], or the cost of some
/// path to a goal that is within the ceiling.
pub fn finish(problem: &Problem<'_>, columns: Vec<CostColumn>) -> Solution {
    let extent = Extent::of(problem.bounds);
    let horizon = Horizon::new(problem, std::iter::empty());
    let mut solution =
        Solution { extent, columns, horizon, slabs: 0, bound: 0, exhausted: false, met_edge: false };
    let highest_hunter_cost = problem.highest_hunter_cost(&solution);
    solution.bound = problem.bound(highest_hunter_cost.unwrap_or(CLOSED));
    solution.horizon = problem.horizon(&solution);

    let mut horizon_cut_costs = false;
    for (index, column) in solution.columns.iter_mut().enumerate() {
        if column.layers().len() > 0 {
            let (forgot_any, slabs) = column.forget_from(&solution.horizon.cutoffs(index));
            horizon_cut_costs |= forgot_any;
            solution.slabs += slabs;
        }
    }

    solution.met_edge = (0..extent.columns()).any(|column| meets_edge(&solution, column));
    let hunter_is_stranded = highest_hunter_cost.is_some_and(|cost| cost > solution.bound);
    solution.exhausted =
        hunter_is_stranded && !horizon_cut_costs && !exhaustion::has_move_into(problem.graph, &solution);
    solution
}

/// Returns whether the column has a cost on a face of the bounds.
fn meets_edge(solution: &Solution, column: usize) -> bool {
    let extent = &solution.extent;
    let meets_top_or_bottom = extent.levels > 1
        && [0, extent.levels - 1].iter().any(|&level| solution.layer(column, level).is_some());
    if meets_top_or_bottom {
        return true;
    }
    let is_outermost = |side| extent.beside(column, side).is_none();
    let [east, south, west, north] = SIDES.map(is_outermost);
    let known = |cost: &SlabCost| *cost != CLOSED;
    solution.columns[column].layers().any(|(_, layer)| {
        let rows = &layer.0;
        (west && rows.iter().any(|row| known(&row[0])))
            || (east && rows.iter().any(|row| known(&row[15])))
            || (north && rows[0].iter().any(known))
            || (south && rows[15].iter().any(known))
    })
}
