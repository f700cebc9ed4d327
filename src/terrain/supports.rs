//! Which blocks hold up something that the horde could not put back, such as a sign. They are protected like a chest.

use super::section::Section;
use super::{Flag, Terrain};
use crate::space::{Cell, SectionPos};

impl Terrain {
    /// Returns whether a neighbour needs this block, directly or through the falling blocks that are stacked on it.
    pub(super) fn is_needed_as_support(&self, at: Cell) -> bool {
        if self.block(at).traits.replaceable {
            return false;
        }
        let needs_it = |neighbour: Cell| {
            self.block(neighbour).traits.protected_support.is_some_and(|support| support.is(neighbour, at))
        };
        let above = at.above(1);
        let bears_a_support = self.block(above).traits.falls && self.mark(above).has(Flag::Supports);
        bears_a_support || at.neighbours().into_iter().any(needs_it)
    }

    /// Returns the cells whose [`Flag::Supports`] may be wrong now that a section has been read.
    pub(super) fn possible_supports(&self, section: SectionPos) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.visit_marks(section.cells().grown(1, 1), |cell, mark| {
            if mark.has(Flag::Supports) {
                cells.extend([cell, cell.below(1)]);
            }
        });
        if let Some(Section::Dense(blocks)) = self.sections.get(&section) {
            for (cell, &block) in section.cells().cells().zip(blocks.iter()) {
                if self.blocks[usize::from(block)].traits.protected_support.is_some() {
                    cells.extend(cell.neighbours());
                }
            }
        }
        cells
    }
}
