//! A problem's bounds, counted in columns of sections and in layers.

use crate::space::{Cell, CellBox, SectionPos};

/// Columns are numbered along x, then z. Levels count the layers up from the bottom of the bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub bounds: CellBox,
    pub wide: usize,
    pub deep: usize,
    pub levels: usize,
}

/// A `Node` says where a node's cost is kept: the column and level of its slab, and its position in that slab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub column: usize,
    pub level: usize,
    pub z: usize,
    pub x: usize,
}

impl Extent {
    pub fn of(bounds: CellBox) -> Self {
        if bounds.is_empty() {
            return Self { bounds, wide: 0, deep: 0, levels: 0 };
        }
        let CellBox { min, max } = bounds;
        let covers_whole_sections = (min.x | min.z | (max.x + 1) | (max.z + 1)) & 15 == 0;
        assert!(covers_whole_sections, "{bounds:?} cuts through sections");
        let span = |low: i32, high: i32| (high - low + 1) as usize;
        Self {
            bounds,
            wide: span(min.x, max.x) / 16,
            deep: span(min.z, max.z) / 16,
            levels: span(min.y, max.y),
        }
    }

    pub fn columns(&self) -> usize {
        self.wide * self.deep
    }

    #[inline]
    pub fn node(&self, cell: Cell) -> Option<Node> {
        // An offset below the bounds wraps round to a huge number, so one comparison checks both ends.
        let offset = |at: i32, low: i32| at.wrapping_sub(low) as u32 as usize;
        let min = self.bounds.min;
        let (x, level, z) = (offset(cell.x, min.x), offset(cell.y, min.y), offset(cell.z, min.z));
        let is_in_bounds = x / 16 < self.wide && z / 16 < self.deep && level < self.levels;
        if !is_in_bounds {
            return None;
        }
        Some(Node { column: z / 16 * self.wide + x / 16, level, z: z % 16, x: x % 16 })
    }

    /// Returns the slab's cell with the lowest coordinates.
    pub fn origin(&self, column: usize, level: usize) -> Cell {
        self.bounds.min.offset(
            (column % self.wide * 16) as i32,
            level as i32,
            (column / self.wide * 16) as i32,
        )
    }

    /// Returns the section that a slab is in, and the slab's index in that section's stack.
    pub fn section(&self, column: usize, level: usize) -> (SectionPos, usize) {
        let origin = self.origin(column, level);
        (origin.section(), (origin.y & 15) as usize)
    }

    #[inline]
    pub fn beside(&self, column: usize, (dx, dz): (i32, i32)) -> Option<usize> {
        let x = (column % self.wide).wrapping_add_signed(dx as isize);
        let z = (column / self.wide).wrapping_add_signed(dz as isize);
        (x < self.wide && z < self.deep).then(|| z * self.wide + x)
    }

    pub fn above(&self, level: usize, dy: i32) -> Option<usize> {
        level.checked_add_signed(dy as isize).filter(|&level| level < self.levels)
    }
}
