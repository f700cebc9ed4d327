//! Directions on the block grid, and their names.

use hordeflow::space::{Cell, Vec3};

const COMPASS_POINTS: [&str; 8] =
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/// One of the six directions in which a block has a neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    North,
    East,
    South,
    West,
    Up,
    Down,
}

impl Direction {
    pub const HORIZONTAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    pub const ALL: [Self; 6] = [Self::North, Self::East, Self::South, Self::West, Self::Up, Self::Down];

    /// Returns the horizontal direction that leads most directly from one cell to another.
    pub fn between(from: Cell, to: Cell) -> Self {
        let east = to.x - from.x;
        let south = to.z - from.z;
        if east.abs() > south.abs() {
            if east > 0 { Self::East } else { Self::West }
        } else if south > 0 {
            Self::South
        } else {
            Self::North
        }
    }

    /// Returns the cell that lies `blocks` away in this direction, or in the opposite one if `blocks` is negative.
    pub fn step(self, from: Cell, blocks: i32) -> Cell {
        match self {
            Self::North => from.offset(0, 0, -blocks),
            Self::East => from.offset(blocks, 0, 0),
            Self::South => from.offset(0, 0, blocks),
            Self::West => from.offset(-blocks, 0, 0),
            Self::Up => from.above(blocks),
            Self::Down => from.below(blocks),
        }
    }

    /// Returns how many blocks farther in this direction `to` lies than `from`.
    pub fn advance(self, from: Cell, to: Cell) -> i32 {
        let unit = self.step(Cell::default(), 1);
        unit.x * (to.x - from.x) + unit.y * (to.y - from.y) + unit.z * (to.z - from.z)
    }

    /// Returns the direction a quarter turn to the right. Up and down stay as they are.
    pub fn turned(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
            Self::Up | Self::Down => self,
        }
    }

    /// Names the side of the player on which a wall that faces this way stands.
    /// A hole near the end of the east wall is still in the east wall, whatever its bearing.
    pub fn side_of_wall(self, at: Cell, player: Vec3) -> &'static str {
        let faces_the_player = self.advance(player.cell(), at) <= 0;
        let is_in_their_column = steps_between(player.cell(), at) == 0;
        if faces_the_player && !is_in_their_column {
            return bearing(at, player);
        }
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
            Self::Up => "above",
            Self::Down => "below",
        }
    }
}

/// Names the direction from a player to a cell, such as `north-east` or `above`.
pub fn bearing(cell: Cell, player: Vec3) -> &'static str {
    let Vec3 { x, y, z } = cell.middle() - player;
    if x.hypot(z) < 1.0 {
        return if y > 0.0 { "above" } else { "below" };
    }
    let eighths = (x.atan2(-z).to_degrees() / 45.0).round() as i32;
    COMPASS_POINTS[eighths.rem_euclid(8) as usize]
}

/// Returns the number of horizontal steps between two cells.
pub fn steps_between(a: Cell, b: Cell) -> i32 {
    (a.x - b.x).abs() + (a.z - b.z).abs()
}
