//! The moves that take a body from one node to the next.

use super::cost::Cost;
use super::durations::{self, CLIMB_DOWN_TICKS, CLIMB_UP_TICKS};
use super::graph::{CORNERS, SIDES, Strides};
use super::stance::Work;
use crate::space::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// A move to `SIDES[side]` that ends `dy` higher: a walk, a step up or a drop.
    Side { side: usize, dy: i32 },
    /// A diagonal move to `CORNERS[corner]`, on plain ground.
    Corner(usize),
    /// A move straight up: a pillar, a ladder or a swim.
    Rise,
    /// A move straight down by this many blocks: a shaft, a ladder or a swim. Graphs hold a longer move than 1 only
    /// from the lower end of a ladder or of water.
    Sink(i32),
}

impl Move {
    /// Lists every move that drops at most `max_drop` blocks.
    pub fn all(max_drop: i32) -> impl Iterator<Item = Self> {
        let corners = (0..4).map(Self::Corner);
        let sides = (-max_drop..=1).rev().flat_map(|dy| (0..4).map(move |side| Self::Side { side, dy }));
        let sinks = (1..=max_drop).map(Self::Sink);
        corners.chain(sides).chain([Self::Rise]).chain(sinks)
    }

    /// Returns the node at which this move ends if it starts from `node`.
    pub fn from(self, node: Cell) -> Cell {
        match self {
            Self::Side { side, dy } => node.offset(SIDES[side].0, dy, SIDES[side].1),
            Self::Corner(corner) => node.offset(CORNERS[corner].0, 0, CORNERS[corner].1),
            Self::Rise => node.above(1),
            Self::Sink(depth) => node.below(depth),
        }
    }

    /// Returns the move that joins two nodes, whether or not it can be made.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        let flat = (to.x - from.x, to.z - from.z);
        let dy = to.y - from.y;
        let side = SIDES.iter().position(|&side| side == flat).map(|side| Self::Side { side, dy });
        match (flat, dy) {
            (_, 2..) => None,
            ((0, 0), 1) => Some(Self::Rise),
            ((0, 0), ..0) => Some(Self::Sink(-dy)),
            (_, 0) => side.or(CORNERS.iter().position(|&corner| corner == flat).map(Self::Corner)),
            _ => side,
        }
    }

    /// Returns the move's cost on open ground or on a ladder, which is the least that it can cost.
    pub fn stride(self, strides: Strides) -> Cost {
        Cost::from(match self {
            Self::Side { dy: 0, .. } => strides.level,
            Self::Corner(_) => strides.diagonal,
            Self::Side { dy: 1, .. } => strides.up,
            Self::Side { .. } => strides.down,
            Self::Rise => durations::price(CLIMB_UP_TICKS, strides.level),
            Self::Sink(_) => durations::price(CLIMB_DOWN_TICKS, strides.level),
        })
    }
}

/// A move that can be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Cell,
    pub to: Cell,
    pub how: Move,
    pub work: Work,
}
