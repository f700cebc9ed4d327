//! The input of a solver.

use super::Solution;
use super::horizon::Horizon;
use crate::field::graph::{CLOSED, Graph, SlabCost};
use crate::space::{Cell, CellBox};

#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub graph: &'a dyn Graph,
    /// Only the nodes in this box take part. In x and z the box covers whole sections. In y it may cover any range,
    /// down to one layer.
    pub bounds: CellBox,
    /// Paths end at these nodes, each of which has a cost for ending there. Goals out of bounds are ignored.
    pub goals: &'a [(Cell, SlabCost)],
    /// The search stops `margin` past the highest cost of a hunter. With no hunter in bounds it runs to the ceiling.
    pub hunters: &'a [Cell],
    pub margin: SlabCost,
    /// The search stops this much sooner for each block of distance from the hunters' chunks; see [`Horizon`].
    /// No move to another x or z may cost less than the taper.
    pub taper: SlabCost,
    /// The search stops at this cost in any case. The ceiling is less than [`CLOSED`].
    pub ceiling: SlabCost,
}

impl Problem<'_> {
    /// Returns the goals from which the search starts: those that are nodes, in bounds and within the ceiling.
    pub fn starts(&self) -> impl Iterator<Item = (Cell, SlabCost)> {
        self.goals.iter().copied().filter(|&(cell, cost)| {
            self.bounds.contains(cell)
                && cost <= self.bound(CLOSED)
                && self.graph.stack(cell.section()).is_some()
        })
    }

    /// Returns the highest cost of a hunter in bounds, if there is such a hunter.
    pub fn highest_hunter_cost(&self, costs: &Solution) -> Option<SlabCost> {
        self.hunters.iter().filter(|&&cell| self.bounds.contains(cell)).map(|&cell| costs.cost(cell)).max()
    }

    /// Returns how far the field must reach if the hunters cost what they do in `costs`.
    pub(super) fn horizon(&self, costs: &Solution) -> Horizon {
        let mut highest_costs = vec![None; costs.extent.columns()];
        for &hunter in self.hunters {
            if let Some(node) = costs.extent.node(hunter) {
                highest_costs[node.column] = highest_costs[node.column].max(Some(costs.cost(hunter)));
            }
        }
        let hunter_columns =
            highest_costs.into_iter().enumerate().filter_map(|(column, cost)| Some((column, cost?)));
        Horizon::new(self, hunter_columns)
    }

    /// Returns the cost at which the search stops at the latest, given the highest cost of a hunter.
    pub fn bound(&self, highest_hunter_cost: SlabCost) -> SlabCost {
        highest_hunter_cost.saturating_add(self.margin).min(self.ceiling).min(CLOSED - 1)
    }
}
