//! Blocks as a host describes them.

use serde::{Deserialize, Serialize};

use super::StateId;
use crate::space::{Aabb, SectionPos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fluid {
    #[default]
    None,
    /// Source, flowing or held by a waterlogged block.
    Water,
    Lava,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Harm {
    #[default]
    None,
    /// Hurts a body that reaches into its cell: fire, cactus, a lit campfire, a berry bush, powder snow.
    Touch,
    /// Hurts a body that stands on it: magma, an upright dripstone tip.
    Tread,
}

/// What the engine needs to know about one block state. The default is air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockTraits {
    /// Collision boxes for a zombie, relative to the cell's corner. Fences and walls reach y = 1.5.
    pub boxes: Vec<Aabb>,
    /// Negative if it never breaks.
    pub hardness: f32,
    pub needs_tool: bool,
    pub fluid: Fluid,
    pub harm: Harm,
    /// Walking speed in it or on it, as a share of the usual: cobweb 0.25, soul sand and honey 0.4.
    pub pace: f32,
    /// Halves a jump, as honey does.
    pub sticky: bool,
    /// A placed block may take its cell: air, fluids, grass.
    pub replaceable: bool,
    /// Falls when the cell below is opened: sand, gravel, anvils.
    pub falls: bool,
    /// Ladders and vines.
    pub climbable: bool,
    /// An open trapdoor, which continues a ladder on the same wall below it.
    pub hatch: bool,
    /// The upper half of a door, which goes with the block below it.
    pub upper_half: bool,
    pub block_entity: bool,
    /// The host will refuse to break it, whatever the options say.
    pub protected: bool,
    /// What a step on it or into it costs besides, by the option `flowBlockCosts`.
    pub toll: u16,
}

impl Default for BlockTraits {
    fn default() -> Self {
        Self {
            boxes: Vec::new(),
            hardness: 0.0,
            needs_tool: false,
            fluid: Fluid::None,
            harm: Harm::None,
            pace: 1.0,
            sticky: false,
            replaceable: true,
            falls: false,
            climbable: false,
            hatch: false,
            upper_half: false,
            block_entity: false,
            protected: false,
            toll: 0,
        }
    }
}

impl BlockTraits {
    /// A plain full block.
    pub fn cube(hardness: f32, needs_tool: bool) -> Self {
        Self { boxes: vec![Aabb::CUBE], hardness, needs_tool, replaceable: false, ..Self::default() }
    }
}

/// A chunk section packed as the game packs it.
///
/// Each word holds `64 / bits` entries from its low end, in [`Cell::index`](crate::space::Cell::index)
/// order, and none straddles two words. With `bits` 0 there are no words and the palette's one state fills
/// the section. With an empty palette the entries are state ids themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedSection {
    pub at: SectionPos,
    pub palette: Vec<StateId>,
    pub bits: u8,
    pub words: Vec<u64>,
}
