//! The last step, which every solver shares.

use super::costs::CostColumn;
use super::exhaustion;
use super::extent::Extent;
use super::horizon::Horizon;
use super::problem::Problem;
use super::solution::Solution;
use crate::field::graph::{CLOSED, SlabCost};

/// From a search that has ended. Costs under the horizon are exact. Any other is [`CLOSED`] or the cost of
/// some way to a goal that is within the ceiling.
pub fn finish(problem: &Problem<'_>, columns: Vec<CostColumn>) -> Solution {
    let extent = Extent::of(problem.bounds);
    let horizon = Horizon::new(problem, std::iter::empty());
    let mut solution =
        Solution { extent, columns, horizon, slabs: 0, bound: 0, exhausted: false, met_edge: false };
    let dearest = problem.dearest(&solution);
    solution.bound = problem.bound(dearest.unwrap_or(CLOSED));
    let mut cut = false;
    solution.horizon = problem.horizon(&solution);
    for (index, column) in
        solution.columns.iter_mut().enumerate().filter(|(_, column)| column.layers().len() > 0)
    {
        let (forgot, slabs) = column.forget_from(&solution.horizon.cutoffs(index));
        (cut, solution.slabs) = (cut | forgot, solution.slabs + slabs);
    }
    solution.met_edge = (0..extent.columns()).any(|column| meets_edge(&solution, column));
    let stranded = dearest.is_some_and(|cost| cost > solution.bound);
    solution.exhausted = stranded && !cut && !exhaustion::has_way_in(problem.graph, &solution);
    solution
}

fn meets_edge(solution: &Solution, column: usize) -> bool {
    let extent = &solution.extent;
    let outer = |side| extent.beside(column, side).is_none();
    let known = |cost: &SlabCost| *cost != CLOSED;
    let lid =
        extent.levels > 1 && [0, extent.levels - 1].iter().any(|&at| solution.layer(column, at).is_some());
    let mut layers = solution.columns[column].layers();
    let (west, east, north, south) = (outer((-1, 0)), outer((1, 0)), outer((0, -1)), outer((0, 1)));
    lid || layers.any(|(_, layer)| {
        let rows = &layer.0;
        (west && rows.iter().any(|row| known(&row[0])))
            || (east && rows.iter().any(|row| known(&row[15])))
            || (north && rows[0].iter().any(known))
            || (south && rows[15].iter().any(known))
    })
}
