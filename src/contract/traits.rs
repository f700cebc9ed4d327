//! Traits say what a block's facts mean to a zombie. These rules hold for every host.

use super::{BlockFacts, Fluid};
use crate::space::{Aabb, Cell, Vec3};

/// A block in `hordeflow:weak` keeps this share of its hardness.
const WEAK_HARDNESS_FACTOR: f32 = 0.25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Harm {
    #[default]
    None,
    /// The block hurts a body that reaches into its cell: fire, cactus, a lit campfire, a berry bush, powder snow.
    Touch,
    /// The block hurts a body that stands on it: magma, an upright dripstone tip.
    Tread,
}

/// A support is the neighbour without which a block pops off or falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// The neighbour at this offset.
    Side(i8, i8, i8),
    /// Every neighbour in the plane of a Nether portal, which lies along x or along z.
    Frame { along_x: bool },
}

impl Support {
    /// Returns what holds up a block that has data or cannot be refunded. Any other block can simply be put back.
    pub fn of_irreplaceable(facts: &BlockFacts) -> Option<Self> {
        const BELOW: Support = Support::Side(0, -1, 0);
        const ABOVE: Support = Support::Side(0, 1, 0);
        let block = facts.block();
        if block == "minecraft:nether_portal" {
            return Some(Self::Frame { along_x: facts.has("axis=x") });
        }
        if block.ends_with("cake") {
            return Some(BELOW);
        }
        if !facts.block_entity || facts.hardness < 0.0 {
            return None;
        }
        let sides =
            [("facing=north", 0, -1), ("facing=east", 1, 0), ("facing=south", 0, 1), ("facing=west", -1, 0)];
        let facing = sides.into_iter().find(|(property, ..)| facts.has(property));
        if facts.falls || facts.has("attachment=floor") || block == "minecraft:comparator" {
            Some(BELOW)
        } else if facts.has("attachment=ceiling") || facts.is("#minecraft:ceiling_hanging_signs") {
            Some(ABOVE)
        } else if facts.has("attachment=single_wall") {
            // A bell faces its wall.
            facing.map(|(_, dx, dz)| Self::Side(dx, 0, dz))
        } else if facts.boxes.is_empty() {
            // A sign or a banner faces away from its wall, and has no facing if it stands.
            Some(facing.map_or(BELOW, |(_, dx, dz)| Self::Side(-dx, 0, -dz)))
        } else {
            None
        }
    }

    /// Returns whether a block at `cell` needs its neighbour `other`.
    pub fn is(self, cell: Cell, other: Cell) -> bool {
        match self {
            Self::Side(dx, dy, dz) => cell.offset(dx.into(), dy.into(), dz.into()) == other,
            Self::Frame { along_x: true } => cell.z == other.z,
            Self::Frame { along_x: false } => cell.x == other.x,
        }
    }
}

/// This is what the engine needs to know about one block state. The default is air.
#[derive(Clone, Debug, PartialEq)]
pub struct BlockTraits {
    /// Collision boxes for a zombie, relative to the cell's corner. Fences and walls reach y = 1.5.
    pub boxes: Vec<Aabb>,
    /// See [`BlockTraits::boxes_at`].
    pub max_offset: f64,
    /// The hardness is negative if the block is unbreakable.
    pub hardness: f32,
    pub needs_tool: bool,
    pub fluid: Fluid,
    /// Whether the block is water that runs or falls, and not a source.
    pub flows: bool,
    pub harm: Harm,
    /// The walking speed in or on the block, as a share of the usual speed: cobweb 0.25, soul sand and honey 0.4.
    pub pace: f32,
    /// Whether the block halves a jump, as honey does.
    pub sticky: bool,
    /// Whether a placed block may take this block's cell, as with air, fluids and grass.
    pub replaceable: bool,
    /// Whether the block falls when the cell below it is opened, as sand, gravel and anvils do.
    pub falls: bool,
    /// Whether a zombie can climb the block, as with ladders, vines and scaffolding.
    pub climbable: bool,
    /// Whether the block is scaffolding, which has no boxes but carries a body that is above it.
    pub platform: bool,
    /// Whether the block is an open trapdoor, which continues a ladder on the same wall below it.
    pub hatch: bool,
    /// Whether the block is the upper half of a door, which breaks together with the block below it.
    pub upper_half: bool,
    pub block_entity: bool,
    /// Whether zombies see prey through the block. They still cannot bite through it.
    pub see_through: bool,
    /// Whether a tag or an option forbids breaking the block.
    pub protected: bool,
    /// The neighbour that is protected for this block's sake.
    pub protected_support: Option<Support>,
    /// Whether the block is a container that may be broken only while it is empty.
    pub only_if_empty: bool,
    /// The extra cost of a step onto or into the block, from the option `flowBlockCosts`.
    pub toll: u16,
}

impl Default for BlockTraits {
    fn default() -> Self {
        Self {
            boxes: Vec::new(),
            max_offset: 0.0,
            hardness: 0.0,
            needs_tool: false,
            fluid: Fluid::None,
            flows: false,
            harm: Harm::None,
            pace: 1.0,
            sticky: false,
            replaceable: true,
            falls: false,
            climbable: false,
            platform: false,
            hatch: false,
            upper_half: false,
            block_entity: false,
            see_through: false,
            protected: false,
            protected_support: None,
            only_if_empty: false,
            toll: 0,
        }
    }
}

impl BlockTraits {
    /// Returns a plain full block.
    pub fn cube(hardness: f32, needs_tool: bool) -> Self {
        Self { boxes: vec![Aabb::CUBE], hardness, needs_tool, replaceable: false, ..Self::default() }
    }

    /// Returns the boxes in world coordinates, for a block that stands in `cell`.
    pub fn boxes_at(&self, cell: Cell) -> impl Iterator<Item = Aabb> {
        let corner = if self.max_offset > 0.0 { cell.corner() + self.shift(cell) } else { cell.corner() };
        self.boxes.iter().map(move |shape| shape.moved(corner))
    }

    /// The game hashes a column to one of 16 offsets along each axis. At the origin both are the lowest.
    fn shift(&self, cell: Cell) -> Vec3 {
        let mixed = i64::from(cell.x.wrapping_mul(3_129_871)) ^ (i64::from(cell.z) * 116_129_781);
        let hash = mixed.wrapping_mul(mixed.wrapping_mul(42_317_861).wrapping_add(11)) >> 16;
        let along = |bits: i64| {
            let offset = (f64::from((bits & 15) as f32 / 15.0) - 0.5) * 0.5;
            offset.clamp(-self.max_offset, self.max_offset) + self.max_offset
        };
        Vec3::new(along(hash), 0.0, along(hash >> 8))
    }
}

/// The options are applied afterwards, in [`Options::block_traits`](crate::config::Options::block_traits).
impl From<&BlockFacts> for BlockTraits {
    fn from(facts: &BlockFacts) -> Self {
        let is_weak = facts.is("#hordeflow:weak");
        let platform = facts.is("minecraft:scaffolding");
        Self {
            boxes: if platform { Vec::new() } else { facts.boxes.clone() },
            max_offset: if facts.boxes.is_empty() { 0.0 } else { facts.max_offset },
            hardness: if is_weak { facts.hardness * WEAK_HARDNESS_FACTOR } else { facts.hardness },
            needs_tool: facts.needs_tool && !is_weak,
            fluid: facts.fluid,
            flows: facts.is("minecraft:water") && !facts.has("level=0"),
            harm: harm(facts),
            // The game slows a body in these three by code, and gives them no speed factor.
            pace: match facts.block() {
                "minecraft:cobweb" => 0.25,
                "minecraft:sweet_berry_bush" => 0.8,
                "minecraft:powder_snow" => 0.9,
                _ => facts.speed_factor,
            },
            sticky: facts.jump_factor < 1.0,
            replaceable: facts.replaceable,
            falls: facts.falls,
            climbable: facts.is("#minecraft:climbable"),
            platform,
            hatch: facts.is("#minecraft:trapdoors") && facts.has("open=true"),
            upper_half: facts.is("#minecraft:doors") && facts.has("half=upper"),
            block_entity: facts.block_entity,
            see_through: facts.is("#hordeflow:see_through"),
            protected: facts.is("#hordeflow:unbreakable"),
            protected_support: None,
            only_if_empty: false,
            toll: 0,
        }
    }
}

fn harm(facts: &BlockFacts) -> Harm {
    let is_spike = facts.is("minecraft:pointed_dripstone")
        && facts.has("thickness=tip")
        && facts.has("vertical_direction=up");
    if facts.is("#hordeflow:hurts_on_touch") && !facts.has("lit=false") {
        Harm::Touch
    } else if is_spike || facts.is("#hordeflow:hurts_underfoot") {
        Harm::Tread
    } else {
        Harm::None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tagged(tag: &str) -> BlockTraits {
        BlockTraits::from(&BlockFacts { tags: vec![tag.into()], ..BlockFacts::cube("mod:brick", 2.0, true) })
    }

    #[test]
    fn a_weak_block_has_a_quarter_of_its_hardness_and_needs_no_tool() {
        assert_eq!(tagged("hordeflow:weak"), BlockTraits::cube(0.5, false));
    }

    #[test]
    fn tags_make_any_mods_block_unbreakable_or_harmful() {
        assert_eq!(tagged("mod:bricks"), BlockTraits::cube(2.0, true));
        assert!(tagged("hordeflow:unbreakable").protected);
        assert_eq!(tagged("hordeflow:hurts_on_touch").harm, Harm::Touch);
        assert_eq!(tagged("hordeflow:hurts_underfoot").harm, Harm::Tread);
    }
}
