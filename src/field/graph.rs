//! The graph that classifiers write and solvers read.
//!
//! A node is the cell that a body's feet are in. Most moves cost a stride plus a part that belongs to the
//! node left or entered, so a layer of a section needs a few numbers a node instead of one a move. The few
//! moves that do not fit, around doors, slabs and ladders, are listed as [`Link`]s.

use std::sync::Arc;

use crate::space::{Cell, SectionPos};

/// A [`Cost`](super::Cost) as slabs and kernels hold it. Sums saturate.
pub type SlabCost = u16;

/// The cost of what cannot be done, and of a cell whose path to the goal is not known.
pub const CLOSED: SlabCost = SlabCost::MAX;

/// The four straight directions as (dx, dz): east, south, west, north.
pub const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// The four diagonals. `CORNERS[d]` lies between `SIDES[d]` and `SIDES[(d + 1) % 4]`.
pub const CORNERS: [(i32, i32); 4] = [(1, 1), (-1, 1), (-1, -1), (1, -1)];

/// These are the first bits of the four groups in [`Slab::moves`]. Add the direction's index to get a move's bit.
pub const LEVEL: usize = 0;
pub const DIAGONAL: usize = 4;
pub const UP: usize = 8;
pub const DOWN: usize = 12;

/// One number for each node of a slab, indexed `[z][x]`. A row is one 256-bit vector.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Layer(pub [[u16; 16]; 16]);

impl Layer {
    pub const fn filled(value: u16) -> Self {
        Self([[value; 16]; 16])
    }

    pub fn at(&self, cell: Cell) -> u16 {
        self.0[(cell.z & 15) as usize][(cell.x & 15) as usize]
    }
}

/// The moves of one 16 x 16 layer of a section. From node `a`, with `b` the node reached:
///
/// | Move | Exists if | Costs |
/// |---|---|---|
/// | level | bit `LEVEL + d` of `moves[a]` | `strides.level + enter[b]` |
/// | diagonal | bit `DIAGONAL + d` | `strides.diagonal + enter[b]` |
/// | aside and 1 up | bit `UP + d` | `strides.up + head[a] + enter[b]` |
/// | aside and 1 down | bit `DOWN + d` | `strides.down + head[b] + enter[b]` |
/// | aside and `k` down | bit `DOWN + d`, and `2 <= k <= min(shaft[b], strides.max_drop)` | `strides.down + enter[b]` |
/// | straight up, straight down | always | `rise[a]`, `sink[a]` |
/// | a link | it is listed | its `cost` |
///
/// A move whose cost saturates to [`CLOSED`] does not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slab {
    /// The cost of making room and a floor for a body at this node, with any toll on being there.
    pub enter: Layer,
    /// The cost of clearing one more block above that body.
    pub head: Layer,
    pub rise: Layer,
    pub sink: Layer,
    pub moves: Layer,
    /// The longest drop that can end at this node.
    pub shaft: Layer,
    pub links: Vec<Link>,
}

impl Slab {
    /// A slab with no move into it or out of it.
    pub const fn closed() -> Self {
        Self {
            enter: Layer::filled(CLOSED),
            head: Layer::filled(CLOSED),
            rise: Layer::filled(CLOSED),
            sink: Layer::filled(CLOSED),
            moves: Layer::filled(0),
            shaft: Layer::filled(0),
            links: Vec::new(),
        }
    }
}

/// A move with a price of its own, from the node at (`x`, `z`) of its slab.
/// At most one of `dx` and `dz` is not 0, and that is 1 or -1; `dy` is from `-max_drop` to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub x: u8,
    pub z: u8,
    pub dx: i8,
    pub dy: i8,
    pub dz: i8,
    pub cost: SlabCost,
}

/// The cost of each kind of move on open ground. Every move costs at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strides {
    pub level: SlabCost,
    pub diagonal: SlabCost,
    pub up: SlabCost,
    pub down: SlabCost,
    /// The longest drop in blocks. It ranges from 0, on a plane, to [`MAX_WATER_DROP_BLOCKS`](super::profile::MAX_WATER_DROP_BLOCKS).
    pub max_drop: i32,
}

impl Strides {
    /// Returns the least that a move to another x or z can cost, if no link costs less than its stride.
    pub fn least(self) -> SlabCost {
        self.level.min(self.diagonal).min(self.up).min(self.down)
    }
}

/// The slabs of a section from the bottom up. Equal slabs may be shared. A slab never changes, so whoever
/// keeps a copy of one can tell by its address whether it is current.
pub type Stack = [Arc<Slab>; 16];

pub trait Graph: Sync {
    fn strides(&self) -> Strides;

    /// Returns the section's slabs, or `None` if it has no node. The first call for a section may classify it,
    /// which takes far longer than solving it, so a solver asks only for those that its search reaches.
    fn stack(&self, section: SectionPos) -> Option<&Stack>;

    /// Returns whether [`stack`](Self::stack) would answer without classifying.
    fn is_classified(&self, section: SectionPos) -> bool;
}
