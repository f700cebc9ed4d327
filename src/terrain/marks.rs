//! What the horde knows about a cell besides its block.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::section::CELLS;
use crate::space::{Cell, CellBox, SectionPos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flag {
    /// The horde put this block here.
    Placed = 1,
    /// The cell is the floor or the headroom of construction in use, or keeps being refilled. An edit here costs extra.
    Reserved = 2,
    /// The horde has given up editing the cell.
    Refused = 4,
    /// A body could not get in, although it seemed to fit.
    Shunned = 8,
    /// The block holds up something that could not be put back, such as a sign.
    Supports = 16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    flags: u8,
    toll: u8,
}

impl Mark {
    /// A toll is stored as a multiple of this cost, from 0 to 255.
    const TOLL_STEP: u32 = 8;
    pub const HIGHEST_TOLL: u32 = 255 * Self::TOLL_STEP;

    pub fn has(self, flag: Flag) -> bool {
        self.flags & flag as u8 != 0
    }

    /// Returns the extra cost for a body that has its feet in the cell.
    pub fn toll(self) -> u32 {
        u32::from(self.toll) * Self::TOLL_STEP
    }

    /// Returns whether the horde may neither break nor place a block in the cell.
    pub fn forbids_edits(self) -> bool {
        self.has(Flag::Refused) || self.has(Flag::Supports)
    }

    /// Returns whether paths should avoid cutting across the cell.
    pub fn deters(self) -> bool {
        self.toll != 0 || self.has(Flag::Shunned)
    }

    pub(super) fn with(self, flag: Flag, on: bool) -> Self {
        Self { flags: if on { self.flags | flag as u8 } else { self.flags & !(flag as u8) }, ..self }
    }

    pub(super) fn with_toll(self, toll: u32) -> Self {
        Self { toll: toll.div_ceil(Self::TOLL_STEP).min(255) as u8, ..self }
    }
}

/// The marks of one section.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    marks: Arc<[Mark; CELLS]>,
    /// The number of cells whose mark is not blank.
    marked: usize,
}

/// Marks outlive the sections that they lie in.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks(pub(super) FxHashMap<SectionPos, Sheet>);

impl Marks {
    pub fn get(&self, cell: Cell) -> Mark {
        self.0.get(&cell.section()).map_or(Mark::default(), |sheet| sheet.marks[cell.index()])
    }

    pub fn visit(&self, area: CellBox, mut visit: impl FnMut(Cell, Mark)) {
        for section in area.sections() {
            let Some(sheet) = self.0.get(&section) else { continue };
            let CellBox { min, max } = area.cut_to(section.cells());
            let row_starts = CellBox { min, max: Cell { x: min.x, ..max } };
            for start in row_starts.cells() {
                let row = &sheet.marks[start.index()..=start.index() + (max.x - min.x) as usize];
                for (x, &mark) in (0..).zip(row) {
                    if mark != Mark::default() {
                        visit(start.offset(x, 0, 0), mark);
                    }
                }
            }
        }
    }

    /// Sets the cell's mark, and returns whether that changed anything.
    pub fn set(&mut self, cell: Cell, mark: Mark) -> bool {
        let old = self.get(cell);
        let blank = Mark::default();
        if old == mark {
            return false;
        }
        let fresh = || Sheet { marks: Arc::new([blank; CELLS]), marked: 0 };
        let sheet = self.0.entry(cell.section()).or_insert_with(fresh);
        Arc::make_mut(&mut sheet.marks)[cell.index()] = mark;
        if old == blank {
            sheet.marked += 1;
        } else if mark == blank {
            sheet.marked -= 1;
        }
        if sheet.marked == 0 {
            self.0.remove(&cell.section());
        }
        true
    }
}
