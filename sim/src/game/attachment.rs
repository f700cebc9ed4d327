//! Which neighbour a block needs as its support, and which neighbours it connects to.

use hordeflow::contract::Fluid;
use hordeflow::space::Cell;

use crate::blocks::{Block, listed};

/// The offset from a cell to one of its neighbours.
pub type Side = (i8, i8, i8);

pub const UP: Side = (0, 1, 0);
pub const DOWN: Side = (0, -1, 0);
pub const AROUND: [Side; 4] = [(0, 0, -1), (1, 0, 0), (0, 0, 1), (-1, 0, 0)];
pub const SIDES: [Side; 6] = [DOWN, UP, AROUND[0], AROUND[1], AROUND[2], AROUND[3]];
/// The names of the sides in [`AROUND`], in the same order.
pub const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

const ON_WALLS: &str = "ladder *wall_torch *_wall_sign *_wall_banner *_wall_fan tripwire_hook *_amethyst_bud \
    amethyst_cluster";
const HANGING: &str = "*_hanging_sign weeping_vines weeping_vines_plant cave_vines cave_vines_plant \
    hanging_roots spore_blossom pale_hanging_moss";
/// Blocks with a collision box that need the block below.
const STANDING: &str = "*_door *_carpet snow cactus bamboo repeater comparator lantern *_lantern cake *_cake \
    azalea flowering_azalea pointed_dripstone sea_pickle";
/// Blocks that pop off one tick after they have lost their support.
const POPPING_LATE: &str = "sugar_cane cactus bamboo *_vines *_vines_plant";
/// Blocks that need no neighbour, although their name or their lack of a collision box suggests it.
const FREE: &str = "air *_air water lava bubble_column cobweb light structure_void *_portal end_gateway tripwire \
    *_fence_gate powder_snow glow_lichen sculk_vein resin_clump moving_piston *_wall_hanging_sign sea_lantern \
    jack_o_lantern *_wall";

pub fn opposite((dx, dy, dz): Side) -> Side {
    (-dx, -dy, -dz)
}

pub fn beside(cell: Cell, (dx, dy, dz): Side) -> Cell {
    cell.offset(dx.into(), dy.into(), dz.into())
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attachment {
    /// The block pops off when the cell on this side is emptied.
    pub support: Option<Side>,
    /// The other half of a door, a bed or a tall plant is on this side. The two halves break together.
    pub half: Option<Side>,
    /// Whether the block pops off a tick after losing its support, instead of at once.
    pub pops_late: bool,
    rule: Rule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Rule {
    /// The block stands on the block below if it has no collision box, as plants, torches and rails do.
    #[default]
    ByShape,
    Free,
    Standing,
    Hanging,
    Wall,
    Vine,
    /// The block floats on still water or lies on ice.
    Floating,
}

impl Attachment {
    pub fn of_kind(name: &str) -> Self {
        let rules = [
            (FREE, Rule::Free),
            (ON_WALLS, Rule::Wall),
            (HANGING, Rule::Hanging),
            (STANDING, Rule::Standing),
            ("vine", Rule::Vine),
            ("lily_pad", Rule::Floating),
        ];
        let found = rules.into_iter().find(|(list, _)| listed(list, name));
        let rule = found.map(|(_, rule)| rule).unwrap_or_default();
        Self { rule, pops_late: listed(POPPING_LATE, name), ..Self::default() }
    }

    pub fn in_state(self, block: &Block) -> Self {
        let has = |key, value| block.property(key) == Some(value);
        let hangs = || has("face", "ceiling") || has("hanging", "true") || has("vertical_direction", "down");
        let facing = match block.property("facing") {
            Some("up") => Some(UP),
            Some("down") => Some(DOWN),
            direction => COMPASS.iter().position(|&name| Some(name) == direction).map(|index| AROUND[index]),
        };
        let behind = facing.map(opposite);
        let support = match self.rule {
            Rule::Free => None,
            Rule::ByShape if !block.traits.boxes.is_empty() => None,
            Rule::Wall => behind,
            Rule::Hanging => Some(UP),
            Rule::Vine => {
                Some(COMPASS.iter().position(|direction| has(direction, "true")).map_or(UP, |i| AROUND[i]))
            }
            _ if has("face", "wall") => behind,
            _ if hangs() => Some(UP),
            _ => Some(DOWN),
        };
        let half = match (block.property("half"), block.property("part")) {
            (Some("lower"), _) => Some(UP),
            (Some("upper"), _) => Some(DOWN),
            (_, Some("foot")) => facing,
            (_, Some("head")) => behind,
            _ => None,
        };
        Self { support, half, ..self }
    }

    /// Returns true if this neighbour, which is on the side of the support, holds the block.
    pub fn is_held_by(self, neighbour: &Block) -> bool {
        let traits = &neighbour.traits;
        if self.rule == Rule::Floating {
            let is_flowing = &*neighbour.name == "water" && neighbour.property("level") != Some("0");
            let is_still_water = traits.fluid == Fluid::Water && !is_flowing;
            return is_still_water || listed("ice frosted_ice", &neighbour.name);
        }
        let is_vacant =
            traits.replaceable && (traits.fluid != Fluid::None || neighbour.name.ends_with("air"));
        !is_vacant
    }
}

/// The family of blocks that a block connects to by changing its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    None,
    WoodenFence,
    BrickFence,
    Gate,
    Pane,
    Wall,
    Stairs,
}

impl Joint {
    pub fn of_kind(name: &str) -> Self {
        let kinds = [
            ("nether_brick_fence", Self::BrickFence),
            ("*_fence", Self::WoodenFence),
            ("*_fence_gate", Self::Gate),
            ("*_pane *_bars", Self::Pane),
            ("*_wall", Self::Wall),
            ("*_stairs", Self::Stairs),
        ];
        kinds.into_iter().find(|(list, _)| listed(list, name)).map_or(Self::None, |(_, joint)| joint)
    }
}
