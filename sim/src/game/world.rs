//! The blocks of the world. A chunk of a save is read when something first comes near it.

use anyhow::{Result, ensure};
use hordeflow::contract::{PackedSection, StateId};
use hordeflow::space::{Cell, CellBox, SectionPos, Vec3, cells_along};
use rustc_hash::{FxHashMap, FxHashSet};

use super::material::{Material, Shape};
use crate::blocks::{AIR, Block, Blocks};
use crate::save::Save;
use crate::scenario::{Fill, MAX_Y, MIN_Y};

/// A filled section takes 16 KiB, so this many take half a gibibyte.
const MAX_FILLED_SECTIONS: usize = 32_768;
/// All fills together may write this many blocks, which takes about a second. A cell counts each time it is
/// filled.
const MAX_FILLED_BLOCKS: u64 = 250_000_000;
/// One event may fill this many blocks. Each of them is reported in the trace.
const MAX_EVENT_BLOCKS: u64 = 4_000_000;
/// The game packs a section with a palette if it has at most this many states.
const MAX_PALETTE_STATES: usize = 256;
const MIN_PALETTE_INDEX_BITS: u32 = 4;
const MIN_STATE_ID_BITS: u32 = 15;

pub struct SimWorld {
    pub blocks: Blocks,
    save: Option<Save>,
    /// Whether each chunk that has been looked for is loaded.
    chunks: FxHashMap<(i32, i32), bool>,
    /// A section that is missing from a loaded chunk is air.
    sections: FxHashMap<SectionPos, Box<[StateId; 4096]>>,
    /// The keys under which each block entity holds data. An entry overrides what the save says.
    pub block_data: FxHashMap<Cell, Vec<String>>,
}

impl SimWorld {
    pub fn new(save: Option<Save>) -> Self {
        Self {
            blocks: Blocks::new(),
            save,
            chunks: FxHashMap::default(),
            sections: FxHashMap::default(),
            block_data: FxHashMap::default(),
        }
    }

    /// Refuses fills that would take too much time or memory, before any is made.
    pub fn check_limits(at_start: &[Fill], events: &[&[Fill]]) -> Result<()> {
        let lists = || events.iter().copied().chain([at_start]);
        let total = lists().map(filled_blocks).fold(0, u64::saturating_add);
        ensure!(
            total <= MAX_FILLED_BLOCKS,
            "the fills cover {total} blocks; the limit is {MAX_FILLED_BLOCKS}"
        );
        let largest_event = events.iter().copied().map(filled_blocks).max().unwrap_or(0);
        ensure!(
            largest_event <= MAX_EVENT_BLOCKS,
            "an event fills {largest_event} blocks; the limit is {MAX_EVENT_BLOCKS}"
        );
        let mut touched = FxHashSet::default();
        for section in lists().flatten().flat_map(|row| row.cells.sections()) {
            touched.insert(section);
            ensure!(
                touched.len() <= MAX_FILLED_SECTIONS,
                "the fills reach into more than the limit of {MAX_FILLED_SECTIONS} sections of 16 x 16 x 16 blocks"
            );
        }
        Ok(())
    }

    /// Reads the chunks in a box from the save, except those that have been looked for already.
    pub fn load(&mut self, cells: CellBox) -> Result<()> {
        let Some(save) = &mut self.save else { return Ok(()) };
        for (x, z) in chunks_of(cells) {
            if self.chunks.contains_key(&(x, z)) {
                continue;
            }
            let found = save.chunk(x, z, &mut self.blocks)?;
            self.chunks.insert((x, z), found.is_some());
            for (y, states) in found.unwrap_or_default() {
                self.sections.insert(SectionPos { x, y, z }, states);
            }
        }
        Ok(())
    }

    /// Reads the chunks that a body at this position needs.
    pub fn load_around(&mut self, at: Vec3) -> Result<()> {
        self.load(CellBox::around(at.cell(), 16, 0))
    }

    pub fn check_generated(&self, at: Vec3) -> Result<()> {
        let Vec3 { x, y, z } = at;
        let cell = at.cell();
        let generated = self.missing_chunks(CellBox::spanning(cell, cell)).next().is_none();
        ensure!(generated, "{x}, {y}, {z} is in a chunk that the save has not generated");
        Ok(())
    }

    /// Loads the chunks of a box. A chunk that the save lacks becomes an empty, loaded chunk.
    pub fn claim_chunks(&mut self, cells: CellBox) -> Result<()> {
        self.load(cells)?;
        self.chunks.extend(chunks_of(cells).map(|chunk| (chunk, true)));
        Ok(())
    }

    /// Fills a box without block updates and without telling the host.
    pub fn fill(&mut self, cells: CellBox, state: StateId) -> Result<()> {
        self.claim_chunks(cells)?;
        for at in cells.sections() {
            let states = self.sections.entry(at).or_insert_with(|| Box::new([AIR; 4096]));
            let part = cells.cut_to(at.cells());
            let row_starts = CellBox { min: part.min, max: Cell { x: part.min.x, ..part.max } };
            for start in row_starts.cells() {
                let end = Cell { x: part.max.x, ..start };
                states[start.index()..=end.index()].fill(state);
            }
        }
        Ok(())
    }

    /// Sets the state of a cell, and returns the state that it had.
    pub fn set(&mut self, cell: Cell, state: StateId) -> StateId {
        let states = self.sections.entry(cell.section()).or_insert_with(|| Box::new([AIR; 4096]));
        std::mem::replace(&mut states[cell.index()], state)
    }

    /// Returns the keys under which the block entity in a cell holds data.
    pub fn data_at(&mut self, cell: Cell) -> Result<Vec<String>> {
        if let Some(keys) = self.block_data.get(&cell) {
            return Ok(keys.clone());
        }
        match &mut self.save {
            Some(save) => save.block_data(cell),
            None => Ok(Vec::new()),
        }
    }

    pub fn is_loaded(&self, cell: Cell) -> bool {
        self.chunks.get(&(cell.x >> 4, cell.z >> 4)) == Some(&true)
    }

    pub fn unload(&mut self, cell: Cell) {
        self.chunks.insert((cell.x >> 4, cell.z >> 4), false);
    }

    /// Returns true if a chunk of the box has been unloaded, or is missing from the save. The void beyond the
    /// fills of a scenario counts as neither.
    pub fn lacks_any(&self, cells: CellBox) -> bool {
        chunks_of(cells).any(|chunk| self.chunks.get(&chunk) == Some(&false))
    }

    /// Returns true if a block can be set in the cell.
    pub fn can_set(&self, cell: Cell) -> bool {
        (MIN_Y..=MAX_Y).contains(&cell.y) && self.is_loaded(cell)
    }

    /// Returns the chunks of the box that the save does not have. They count as walls, since the real terrain
    /// goes on there. A world without a save has no such chunks: beyond its fills is the void.
    pub fn missing_chunks(&self, cells: CellBox) -> impl Iterator<Item = (i32, i32)> {
        let chunks = self.save.is_some().then(|| chunks_of(cells)).into_iter().flatten();
        chunks.filter(|chunk| self.chunks.get(chunk) != Some(&true))
    }

    /// Returns the state of a cell, which is air where nothing is loaded.
    pub fn state(&self, cell: Cell) -> StateId {
        self.sections.get(&cell.section()).map_or(AIR, |states| states[cell.index()])
    }

    pub fn block(&self, cell: Cell) -> &Block {
        self.blocks.get(self.state(cell))
    }

    pub fn material(&self, cell: Cell) -> &'static Material {
        Material::of(self.state(cell))
    }

    /// Visits the cells of a box that are not air, with one look-up for each section.
    pub fn each(&self, cells: CellBox, mut visit: impl FnMut(Cell, StateId)) {
        let CellBox { min, max } = cells;
        for y in min.y >> 4..(max.y >> 4) + 1 {
            for z in min.z >> 4..(max.z >> 4) + 1 {
                for x in min.x >> 4..(max.x >> 4) + 1 {
                    let at = SectionPos { x, y, z };
                    if let Some(states) = self.sections.get(&at) {
                        each_in_section(states, cells.cut_to(at.cells()), &mut visit);
                    }
                }
            }
        }
    }

    /// Returns true if no collision box lies on the line between two points.
    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        cells_along(from, to).all(|cell| {
            !self.blocks.get(self.state(cell)).traits.boxes_at(cell).any(|shape| shape.cuts(from, to))
        })
    }

    /// Returns true if no full block lies on the line between two points.
    pub fn is_open_between(&self, from: Vec3, to: Vec3) -> bool {
        cells_along(from, to).all(|cell| self.material(cell).shape != Shape::Cube)
    }

    /// Packs a section as the game does. A section of one state has no words. The words hold palette indices
    /// for up to 256 states, and the state ids themselves for more.
    pub fn pack(&self, at: SectionPos) -> PackedSection {
        let states = self.sections.get(&at).map_or(&[AIR][..], |states| &states[..]);
        let mut palette: Vec<StateId> = states.chunk_by(|a, b| a == b).map(|run| run[0]).collect();
        palette.sort_unstable();
        palette.dedup();
        if palette.len() == 1 {
            return PackedSection { at, palette, bits: 0, words: Vec::new() };
        }

        let highest_index = palette.len() - 1;
        let bits = if palette.len() > MAX_PALETTE_STATES {
            let highest_id = palette[highest_index].0;
            palette.clear();
            (highest_id.ilog2() + 1).max(MIN_STATE_ID_BITS)
        } else {
            (highest_index.ilog2() + 1).max(MIN_PALETTE_INDEX_BITS)
        };
        let entry = |state: &StateId| match palette.binary_search(state) {
            Ok(index) => index as u64,
            Err(_) => u64::from(state.0),
        };
        let word =
            |states: &[StateId]| states.iter().rev().fold(0, |word, state| word << bits | entry(state));
        let words = states.chunks((64 / bits) as usize).map(word).collect();
        PackedSection { at, palette, bits: bits as u8, words }
    }
}

/// Returns how many blocks these fills write.
fn filled_blocks(rows: &[Fill]) -> u64 {
    let mut total: u64 = 0;
    for row in rows {
        let CellBox { min, max } = row.cells;
        let sides = [max.x - min.x, max.y - min.y, max.z - min.z].map(|side| side as u64 + 1);
        let volume = sides.into_iter().fold(1, u64::saturating_mul);
        total = total.saturating_add(volume);
    }
    total
}

fn chunks_of(CellBox { min, max }: CellBox) -> impl Iterator<Item = (i32, i32)> {
    (min.z >> 4..(max.z >> 4) + 1).flat_map(move |z| (min.x >> 4..(max.x >> 4) + 1).map(move |x| (x, z)))
}

fn each_in_section(states: &[StateId; 4096], part: CellBox, visit: &mut impl FnMut(Cell, StateId)) {
    for y in part.min.y..part.max.y + 1 {
        for z in part.min.z..part.max.z + 1 {
            for x in part.min.x..part.max.x + 1 {
                let cell = Cell::new(x, y, z);
                if states[cell.index()] != AIR {
                    visit(cell, states[cell.index()]);
                }
            }
        }
    }
}
