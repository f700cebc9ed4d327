//! Something that zombies passed on their way to a player.

use hordeflow::contract::Ticks;
use hordeflow::space::Cell;
use serde::Serialize;

use super::direction::Direction;
use super::{Moment, serialize_cell};

/// Two holes in the same stretch of wall are one weak spot if they are at most this many blocks apart.
const SAME_STRETCH_BLOCKS: f64 = 8.0;
/// Two cells touch, if only by a corner, when their middles are at most this many blocks apart.
const TOUCHING_BLOCKS: f64 = 1.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ObstacleKind {
    /// The zombies dug through a wall. The size is its thickness, as for the next four kinds.
    Wall,
    /// The zombies broke a door, a trapdoor or a gate.
    Door,
    Window,
    Roof,
    Floor,
    /// The zombies got over a wall and down its other side. The size is its height.
    LowWall,
    /// The zombies built their way up to higher ground, such as a tower. The size is its height.
    Ledge,
    /// The zombies bridged water, lava or a drop. The size is the length of the bridge.
    Moat,
    /// The zombies walked through an opening between two walls. The size is its width.
    Gap,
    /// The zombies bit over or past a block, such as a fence, without getting past it.
    Barrier,
    /// Nothing was in the zombies' way.
    OpenGround,
}

impl ObstacleKind {
    pub fn is_dug_through(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Window | Self::Roof | Self::Floor)
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Gap | Self::OpenGround)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Obstacle {
    pub kind: ObstacleKind,
    /// The outermost broken block, the first block of a bridge, or the cell that the zombies' feet passed.
    #[serde(serialize_with = "serialize_cell")]
    pub at: Cell,
    /// The side of the player that it is on.
    pub side: &'static str,
    /// The block that it is made of. For a gap this is the block beside it, or the door that stands open in it.
    pub block: String,
    /// Its size in blocks. [`ObstacleKind`] says which size.
    pub size: u32,
    /// When a zombie first passed it.
    pub tick: Ticks,
    /// The direction from which the zombies came.
    #[serde(skip)]
    pub outward: Direction,
    /// The blocks that the horde broke or placed to pass it, from the outside in.
    #[serde(skip)]
    pub works: Vec<Cell>,
    /// The cells that make up a gap, at the height of the feet.
    #[serde(skip)]
    pub opening: Vec<Cell>,
}

impl Obstacle {
    pub fn moment(&self) -> Moment {
        Moment::new(self.tick, self.at)
    }

    /// Returns whether the owner of the base would see both obstacles as the same weak spot.
    pub fn is_same_spot(&self, other: &Self) -> bool {
        let is_within = |blocks: f64, a: Cell, b: Cell| (a.middle() - b.middle()).length() <= blocks;
        let touch = |ours: &[Cell], theirs: &[Cell]| {
            ours.iter().any(|&a| theirs.iter().any(|&b| is_within(TOUCHING_BLOCKS, a, b)))
        };
        // A hole in the wall next to a broken door only widens the doorway.
        if self.kind.is_dug_through() && other.kind.is_dug_through() && touch(&self.works, &other.works) {
            return true;
        }
        if self.kind != other.kind {
            return false;
        }
        match self.kind {
            ObstacleKind::OpenGround => true,
            ObstacleKind::Gap => touch(&self.opening, &other.opening),
            _ => {
                let shares_work = self.works.iter().any(|cell| other.works.contains(cell));
                let is_in_line =
                    self.outward == other.outward && self.outward.advance(self.at, other.at) == 0;
                let is_alike = self.block == other.block && self.size == other.size;
                let is_same_place = is_within(TOUCHING_BLOCKS, self.at, other.at);
                shares_work
                    || is_same_place
                    || (is_in_line && is_alike && is_within(SAME_STRETCH_BLOCKS, self.at, other.at))
            }
        }
    }
}
