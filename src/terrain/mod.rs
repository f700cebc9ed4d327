//! The engine's copy of the world, and the questions that it answers.

mod block;
mod marks;
mod mirror;
mod section;
mod sight;
#[cfg(test)]
pub(crate) mod sketch;
mod supports;
mod watch;

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use block::{Block, LOW_FLOOR, WHOLE};
pub use marks::{Flag, Mark};
pub use mirror::{Change, Mirror, Spread};
use section::Section;
pub use watch::{MAX_SECTIONS, Priority};

use crate::contract::{BlockTraits, Level, StateId};
use crate::space::{Cell, CellBox, SectionPos};

/// This index in the block table stands for terrain that is not known.
const UNKNOWN: u16 = 0;
/// This index in the block table stands for the space above and below the world.
const BEYOND: u16 = 1;

/// Blocks and marks. Unknown terrain is a wall that cannot be broken or stood on.
#[derive(Clone, Debug)]
pub struct Terrain {
    blocks: Arc<Vec<Block>>,
    sections: FxHashMap<SectionPos, Section>,
    marks: marks::Marks,
    protected: Vec<CellBox>,
    min_y: i32,
    max_y: i32,
}

impl Default for Terrain {
    fn default() -> Self {
        let nameless = |traits, kind| Block { kind: Some(kind), ..Block::new(StateId(u32::MAX), traits) };
        let unknown = Block { floor: 0, broad: false, ..nameless(BlockTraits::cube(-1.0, false), UNKNOWN) };
        let beyond =
            nameless(BlockTraits { hardness: -1.0, replaceable: false, ..Default::default() }, BEYOND);
        let Level { min_y, max_y, .. } = Level::default();
        Self {
            blocks: Arc::new(vec![unknown, beyond]),
            sections: FxHashMap::default(),
            marks: marks::Marks::default(),
            protected: Vec::new(),
            min_y,
            max_y,
        }
    }
}

impl Terrain {
    #[inline]
    pub fn block(&self, cell: Cell) -> &Block {
        let index =
            self.sections.get(&cell.section()).map_or_else(|| self.missing(cell.y), |s| s.get(cell.index()));
        &self.blocks[usize::from(index)]
    }

    /// Lists where the blocks of a cell and of the cells above and below it are stored, so that they can be prefetched.
    /// Only the cell's own section is looked at.
    #[inline]
    pub fn entries_around(&self, cell: Cell) -> impl Iterator<Item = &u16> {
        let entries = match self.sections.get(&cell.section()) {
            Some(Section::Dense(cells)) => Some([-1, 0, 1].map(|dy| &cells[cell.above(dy).index()])),
            _ => None,
        };
        entries.into_iter().flatten()
    }

    /// Returns the index of the block that stands in for a cell at this height whose section is not held.
    fn missing(&self, y: i32) -> u16 {
        if (self.min_y..=self.max_y).contains(&y) { UNKNOWN } else { BEYOND }
    }

    pub fn is_known(&self, cell: Cell) -> bool {
        self.missing(cell.y) == BEYOND || self.sections.contains_key(&cell.section())
    }

    /// Returns the lowest and the highest y at which a block can be.
    pub fn heights(&self) -> (i32, i32) {
        (self.min_y, self.max_y)
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks.get(cell)
    }

    /// Returns whether nothing may be broken or placed in the cell.
    pub fn forbids(&self, cell: Cell) -> bool {
        self.mark(cell).forbids_edits() || self.is_protected(cell)
    }

    /// Returns whether the cell lies in a claim, in spawn protection or past the world border.
    pub fn is_protected(&self, cell: Cell) -> bool {
        self.protected.iter().any(|area| area.contains(cell))
    }

    /// Returns the protected parts of a box.
    pub fn protected_within(&self, area: CellBox) -> impl Iterator<Item = CellBox> {
        self.protected.iter().map(move |other| other.cut_to(area)).filter(|part| !part.is_empty())
    }

    /// Gives `visit` each marked cell of a box.
    pub fn visit_marks(&self, area: CellBox, visit: impl FnMut(Cell, Mark)) {
        self.marks.visit(area, visit);
    }

    /// Returns what `describe` says of each entry in the block table, for [`scan`](Self::scan).
    pub fn legend<T>(&self, describe: impl Fn(&Block) -> T) -> Vec<T> {
        self.blocks.iter().map(describe).collect()
    }

    /// Looks up each of [`CellBox::cells`] in a legend of this terrain.
    pub fn scan<T: Copy>(&self, area: CellBox, legend: &[T]) -> Vec<T> {
        let size = area.max.offset(1 - area.min.x, 1 - area.min.y, 1 - area.min.z);
        let mut all = vec![legend[usize::from(UNKNOWN)]; (size.x * size.y * size.z) as usize];
        for at in area.sections() {
            let CellBox { min, max } = area.cut_to(at.cells());
            let section = self.sections.get(&at);
            let row_length = (max.x - min.x + 1) as usize;
            let row_count = (max.z - min.z + 1) as usize;
            for y in min.y..max.y + 1 {
                let first = ((y - area.min.y) * size.z + min.z - area.min.z) * size.x + min.x - area.min.x;
                let rows = all[first as usize..].chunks_mut(size.x as usize).take(row_count);
                match section.unwrap_or(&Section::Uniform(self.missing(y))) {
                    &Section::Uniform(only) => {
                        for row in rows {
                            row[..row_length].fill(legend[usize::from(only)]);
                        }
                    }
                    Section::Dense(cells) => {
                        for (row, indices) in rows.zip(cells[Cell { y, ..min }.index()..].chunks(16)) {
                            for (entry, &index) in row[..row_length].iter_mut().zip(indices) {
                                *entry = legend[usize::from(index)];
                            }
                        }
                    }
                }
            }
        }
        all
    }

    /// Gives `visit` the runs of one block in a column from `bottom` upward, as ranges of offsets.
    pub fn walk_column(&self, bottom: Cell, height: usize, mut visit: impl FnMut(Range<usize>, &Block)) {
        let mut run_start = 0;
        let mut run_block = None;
        let mut done = 0;
        while done < height {
            let from = bottom.above(done as i32);
            let length = (16 - (from.y & 15) as usize).min(height - done);
            let missing = Section::Uniform(self.missing(from.y));
            let section = self.sections.get(&from.section()).unwrap_or(&missing);
            let cells_to_read = if matches!(section, Section::Uniform(_)) { 1 } else { length };
            for i in 0..cells_to_read {
                let block = section.get(from.index() + (i << 8));
                if let Some(previous) = run_block
                    && previous != block
                {
                    visit(run_start..done + i, &self.blocks[usize::from(previous)]);
                    run_start = done + i;
                }
                run_block = Some(block);
            }
            done += length;
        }
        if let Some(last) = run_block {
            visit(run_start..height, &self.blocks[usize::from(last)]);
        }
    }

    /// Returns how far below `cell` the ground is, if that is at most `limit`. Blocks that the horde placed do not
    /// count as ground.
    pub fn ground_below(&self, cell: Cell, limit: i32) -> Option<i32> {
        let mut depth = 1;
        while depth <= limit {
            let top = cell.below(depth);
            let run = ((top.y & 15) + 1).min(limit - depth + 1);
            match self.sections.get(&top.section()) {
                Some(Section::Uniform(only)) if !self.blocks[usize::from(*only)].is_ground() => {}
                Some(section) => {
                    let block = |at: Cell| &self.blocks[usize::from(section.get(at.index()))];
                    let is_ground = |at: Cell| block(at).is_ground() && !self.mark(at).has(Flag::Placed);
                    let found = (0..run).find(|&i| is_ground(top.below(i)));
                    if let Some(i) = found {
                        return Some(depth + i);
                    }
                }
                None => {}
            }
            depth += run;
        }
        None
    }

    /// Returns whether any section that touches the box has water in it.
    pub fn has_water(&self, area: CellBox) -> bool {
        let whole = CellBox { min: area.min.section().origin(), max: area.max.section().cells().max };
        self.any_block(whole, Block::is_water)
    }

    /// Returns whether a known block of the box passes the test.
    pub fn any_block(&self, area: CellBox, test: impl Fn(&Block) -> bool) -> bool {
        let passes = |&index: &u16| test(&self.blocks[usize::from(index)]);
        area.sections().any(|at| match self.sections.get(&at) {
            None => false,
            Some(Section::Uniform(only)) => passes(only),
            Some(Section::Dense(cells)) => {
                let CellBox { min, max } = area.cut_to(at.cells());
                let row = |start: Cell| &cells[start.index()..=Cell { x: max.x, ..start }.index()];
                let row_starts = CellBox { min, max: Cell { x: min.x, ..max } };
                row_starts.cells().any(|start| row(start).iter().any(passes))
            }
        })
    }

    /// Returns a copy of the sections that touch `area`, for another thread. The copy shares their memory.
    pub fn excerpt(&self, area: CellBox) -> Self {
        let held = |at| Some((at, self.sections.get(&at)?.clone()));
        let touches = |other: CellBox| !other.cut_to(area).is_empty();
        let marks = self.marks.0.iter().filter(|(at, _)| touches(at.cells()));
        Self {
            blocks: self.blocks.clone(),
            sections: area.sections().filter_map(held).collect(),
            marks: marks::Marks(marks.map(|(at, sheet)| (*at, sheet.clone())).collect()),
            protected: self.protected.iter().copied().filter(|&other| touches(other)).collect(),
            ..*self
        }
    }

    pub fn section_count(&self) -> usize {
        self.sections.len()
    }

    pub fn bytes(&self) -> usize {
        self.sections.values().map(Section::bytes).sum::<usize>() + self.marks.0.len() * 2 * section::CELLS
    }
}
