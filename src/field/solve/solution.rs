//! A solved field.

use super::costs::CostColumn;
use super::extent::{Extent, Node};
use super::horizon::Horizon;
use super::prefetch;
use crate::field::graph::{CLOSED, Layer, SlabCost};
use crate::space::{Cell, CellBox};

/// A solution holds the cost of each node. It depends on the problem alone, so all solvers return equal solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) extent: Extent,
    /// The lowest and the highest layer of each column hold at least one cost.
    pub(super) columns: Vec<CostColumn>,
    pub(super) slabs: usize,
    pub(super) horizon: Horizon,
    /// Costs above the bound are not known. The bound is the highest cost of a hunter plus the margin, or the
    /// ceiling if that is less.
    pub bound: SlabCost,
    /// This is true if no move leads from a node without a cost to a node with one, so the bound cut nothing off.
    /// It is worked out only when a hunter in bounds has no cost, and is false otherwise.
    pub exhausted: bool,
    /// This is true if a node on a face of the bounds has a cost. The top and the bottom do not count if there is
    /// only one layer.
    pub met_edge: bool,
}

impl Solution {
    pub fn bounds(&self) -> CellBox {
        self.extent.bounds
    }

    /// Returns the cost of the path from `cell`, or [`CLOSED`] if that is not known.
    #[inline]
    pub fn cost(&self, cell: Cell) -> SlabCost {
        let layer = self.extent.node(cell).and_then(|node| self.layer(node.column, node.level));
        layer.map_or(CLOSED, |layer| layer.at(cell))
    }

    /// Returns the costs of a cell and of the eight around it, indexed `[dz + 1][dx + 1]`.
    #[inline]
    pub fn around(&self, cell: Cell) -> [[SlabCost; 3]; 3] {
        let mut costs = [[CLOSED; 3]; 3];
        match self.extent.node(cell) {
            // All nine cells lie in one slab, so one lookup is enough.
            Some(Node { column, level, z: z @ 1..15, x: x @ 1..15 }) => {
                if let Some(Layer(rows)) = self.layer(column, level) {
                    costs = [z - 1, z, z + 1].map(|z| [rows[z][x - 1], rows[z][x], rows[z][x + 1]]);
                }
            }
            _ => {
                for (dz, row) in (-1..).zip(&mut costs) {
                    for (dx, cost) in (-1..).zip(row) {
                        *cost = self.cost(cell.offset(dx, 0, dz));
                    }
                }
            }
        }
        costs
    }

    /// Asks the processor to load the costs that [`around`](Self::around) reads from the cell's own slab.
    #[inline]
    pub fn prefetch_around(&self, cell: Cell) {
        if let Some(Node { column, level, z, x }) = self.extent.node(cell)
            && let Some(Layer(rows)) = self.layer(column, level)
        {
            // A cache line holds two rows, so one of these two brings the row between them.
            prefetch(&rows[z.saturating_sub(1)][x]);
            prefetch(&rows[(z + 1).min(15)][x]);
        }
    }

    /// Returns how many slabs hold a cost. That measures the solve's work in the same way on every machine.
    pub fn slabs(&self) -> usize {
        self.slabs
    }

    pub fn bytes(&self) -> usize {
        self.columns.iter().map(|column| column.layers().len() * size_of::<Layer>()).sum()
    }

    /// Forgets the cost of one node.
    pub(super) fn withdraw(&mut self, cell: Cell) {
        self.raise(cell, CLOSED);
    }

    /// Adds to the cost of one node, and leaves all others as they are.
    pub fn raise(&mut self, cell: Cell, by: SlabCost) {
        if let Some(node) = self.extent.node(cell)
            && let Some(layer) = self.columns[node.column].get_mut(node.level)
        {
            let cost = &mut layer.0[node.z][node.x];
            *cost = cost.saturating_add(by);
        }
    }

    #[inline]
    pub(super) fn layer(&self, column: usize, level: usize) -> Option<&Layer> {
        self.columns[column].get(level)
    }
}
