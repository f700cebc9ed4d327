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

/// Where a node is kept.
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
        assert!((min.x | min.z | (max.x + 1) | (max.z + 1)) & 15 == 0, "{bounds:?} cuts through sections");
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
        let from = |at: i32, low: i32| at.wrapping_sub(low) as u32 as usize;
        let min = self.bounds.min;
        let (x, level, z) = (from(cell.x, min.x), from(cell.y, min.y), from(cell.z, min.z));
        (x / 16 < self.wide && z / 16 < self.deep && level < self.levels).then(|| Node {
            column: z / 16 * self.wide + x / 16,
            level,
            z: z % 16,
            x: x % 16,
        })
    }

    /// The slab's cell with the lowest coordinates.
    pub fn origin(&self, column: usize, level: usize) -> Cell {
        self.bounds.min.offset(
            (column % self.wide * 16) as i32,
            level as i32,
            (column / self.wide * 16) as i32,
        )
    }

    /// The section that a slab is in, and the slab's place in its stack.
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
