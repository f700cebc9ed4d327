//! A solved field.

use super::costs::CostColumn;
use super::extent::{Extent, Node};
use super::horizon::Horizon;
use crate::field::graph::{CLOSED, Layer, SlabCost};
use crate::space::{Cell, CellBox};

/// A solved field. It depends on the problem alone, so all solvers return equal ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) extent: Extent,
    /// No column ends in a layer without a cost.
    pub(super) columns: Vec<CostColumn>,
    pub(super) slabs: usize,
    pub(super) horizon: Horizon,
    /// Costs above this are not known: the lesser of the ceiling and the dearest hunter plus the margin.
    pub bound: SlabCost,
    /// No move leads from a node without a cost to a node with one, so the bound cut nothing off.
    /// Worked out only when a hunter in bounds has no cost, and false otherwise.
    pub exhausted: bool,
    /// A node on a face of the bounds has a cost. The top and bottom do not count if there is one layer.
    pub met_edge: bool,
}

impl Solution {
    pub fn bounds(&self) -> CellBox {
        self.extent.bounds
    }

    /// The cost of the way from `cell`, or [`CLOSED`] if it is not known.
    #[inline]
    pub fn cost(&self, cell: Cell) -> SlabCost {
        let layer = self.extent.node(cell).and_then(|node| self.layer(node.column, node.level));
        layer.map_or(CLOSED, |layer| layer.at(cell))
    }

    /// The costs of a cell and the eight around it, as `[dz + 1][dx + 1]`.
    #[inline]
    pub fn around(&self, cell: Cell) -> [[SlabCost; 3]; 3] {
        let mut costs = [[CLOSED; 3]; 3];
        match self.extent.node(cell) {
            Some(Node { column, level, z: z @ 1..15, x: x @ 1..15 }) => {
                if let Some(Layer(rows)) = self.layer(column, level) {
                    costs = [z - 1, z, z + 1].map(|z| [rows[z][x - 1], rows[z][x], rows[z][x + 1]]);
                }
            }
            _ => {
                for (dz, row) in (-1..).zip(&mut costs) {
                    (-1..).zip(row).for_each(|(dx, cost)| *cost = self.cost(cell.offset(dx, 0, dz)));
                }
            }
        }
        costs
    }

    /// How many slabs hold a cost: a measure of the solve's work that is the same on every machine.
    pub fn slabs(&self) -> usize {
        self.slabs
    }

    pub fn bytes(&self) -> usize {
        self.columns.iter().map(|column| column.layers().len() * size_of::<Layer>()).sum()
    }

    pub(super) fn withdraw(&mut self, cell: Cell) {
        if let Some(node) = self.extent.node(cell)
            && let Some(layer) = self.columns[node.column].get_mut(node.level)
        {
            layer.0[node.z][node.x] = CLOSED;
        }
    }

    #[inline]
    pub(super) fn layer(&self, column: usize, level: usize) -> Option<&Layer> {
        self.columns[column].get(level)
    }
}
