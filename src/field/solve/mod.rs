//! From a graph and its goals to the cost of the way from every node.

use super::graph::{CLOSED, Cost, Graph, Layer};
use crate::config::Options;
use crate::space::{Cell, CellBox};

pub struct Problem<'a> {
    pub graph: &'a dyn Graph,
    /// The nodes that take part. In x and z it covers whole sections; in y any range, down to one layer.
    pub bounds: CellBox,
    /// Where ways end, each with the cost of ending there. Those out of bounds are ignored.
    pub goals: &'a [(Cell, Cost)],
    /// The search stops `margin` past the dearest of these. With none in bounds it runs to the ceiling.
    pub hunters: &'a [Cell],
    pub margin: Cost,
    /// The search stops here in any case. Below [`CLOSED`].
    pub ceiling: Cost,
}

/// A solved field. It depends on the problem alone, so all solvers return equal ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    bounds: CellBox,
    /// For each slab of the bounds (y, then z, then x), its place in `layers`. Place 0 is all [`CLOSED`].
    places: Vec<u32>,
    layers: Vec<Layer>,
    /// Costs above this are not known: the lesser of the ceiling and the dearest hunter plus the margin.
    pub bound: Cost,
    /// No move leads from a node without a cost to a node with one, so the bound cut nothing off.
    /// Worked out only when a hunter in bounds has no cost, and false otherwise.
    pub exhausted: bool,
    /// A node on a face of the bounds has a cost. The top and bottom do not count if there is one layer.
    pub met_edge: bool,
}

impl Solution {
    pub fn bounds(&self) -> CellBox {
        self.bounds
    }

    /// The cost of the way from `cell`, or [`CLOSED`] if it is not known.
    pub fn cost(&self, cell: Cell) -> Cost {
        let CellBox { min, max } = self.bounds;
        if !self.bounds.contains(cell) {
            return CLOSED;
        }
        let (wide, deep) = ((max.x - min.x + 1) >> 4, (max.z - min.z + 1) >> 4);
        let slab = ((cell.y - min.y) * deep + ((cell.z - min.z) >> 4)) * wide + ((cell.x - min.x) >> 4);
        self.layers[self.places[slab as usize] as usize].at(cell)
    }

    /// How many slabs hold a cost: a measure of the solve's work that is the same on every machine.
    pub fn slabs(&self) -> usize {
        self.layers.len() - 1
    }
}

/// The threads and devices that solve fields, shared by the engines of all dimensions.
pub struct Solvers {}

impl Solvers {
    pub fn new(_options: &Options) -> Self {
        Self {}
    }

    /// Follows a change of options. Solves that are under way finish as they began.
    pub fn configure(&self, _options: &Options) {}

    /// Runs `job` off the calling thread. The job catches its own panics.
    pub fn spawn(&self, _job: impl FnOnce() + Send + 'static) {
        unimplemented!()
    }

    /// Solves on the best back end. Call it from a job.
    pub fn solve(&self, _problem: &Problem<'_>) -> Solution {
        unimplemented!()
    }

    /// The back end in use, in words for an admin.
    pub fn back_end(&self) -> String {
        unimplemented!()
    }
}
