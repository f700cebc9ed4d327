//! The blocks around a section, layer by layer, as a code and a few traits for each cell.

use crate::field::stance::Pricer;
use crate::space::{Cell, CellBox, SectionPos};
use crate::terrain::{Block, Flag};

/// A window spans a section and one column around it, and one more to the east and the south for a wide body.
pub const SIDE: usize = 19;
pub const AREA: usize = SIDE * SIDE;

/// One value for each column of a window, along x and then z. Loops over these are kept free of branches, so that
/// the compiler vectorises them.
pub type Sheet<T> = [T; AREA];

// A cell's code is its block's kind and these bits.
const BY_WATER: u16 = 1 << 10;
const BY_LAVA: u16 = 1 << 11;
const LOOSE: u16 = 1 << 12;
const FORBIDDEN: u16 = 1 << 13;
const RESERVED: u16 = 1 << 14;

/// No code describes the cell, so the nodes near it are priced one by one.
pub const UNIQUE: u8 = 1;
pub const FALLS: u8 = 1 << 1;
/// A body drops through the block.
pub const HOLLOW: u8 = 1 << 2;
pub const GROUND: u8 = 1 << 3;
const WATER: u8 = 1 << 4;
const LAVA: u8 = 1 << 5;
/// The block might have to be broken.
const SOLID: u8 = 1 << 6;

pub struct Window {
    corner: Cell,
    /// The layer of the section's lowest nodes.
    pub base: usize,
    pub codes: Vec<Sheet<u16>>,
    pub traits: Vec<Sheet<u8>>,
}

/// Returns `bits` if the condition holds and 0 otherwise, without a branch.
pub fn when(holds: bool, bits: u8) -> u8 {
    u8::from(holds) * bits
}

/// Returns whether any value has one of these bits.
pub fn any(values: &[u8], bits: u8) -> bool {
    values.iter().fold(0, |all, value| all | value) & bits != 0
}

/// Packs the block's traits into the upper half of a number, and its kind into the lower half.
pub fn describe(pricer: Pricer<'_>, block: &Block) -> u32 {
    let deep = pricer.profile.deep_water > pricer.profile.stature() + 1;
    let traits = when(block.kind.is_none() || block.is_thin() || (deep && block.is_water()), UNIQUE)
        | when(block.traits.falls, FALLS)
        | when(pricer.falls_through(block), HOLLOW)
        | when(block.is_ground(), GROUND)
        | when(block.is_water(), WATER)
        | when(block.is_lava(), LAVA)
        | when(block.core || !block.traits.replaceable || block.burns_or_stings(), SOLID);
    u32::from(traits) << 16 | u32::from(block.kind.unwrap_or(0))
}

impl Window {
    /// Reads the blocks from 2 below the deepest drop out of the section to above the highest head in it.
    pub fn new(pricer: Pricer<'_>, section: SectionPos, legend: &[u32]) -> Self {
        let drop = pricer.profile.strides.max_drop;
        let corner = section.origin().offset(-1, -drop - 2, -1);
        let tall = drop + 2 + 16 + pricer.profile.stature() + drop.max(3);
        let area = CellBox { min: corner, max: corner.offset(SIDE as i32 - 1, tall - 1, SIDE as i32 - 1) };
        let cells = pricer.terrain.scan(area, legend);
        let mut codes = vec![[0; AREA]; tall as usize];
        let mut traits = vec![[0; AREA]; tall as usize];
        for (code, cell) in codes.as_flattened_mut().iter_mut().zip(&cells) {
            *code = *cell as u16;
        }
        for (traits, cell) in traits.as_flattened_mut().iter_mut().zip(&cells) {
            *traits = (cell >> 16) as u8;
        }
        let mut window = Self { corner, base: drop as usize + 2, codes, traits };
        for y in 0..tall as usize {
            window.note_fluids(y);
            window.note_loose(pricer, y);
        }
        window.note_marks(pricer, area);
        if pricer.profile.wide {
            window.widen();
        }
        window
    }

    pub fn cell(&self, column: usize, y: usize) -> Cell {
        self.corner.offset((column % SIDE) as i32, y as i32, (column / SIDE) as i32)
    }

    /// Marks the solid cells of a layer that hold back water or lava.
    ///
    /// The rim's codes may be wrong about the fluids beside it. Its prices belong to other sections anyway.
    fn note_fluids(&mut self, y: usize) {
        let own = &self.traits[y];
        let mut near = self.traits.get(y + 1).copied().unwrap_or([0; AREA]);
        if !any(own, WATER | LAVA) && !any(&near, WATER | LAVA) {
            return;
        }
        for step in [1, SIDE] {
            for (near, other) in near.iter_mut().zip(&own[step..]) {
                *near |= other;
            }
            for (near, other) in near[step..].iter_mut().zip(own) {
                *near |= other;
            }
        }
        for ((code, own), near) in self.codes[y].iter_mut().zip(own).zip(near) {
            let by = |fluid: u8, bit: u16| u16::from((own & SOLID != 0) & (near & fluid != 0)) * bit;
            *code |= by(WATER, BY_WATER) | by(LAVA, BY_LAVA);
        }
    }

    fn note_loose(&mut self, pricer: Pricer<'_>, y: usize) {
        if !any(&self.traits[y], FALLS) {
            return;
        }
        let under = y.checked_sub(1).map_or(&[0; AREA], |y| &self.traits[y]);
        for (column, under) in under.iter().enumerate() {
            let is_loose = || {
                let cell = self.cell(column, y);
                pricer.is_loose(cell, pricer.terrain.block(cell))
            };
            // A block that rests on a solid one is not loose.
            let rests = under & (SOLID | GROUND | LAVA | FALLS) == SOLID | GROUND;
            if self.traits[y][column] & FALLS != 0 && !rests && is_loose() {
                self.codes[y][column] |= LOOSE;
            }
        }
    }

    /// Makes each column stand for the square that it begins. Codes describe a square only where its columns read alike.
    fn widen(&mut self) {
        for (codes, traits) in self.codes.iter().zip(&mut self.traits) {
            for column in 0..AREA - SIDE - 1 {
                for other in [column + 1, column + SIDE, column + SIDE + 1] {
                    traits[column] |=
                        traits[other] & (UNIQUE | FALLS) | when(codes[column] != codes[other], UNIQUE);
                    traits[column] &= traits[other] | !HOLLOW;
                }
            }
        }
    }

    fn note_marks(&mut self, pricer: Pricer<'_>, area: CellBox) {
        let locate = |cell: Cell| {
            let Cell { x, y, z } = cell.offset(-area.min.x, -area.min.y, -area.min.z);
            (y as usize, z as usize * SIDE + x as usize)
        };
        for (y, column) in pricer.terrain.protected_within(area).flat_map(CellBox::cells).map(locate) {
            self.codes[y][column] |= FORBIDDEN;
        }
        pricer.terrain.visit_marks(area, |cell, mark| {
            let (y, column) = locate(cell);
            self.codes[y][column] |= (u16::from(mark.forbids_edits()) * FORBIDDEN)
                | (u16::from(mark.has(Flag::Reserved)) * RESERVED);
            self.traits[y][column] |= when(mark.deters(), UNIQUE);
            self.traits[y][column] &= !when(mark.has(Flag::Placed), GROUND);
        });
    }
}
