//! Lines and boxes against the real collision shapes.

use super::Terrain;
use crate::space::{Aabb, Cell, Vec3, cells_along};

impl Terrain {
    /// Returns whether there is a line of sight. As in the game, it passes through fluids but not collision shapes.
    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        self.sees_past(from, to, |_| false)
    }

    /// Returns whether there would be a line of sight if the `emptied` cells were empty.
    pub fn sees_past(&self, from: Vec3, to: Vec3, emptied: impl Fn(Cell) -> bool) -> bool {
        cells_along(from, to).all(|cell| {
            !self.block(cell).traits.boxes_at(cell).any(|shape| shape.cuts(from, to)) || emptied(cell)
        })
    }

    /// Returns whether no block overlaps the box.
    pub fn fits(&self, body: Aabb) -> bool {
        let mut cells = body.cells();
        // Fences reach into the cell above theirs.
        cells.min.y -= 1;
        cells.cells().all(|cell| self.block(cell).traits.boxes_at(cell).all(|shape| !shape.overlaps(body)))
    }
}
