//! How far a field goes at each place.
//!
//! A hunter needs the nodes on its way and beside it. Each block from the hunter costs at least the problem's taper, so a
//! node whose cost is more than the hunter's, less that much for each block between them, is not one of those.

use super::extent::Extent;
use super::problem::Problem;
use crate::field::graph::{CLOSED, Layer, SlabCost};

/// The peak of a column with a hunter that has no cost. No distance brings it down to a cost.
const UNREACHED: i32 = 1 << 30;

/// A chunk column with hunters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Peak {
    /// Of its lowest corner, in blocks from that of the bounds.
    x: i32,
    z: i32,
    /// The cost of its dearest hunter, and the margin.
    height: i32,
}

/// The greatest cost that is kept at each x and z. It is level over a column with hunters, and falls by the taper for
/// each block from there. So the best way from a node under it stays under it, and its cost is exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Horizon {
    wide: usize,
    taper: i32,
    margin: i32,
    ceiling: i32,
    /// With none it is level, at the ceiling.
    peaks: Vec<Peak>,
}

/// What the horizon means for the search of one column.
#[derive(Clone, Copy)]
pub struct ColumnLimit {
    /// The most that it keeps in the column, or a step outside it.
    pub bound: SlabCost,
    /// The least that the rest of the way to a hunter with no cost can add. 0 if there is none.
    pub ahead: SlabCost,
}

impl Horizon {
    /// From each column with hunters and the cost of its dearest, in a fixed order.
    pub fn new(problem: &Problem<'_>, dearest: impl Iterator<Item = (usize, SlabCost)>) -> Self {
        let mut horizon = Self {
            wide: Extent::of(problem.bounds).wide,
            taper: problem.taper.into(),
            margin: problem.margin.into(),
            ceiling: problem.bound(CLOSED).into(),
            peaks: Vec::new(),
        };
        horizon.peaks = dearest.map(|(column, cost)| horizon.peak(column, cost)).collect();
        horizon
    }

    /// The dearest hunter of the `place`th column given to [`new`](Self::new) has got cheaper.
    pub fn lower(&mut self, place: usize, cost: SlabCost) {
        self.peaks[place].height = self.height_for(cost);
    }

    fn peak(&self, column: usize, dearest: SlabCost) -> Peak {
        let (x, z) = self.corner(column);
        Peak { x, z, height: self.height_for(dearest) }
    }

    fn height_for(&self, dearest: SlabCost) -> i32 {
        if i32::from(dearest) > self.ceiling { UNREACHED } else { i32::from(dearest) + self.margin }
    }

    fn corner(&self, column: usize) -> (i32, i32) {
        ((column % self.wide * 16) as i32, (column / self.wide * 16) as i32)
    }

    /// The highest that any peak gives a column, if its nodes lie `nearer` to the peak than its corner does.
    fn over(&self, (x, z): (i32, i32), nearer: i32) -> i32 {
        let apart = |peak: &Peak| ((peak.x - x).abs().max((peak.z - z).abs()) - nearer).max(0);
        self.peaks.iter().map(|peak| peak.height - self.taper * apart(peak)).max().unwrap_or(UNREACHED)
    }

    pub fn outlook(&self, column: usize) -> ColumnLimit {
        let highest = self.over(self.corner(column), 16);
        let ahead = if highest > UNREACHED / 2 { UNREACHED - highest } else { 0 };
        let [bound, ahead] = [highest, ahead].map(|cost| cost.clamp(0, self.ceiling) as SlabCost);
        ColumnLimit { bound, ahead }
    }

    /// For each node of a column, the least cost that is not kept.
    pub fn cutoffs(&self, column: usize) -> Layer {
        let (x, z) = self.corner(column);
        let (lowest, cutoff) =
            (self.over((x, z), 0), |most: i32| (most.min(self.ceiling) + 1).max(0) as SlabCost);
        let mut cutoffs = Layer::filled(cutoff(lowest));
        for peak in &self.peaks {
            let along = |own: i32, from: i32| -> [SlabCost; 16] {
                let apart = |at: i32| (from - at).max(at - from - 15).max(0);
                std::array::from_fn(|i| cutoff(peak.height - self.taper * apart(own + i as i32)))
            };
            let nearest = ((peak.x - x).abs().max((peak.z - z).abs()) - 15).max(0);
            if cutoff(peak.height - self.taper * nearest) > cutoff(lowest) {
                let across = along(x, peak.x);
                for (row, down) in cutoffs.0.iter_mut().zip(along(z, peak.z)) {
                    row.iter_mut().zip(across).for_each(|(most, across)| *most = across.min(down).max(*most));
                }
            }
        }
        cutoffs
    }

    /// Whether it is sure to be nowhere below `other`, which has the same bounds.
    pub fn covers(&self, other: &Self) -> bool {
        let top = |horizon: &Self| horizon.peaks.iter().map(|peak| peak.height).max().unwrap_or(UNREACHED);
        let is_level = self.taper == 0 || top(self) == UNREACHED;
        let under = |peak: &Peak| peak.height <= self.over((peak.x, peak.z), 0);
        top(other).min(other.ceiling) <= top(self).min(self.ceiling)
            && (is_level
                || (other.taper == self.taper && !other.peaks.is_empty() && other.peaks.iter().all(under)))
    }
}
