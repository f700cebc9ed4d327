//! Joins a new field of the ground near the prey to an older one of all the rest.

use super::costs::CostColumn;
use super::extent::Extent;
use super::solution::Solution;
use crate::field::graph::{CLOSED, Layer, SlabCost};

impl Solution {
    /// Returns this field with the costs of `near` laid over it. The bounds of `near` must lie within these bounds
    /// and be as high.
    ///
    /// Every other cost is raised by just enough to lie above the near costs, so a path that led downhill still does
    /// until it comes to the near part. Returns `None` if a path would end outside the near part, or if the raised
    /// costs would not fit.
    pub fn grafted(&self, near: &Self) -> Option<Self> {
        let Extent { bounds, .. } = near.extent;
        debug_assert!(bounds == bounds.cut_to(self.bounds()) && near.extent.levels == self.extent.levels);
        let near_column = |column: usize| {
            let node = near.extent.node(self.extent.origin(column, 0))?;
            Some(&near.columns[node.column])
        };
        let near_columns: Vec<_> = (0..self.extent.columns()).map(near_column).collect();

        let least_outside = self.least_cost_outside(&near_columns);
        let old_goal_is_outside = least_outside == 0;
        if old_goal_is_outside {
            return None;
        }
        let raise = (near.bound + 1).saturating_sub(least_outside);
        let raised_bound = self.bound.saturating_add(raise);
        if raised_bound == CLOSED {
            return None;
        }
        let bound = raised_bound.max(near.bound);
        let pairs = self.columns.iter().zip(near_columns);
        let columns = pairs.map(|(column, near_column)| column.raised_under(raise, near_column)).collect();
        Some(Self { columns, bound, horizon: self.horizon.clone(), ..*self })
    }

    /// Returns the least cost among the nodes for which `near_columns` has no cost.
    fn least_cost_outside(&self, near_columns: &[Option<&CostColumn>]) -> SlabCost {
        let unknown = Layer::filled(CLOSED);
        let mut least = CLOSED;
        for (column, near_column) in self.columns.iter().zip(near_columns) {
            for (level, old) in column.layers() {
                let new = near_column.and_then(|near_column| near_column.get(level)).unwrap_or(&unknown);
                let pairs = old.0.as_flattened().iter().zip(new.0.as_flattened());
                let outside = pairs.map(|(&old, &new)| if new == CLOSED { old } else { CLOSED });
                least = outside.fold(least, SlabCost::min);
            }
        }
        least
    }
}
