//! What a move costs on top of its [duration](super::durations), to keep zombies from making it lightly.
//!
//! The options add penalties of their own: `flowBreakCost` and `flowBuildCost` for each edit, and `flowBlockCosts`. So
//! do the marks on cells, such as those where zombies have died.

/// A step on magma hurts. It costs more than covering the magma with a block.
pub const HARMFUL_FLOOR: u32 = 250;
/// A body slips off the top of a fence or a wall.
pub const NARROW_FLOOR: u32 = 80;

/// With `floatInWater`, a swimmer keeps to the surface where it can.
pub const SUBMERGED_SWIMMER: u32 = 20;
/// A zombie that cannot swim may drown in deep water. A node there costs more than a stair dug through a dam, so that
/// the horde finishes a dam that it has begun.
pub const DIVING: u32 = 1000;
/// Under a waterfall air is near, and a dam would only turn the water aside. So this applies there instead.
pub const WATERFALL: u32 = 100;
/// A node off the bed costs more than one on it, so that a zombie that cannot swim walks as far as it can.
pub const TREADING_WATER: u32 = 1500;
/// A floor laid under shallow water costs more than digging out a filled cell, so that the horde finishes a dam that
/// it has begun.
pub const UNDERWATER_FLOOR: u32 = 400;

/// Before a block that holds water back is broken, the water must be dammed.
pub const DAMMED_LEAK: u32 = 250;
/// Water that nobody dams floods the hole. That happens with a waterlogged block, with a block under running water,
/// and with any leak that swimmers make.
pub const FLOOD: u32 = 800;
/// An edit to a reserved cell spoils a floor or a passage that is in use, or digs a cell that keeps being refilled.
pub const RESERVED_CELL: u32 = 600;

/// Going down through the air, by laying each floor under the last and digging the last away, is for when nothing else
/// leads down, as through a small patch in a roof that cannot be broken.
pub const DIGGING_OWN_FLOOR: u32 = 600;

/// A level of a pillar or a shaft serves one zombie, where stairs would serve all. These are for two or three hunters,
/// and for more.
pub const SOLO_MOVE_IN_GROUP: u32 = 100;
pub const SOLO_MOVE_IN_CROWD: u32 = 300;
