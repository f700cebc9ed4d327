//! How far a field reaches at each position.
//!
//! A hunter needs only the nodes on its path and beside it. Each block of that path costs at least the problem's
//! taper. So a node at a distance of `n` blocks is not needed if it costs more than the hunter, minus `n` tapers.

use super::extent::Extent;
use super::problem::Problem;
use crate::field::graph::{CLOSED, Layer, SlabCost};

/// A peak has this height while a hunter in its column has no cost. No distance brings that down to a real cost.
const UNREACHED: i32 = 1 << 30;

/// A peak is a chunk column with hunters in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Peak {
    /// `x` and `z` are the column's lowest corner, in blocks from the lowest corner of the bounds.
    x: i32,
    z: i32,
    /// The height is the highest cost of a hunter in the column, plus the margin.
    height: i32,
}

/// The horizon is the greatest cost that is kept at each x and z. It is level over a column with hunters, and falls
/// by the taper for each block from there. So the best path from a node under the horizon stays under it, and that
/// node's cost is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Horizon {
    wide: usize,
    taper: i32,
    margin: i32,
    ceiling: i32,
    /// Without peaks, the horizon is level at the ceiling.
    peaks: Vec<Peak>,
}

/// A column limit says what the horizon means for the search of one column.
#[derive(Clone, Copy)]
pub struct ColumnLimit {
    /// No higher cost is kept in the column, or one step outside it.
    pub bound: SlabCost,
    /// A path from the column to a hunter that has no cost yet adds at least this much. It is 0 if every hunter has
    /// a cost.
    pub cost_ahead: SlabCost,
}

impl Peak {
    /// Returns the distance in blocks from the peak's corner, where a diagonal step counts as one block.
    fn distance_to(&self, x: i32, z: i32) -> i32 {
        (self.x - x).abs().max((self.z - z).abs())
    }
}

impl Horizon {
    /// Builds a horizon from the columns with hunters, in a fixed order, each with the highest cost of its hunters.
    pub fn new(problem: &Problem<'_>, hunter_columns: impl Iterator<Item = (usize, SlabCost)>) -> Self {
        let mut horizon = Self {
            wide: Extent::of(problem.bounds).wide,
            taper: problem.taper.into(),
            margin: problem.margin.into(),
            ceiling: problem.bound(CLOSED).into(),
            peaks: Vec::new(),
        };
        horizon.peaks = hunter_columns.map(|(column, cost)| horizon.peak(column, cost)).collect();
        horizon
    }

    /// Lowers a peak whose hunters have got cheaper. `peak_index` counts the columns given to [`new`](Self::new).
    pub fn lower(&mut self, peak_index: usize, highest_hunter_cost: SlabCost) {
        self.peaks[peak_index].height = self.height_for(highest_hunter_cost);
    }

    fn peak(&self, column: usize, highest_hunter_cost: SlabCost) -> Peak {
        let (x, z) = self.corner(column);
        Peak { x, z, height: self.height_for(highest_hunter_cost) }
    }

    fn height_for(&self, highest_hunter_cost: SlabCost) -> i32 {
        let cost = i32::from(highest_hunter_cost);
        if cost > self.ceiling { UNREACHED } else { cost + self.margin }
    }

    fn corner(&self, column: usize) -> (i32, i32) {
        ((column % self.wide * 16) as i32, (column / self.wide * 16) as i32)
    }

    /// Returns the greatest height that any peak gives the column with this corner. The column is taken to lie
    /// `blocks_nearer` to each peak than its corner does.
    fn height_over(&self, (x, z): (i32, i32), blocks_nearer: i32) -> i32 {
        let distance = |peak: &Peak| (peak.distance_to(x, z) - blocks_nearer).max(0);
        self.peaks.iter().map(|peak| peak.height - self.taper * distance(peak)).max().unwrap_or(UNREACHED)
    }

    pub fn column_limit(&self, column: usize) -> ColumnLimit {
        // The column's nearest node is 15 blocks nearer than its corner, and the step outside it is one more.
        let highest = self.height_over(self.corner(column), 16);
        // Under the peak of a hunter without a cost, the fall from that peak is the taper times the distance.
        let cost_ahead = if highest > UNREACHED / 2 { UNREACHED - highest } else { 0 };
        let clamped = |cost: i32| cost.clamp(0, self.ceiling) as SlabCost;
        ColumnLimit { bound: clamped(highest), cost_ahead: clamped(cost_ahead) }
    }

    /// Returns, for each node of a column, the least cost that is not kept.
    pub fn cutoffs(&self, column: usize) -> Layer {
        let (x, z) = self.corner(column);
        let cutoff = |height: i32| (height.min(self.ceiling) + 1).max(0) as SlabCost;
        let lowest = self.height_over((x, z), 0);
        let mut cutoffs = Layer::filled(cutoff(lowest));
        for peak in &self.peaks {
            let least_distance = (peak.distance_to(x, z) - 15).max(0);
            let raises_a_cutoff = cutoff(peak.height - self.taper * least_distance) > cutoff(lowest);
            if !raises_a_cutoff {
                continue;
            }
            let along_axis = |column_start: i32, peak_start: i32| -> [SlabCost; 16] {
                let distance = |at: i32| (peak_start - at).max(at - peak_start - 15).max(0);
                std::array::from_fn(|i| cutoff(peak.height - self.taper * distance(column_start + i as i32)))
            };
            // A node's distance is the greater of its distances in x and z, so its cutoff is the lesser of the two.
            let by_x = along_axis(x, peak.x);
            for (row, by_z) in cutoffs.0.iter_mut().zip(along_axis(z, peak.z)) {
                for (node_cutoff, by_x) in row.iter_mut().zip(by_x) {
                    *node_cutoff = by_x.min(by_z).max(*node_cutoff);
                }
            }
        }
        cutoffs
    }

    fn highest_peak(&self) -> i32 {
        self.peaks.iter().map(|peak| peak.height).max().unwrap_or(UNREACHED)
    }

    /// Returns true if this horizon is certain to be nowhere below `other`, which must have the same bounds.
    pub fn covers(&self, other: &Self) -> bool {
        let other_is_higher = other.highest_peak().min(other.ceiling) > self.highest_peak().min(self.ceiling);
        if other_is_higher {
            return false;
        }
        let is_level = self.taper == 0 || self.highest_peak() == UNREACHED;
        if is_level {
            return true;
        }
        let is_covered = |peak: &Peak| peak.height <= self.height_over((peak.x, peak.z), 0);
        other.taper == self.taper && !other.peaks.is_empty() && other.peaks.iter().all(is_covered)
    }
}
