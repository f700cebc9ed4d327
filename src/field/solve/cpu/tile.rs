//! A tile is a slab with its costs during a solve. This file relaxes the moves that stay within the tile's column.
//!
//! Costs flow against the moves: a node that got cheaper makes offers to the nodes that can step onto it.

use crate::field::graph::{CLOSED, DIAGONAL, DOWN, LEVEL, Layer, Link, Slab, SlabCost, Strides, UP};
use crate::field::solve::lanes::{Lanes, Row};

// These are indices into `SIDES` and `CORNERS`.
const EAST: usize = 0;
const SOUTH: usize = 1;
const WEST: usize = 2;
const NORTH: usize = 3;
const SOUTH_EAST: usize = 0;
const SOUTH_WEST: usize = 1;
const NORTH_WEST: usize = 2;
const NORTH_EAST: usize = 3;

pub struct SlabState<'a> {
    pub slab: &'a Slab,
    pub costs: Layer,
    /// This mask has a bit for each row that got cheaper and has not made its offers yet.
    pub dirty: u16,
    pub level: u16,
    /// This is true if the slab has links.
    pub linked: bool,
    /// This is `None` until the landings are first needed.
    landings: Option<Landings>,
    /// The rims are the costs along each side as they were last mailed, so they are never less than the real costs.
    pub rims: [Row; 4],
}

/// Landings are the nodes of a slab on which a drop of 2 or more blocks can end.
#[derive(Clone, Copy, Default)]
pub struct Landings {
    /// This mask has a bit for each row with a landing.
    pub rows: u16,
    /// This is the longest drop, in blocks, that can end in the slab.
    pub longest: u16,
}

impl<'a> SlabState<'a> {
    pub fn new(slab: &'a Slab, level: u16, linked: bool) -> Self {
        let costs = Layer::filled(CLOSED);
        Self { slab, costs, dirty: 0, level, linked, landings: None, rims: [[CLOSED; 16]; 4] }
    }

    #[inline(always)]
    pub fn landings<L: Lanes>(&mut self, v: L) -> Landings {
        if self.landings.is_none() {
            let shaft = &self.slab.shaft.0;
            let longest = shaft.as_flattened().iter().copied().fold(0, u16::max);
            let mut rows = 0;
            if longest > 1 {
                for (z, shaft) in shaft.iter().enumerate() {
                    // Capping the row at 1 changes it exactly if it has a longer shaft.
                    rows |= u16::from(v.differ(v.min(v.load(shaft), v.splat(1)), v.load(shaft))) << z;
                }
            }
            self.landings = Some(Landings { rows, longest });
        }
        self.landings.unwrap_or_default()
    }

    /// Offers a cost to one node. Returns `cost` if the node took it because it is lower, and [`CLOSED`] if not.
    #[inline(always)]
    pub fn offer(&mut self, x: usize, z: usize, cost: SlabCost) -> SlabCost {
        let held = &mut self.costs.0[z & 15][x & 15];
        if cost >= *held {
            return CLOSED;
        }
        *held = cost;
        self.dirty |= 1 << z;
        cost
    }

    /// Relaxes each link for whose end `cost_at` gives a cost. Returns the least cost that was taken.
    pub fn follow_links(&mut self, cost_at: impl Fn(&Layer, &Link) -> Option<SlabCost>) -> SlabCost {
        let mut least = CLOSED;
        for link in &self.slab.links {
            if let Some(cost) = cost_at(&self.costs, link) {
                least = least.min(self.offer(link.x.into(), link.z.into(), cost.saturating_add(link.cost)));
            }
        }
        least
    }

    /// Relaxes the moves within the slab until it is stable. Returns the rows that are cheaper than last time.
    #[inline(always)]
    pub fn settle<L: Lanes>(&mut self, v: L, strides: &Strides) -> u16 {
        let mut changed = 0;
        while self.dirty != 0 {
            // Row z is bit z + 1, so that the rows past either end have a bit too.
            let mut pending = u32::from(self.dirty) << 1;
            while pending != 0 {
                // Sweeping south and then north carries a cost across the slab in either direction in one pass.
                // Spreading a row clears its bit, and sets the bits of the rows beside it that got cheaper.
                for z in pending.trailing_zeros() as usize - 1..16 {
                    if pending & 2 << z != 0 {
                        changed |= 1 << z;
                        pending = pending & !(2 << z) | self.spread(v, strides, z) << z;
                    }
                }
                for z in (0..(31 - (pending | 1).leading_zeros() as usize).min(16)).rev() {
                    if pending & 2 << z != 0 {
                        changed |= 1 << z;
                        pending = pending & !(2 << z) | self.spread(v, strides, z) << z;
                    }
                }
            }
            self.dirty = 0;
            if self.linked {
                self.follow_links(|costs, link| end_of(link, 0, costs));
            }
        }
        changed
    }

    /// Settles row `z` and makes its offers to the two rows beside it. In the result, bit 0 is set if row `z - 1` got
    /// cheaper, and bit 2 if row `z + 1` did.
    #[inline(always)]
    fn spread<L: Lanes>(&mut self, v: L, strides: &Strides, z: usize) -> u32 {
        let moves = &self.slab.moves.0;
        let costs = &mut self.costs.0;
        let enter = v.load(&self.slab.enter.0[z]);
        let step = v.add(enter, v.splat(strides.level));
        let row = along_the_row(v, v.load(&costs[z]), step, v.load(&moves[z]));
        costs[z] = v.row(row);
        // `straight` and `slant` are what it costs to step into this row, and then to go on to the goal.
        let straight = v.add(row, step);
        let slant = v.add(row, v.add(enter, v.splat(strides.diagonal)));
        let (east, west) = (v.next(slant, 1), v.previous(slant, 1));
        let mut gained = 0;
        for (other, flag, [side, eastward, westward]) in [
            (z.wrapping_sub(1), 1, [SOUTH, SOUTH_EAST, SOUTH_WEST]),
            (z + 1, 4, [NORTH, NORTH_EAST, NORTH_WEST]),
        ] {
            if other < 16 {
                let moves = v.load(&moves[other]);
                let old = v.load(&costs[other]);
                let slanted =
                    v.min(v.gate(east, moves, DIAGONAL + eastward), v.gate(west, moves, DIAGONAL + westward));
                let new = v.min(v.min(old, v.gate(straight, moves, LEVEL + side)), slanted);
                if v.differ(new, old) {
                    costs[other] = v.row(new);
                    gained |= flag;
                }
            }
        }
        gained
    }

    /// Takes the offers of these `rows` of `from`, which is `dy` above this slab. Returns the least cost taken.
    #[inline(always)]
    pub fn take<L: Lanes>(&mut self, v: L, strides: &Strides, from: &Self, rows: u16, dy: i32) -> SlabCost {
        let slab = self.slab;
        let end = from.slab;
        let first = rows.trailing_zeros() as usize;
        let last = 15_usize.saturating_sub(rows.leading_zeros() as usize);
        let mut least = v.splat(CLOSED);
        let mut dirty = 0;
        // `north`, `here` and `south` slide over the offers of the rows z - 1, z and z + 1, so each is computed once.
        let mut here = v.splat(CLOSED);
        let mut south = v.splat(CLOSED);
        if first == 0 {
            south = offers(v, strides, end, &from.costs, 0, dy);
        }
        for z in first.saturating_sub(1)..(last + 2).min(16) {
            let north = std::mem::replace(&mut here, south);
            south = if z < 15 { offers(v, strides, end, &from.costs, z + 1, dy) } else { v.splat(CLOSED) };
            let moves = v.load(&slab.moves.0[z]);
            let old = v.load(&self.costs.0[z]);
            let group = if dy > 0 { UP } else { DOWN };
            let along = v.min(
                v.gate(v.next(here, 1), moves, group + EAST),
                v.gate(v.previous(here, 1), moves, group + WEST),
            );
            let across = v.min(v.gate(south, moves, group + SOUTH), v.gate(north, moves, group + NORTH));
            let aside = v.min(along, across);
            let straight = v.load(&from.costs.0[z]);
            let best = match dy {
                1 => v.min(v.add(aside, v.load(&slab.head.0[z])), v.add(straight, v.load(&slab.rise.0[z]))),
                -1 => v.min(aside, v.add(straight, v.load(&slab.sink.0[z]))),
                _ => aside,
            };
            let new = v.min(old, best);
            self.costs.0[z] = v.row(new);
            least = v.min(least, v.close_equal(new, new, old));
            dirty |= u16::from(v.differ(new, old)) << z;
        }
        self.dirty |= dirty;
        v.least(least)
    }
}

/// Returns the cost at the end of a link if the link stays in its column and goes `dy` up. `costs` are the costs of
/// the slab in which such a link ends.
pub fn end_of(link: &Link, dy: i32, costs: &Layer) -> Option<SlabCost> {
    let (x, z) = (link.x.wrapping_add_signed(link.dx), link.z.wrapping_add_signed(link.dz));
    (i32::from(link.dy) == dy && x < 16 && z < 16).then(|| costs.0[usize::from(z)][usize::from(x)])
}

/// Relaxes the east and west moves of one row.
///
/// `east` and `west` hold the price of walking a fixed distance from each node. That distance doubles from 1 to 8,
/// so four steps carry a cost along the whole row.
#[inline(always)]
fn along_the_row<L: Lanes>(v: L, old: L::Vector, step: L::Vector, moves: L::Vector) -> L::Vector {
    let mut east = v.gate(v.next(step, 1), moves, LEVEL + EAST);
    let mut west = v.gate(v.previous(step, 1), moves, LEVEL + WEST);
    let mut row = v.min(v.min(old, v.add(v.next(old, 1), east)), v.add(v.previous(old, 1), west));
    if !v.differ(row, old) {
        return old;
    }
    for by in [1, 2, 4] {
        east = v.add(east, v.next(east, by));
        west = v.add(west, v.previous(west, by));
        row = v.min(v.min(row, v.add(v.next(row, 2 * by), east)), v.add(v.previous(row, 2 * by), west));
    }
    row
}

/// Returns what row `z` of a slab offers to the nodes that are one step aside and `dy` below it.
#[inline(always)]
fn offers<L: Lanes>(v: L, strides: &Strides, slab: &Slab, costs: &Layer, z: usize, dy: i32) -> L::Vector {
    let entered = v.add(v.load(&costs.0[z]), v.load(&slab.enter.0[z]));
    landing(v, strides, dy, entered, v.load(&slab.head.0[z]), v.load(&slab.shaft.0[z]))
}

/// Returns the cost of a move that goes aside and `dy` up, onto nodes that cost `entered` with the price of
/// entering them. The part of the price that belongs to the move's start is left out.
#[inline(always)]
pub fn landing<L: Lanes>(
    v: L,
    strides: &Strides,
    dy: i32,
    entered: L::Vector,
    head: L::Vector,
    shaft: L::Vector,
) -> L::Vector {
    match dy {
        1 => v.add(entered, v.splat(strides.up)),
        -1 => v.add(v.add(entered, v.splat(strides.down)), head),
        // A longer drop is closed where the shaft is shorter than the drop.
        _ => v.close_equal(
            v.add(entered, v.splat(strides.down)),
            v.min(shaft, v.splat((-dy - 1) as u16)),
            shaft,
        ),
    }
}
