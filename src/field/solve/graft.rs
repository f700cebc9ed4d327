//! Joins a new field of the ground near the prey to an older one of all the rest.

use super::extent::Extent;
use super::solution::Solution;
use crate::field::graph::{CLOSED, Layer, SlabCost};

impl Solution {
    /// With the costs of `near`, whose bounds lie within these and are as high. Every other cost is raised by just enough
    /// to lie above those, so a way that led downhill still does, until it comes to the near part.
    /// `None` if a way would end outside that.
    pub fn grafted(&self, near: &Self) -> Option<Self> {
        let Extent { bounds, .. } = near.extent;
        debug_assert!(bounds == bounds.cut_to(self.bounds()) && near.extent.levels == self.extent.levels);
        let unknown = Layer::filled(CLOSED);
        let twins: Vec<_> = (0..self.extent.columns())
            .map(|column| {
                near.extent.node(self.extent.origin(column, 0)).map(|node| &near.columns[node.column])
            })
            .collect();
        let mut least_outside = CLOSED;
        for (column, twin) in self.columns.iter().zip(&twins) {
            for (level, old) in column.layers() {
                let new = twin.and_then(|twin| twin.get(level)).unwrap_or(&unknown);
                let pairs = old.0.as_flattened().iter().zip(new.0.as_flattened());
                let outside = pairs.map(|(&old, &new)| if new == CLOSED { old } else { CLOSED });
                least_outside = outside.fold(least_outside, SlabCost::min);
            }
        }
        (least_outside > 0).then_some(())?;
        let raise = (near.bound + 1).saturating_sub(least_outside);
        let bound = self.bound.checked_add(raise).filter(|&bound| bound != CLOSED)?.max(near.bound);
        let columns = self.columns.iter().zip(twins).map(|(column, twin)| column.raised_under(raise, twin));
        Some(Self { columns: columns.collect(), bound, horizon: self.horizon.clone(), ..*self })
    }
}
