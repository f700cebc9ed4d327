//! What a solver is asked.

use super::Solution;
use super::horizon::Horizon;
use crate::field::graph::{CLOSED, Graph, SlabCost};
use crate::space::{Cell, CellBox};

#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub graph: &'a dyn Graph,
    /// The nodes that take part. In x and z it covers whole sections; in y any range, down to one layer.
    pub bounds: CellBox,
    /// Where ways end, each with the cost of ending there. Those out of bounds are ignored.
    pub goals: &'a [(Cell, SlabCost)],
    /// The search stops `margin` past the dearest of these. With none in bounds it runs to the ceiling.
    pub hunters: &'a [Cell],
    pub margin: SlabCost,
    /// By how much sooner it stops for each block from the hunters' chunks; see [`Horizon`]. No move to another x or z
    /// may cost less.
    pub taper: SlabCost,
    /// The search stops here in any case. Below [`CLOSED`].
    pub ceiling: SlabCost,
}

impl Problem<'_> {
    /// The goals that count: nodes in bounds, within the ceiling.
    pub fn starts(&self) -> impl Iterator<Item = (Cell, SlabCost)> {
        self.goals.iter().copied().filter(|&(cell, cost)| {
            self.bounds.contains(cell)
                && cost <= self.bound(CLOSED)
                && self.graph.stack(cell.section()).is_some()
        })
    }

    /// The cost of the dearest hunter in bounds, if there is one.
    pub fn dearest(&self, costs: &Solution) -> Option<SlabCost> {
        self.hunters.iter().filter(|&&cell| self.bounds.contains(cell)).map(|&cell| costs.cost(cell)).max()
    }

    /// How far the field goes if the hunters cost what they do in `costs`.
    pub(super) fn horizon(&self, costs: &Solution) -> Horizon {
        let mut dearest = vec![None; costs.extent.columns()];
        for &hunter in self.hunters {
            if let Some(node) = costs.extent.node(hunter) {
                dearest[node.column] = dearest[node.column].max(Some(costs.cost(hunter)));
            }
        }
        Horizon::new(self, dearest.into_iter().enumerate().filter_map(|(column, cost)| Some((column, cost?))))
    }

    /// Where the search stops at the latest if the dearest hunter costs this much.
    pub fn bound(&self, dearest: SlabCost) -> SlabCost {
        dearest.saturating_add(self.margin).min(self.ceiling).min(CLOSED - 1)
    }
}
