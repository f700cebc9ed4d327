//! A map of cells that can be read a section at a time, and knows which cells have been put in or taken out.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::space::{Cell, SectionPos};

pub struct SectionMap<T> {
    sections: FxHashMap<SectionPos, FxHashMap<Cell, T>>,
    len: usize,
    touched: FxHashSet<Cell>,
}

impl<T> Default for SectionMap<T> {
    fn default() -> Self {
        Self { sections: FxHashMap::default(), len: 0, touched: FxHashSet::default() }
    }
}

impl<T> SectionMap<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.sections.get(&cell.section())?.get(&cell)
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.sections.get_mut(&cell.section())?.get_mut(&cell)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    pub fn insert(&mut self, cell: Cell, value: T) {
        self.touched.insert(cell);
        let replaced = self.sections.entry(cell.section()).or_default().insert(cell, value);
        if replaced.is_none() {
            self.len += 1;
        }
    }

    pub fn remove(&mut self, cell: Cell) -> Option<T> {
        let section = self.sections.get_mut(&cell.section())?;
        let value = section.remove(&cell)?;
        if section.is_empty() {
            self.sections.remove(&cell.section());
        }
        self.len -= 1;
        self.touched.insert(cell);
        Some(value)
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&T) -> bool) {
        self.sections.retain(|_, section| {
            self.touched.extend(section.extract_if(|_, value| !keep(value)).map(|(cell, _)| cell));
            !section.is_empty()
        });
        self.len = self.sections.values().map(FxHashMap::len).sum();
    }

    /// Returns the cells that have been inserted or removed since this was last called.
    pub fn drain_changes(&mut self) -> impl Iterator<Item = Cell> + use<T> {
        std::mem::take(&mut self.touched).into_iter()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.iter().map(|(cell, _)| cell)
    }

    pub fn cells_in(&self, section: SectionPos) -> impl Iterator<Item = Cell> {
        self.in_section(section).map(|(cell, _)| cell)
    }

    pub fn in_section(&self, section: SectionPos) -> impl Iterator<Item = (Cell, &T)> {
        self.sections.get(&section).into_iter().flatten().map(|(&cell, value)| (cell, value))
    }

    /// Returns the entries at these heights in the column of `cell`, the lowest first.
    pub fn in_column(&self, cell: Cell, heights: Range<i32>) -> impl Iterator<Item = (Cell, &T)> {
        let Range { start, end } = heights;
        (start >> 4..=(end - 1) >> 4).flat_map(move |section_y| {
            let entries = self.sections.get(&SectionPos { y: section_y, ..cell.section() });
            entries.into_iter().flat_map(move |entries| {
                let heights = start.max(section_y << 4)..end.min((section_y + 1) << 4);
                heights.map(move |y| Cell { y, ..cell }).filter_map(|at| Some((at, entries.get(&at)?)))
            })
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.sections.values().flatten().map(|(&cell, value)| (cell, value))
    }
}
