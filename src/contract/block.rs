//! A host describes blocks with these types.

use serde::{Deserialize, Serialize};

use super::StateId;
use crate::space::{Aabb, SectionPos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fluid {
    #[default]
    None,
    /// The water may be a source, flowing, or held by a waterlogged block.
    Water,
    Lava,
}

/// This is what the game says about one block state. A host adds no judgement: see [`BlockTraits`](super::BlockTraits).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockFacts {
    /// The name as `/setblock` takes it, with the namespace and all properties. Unlike the id, it survives a restart.
    pub name: String,
    /// Every tag that the block is in, as `namespace:path`. This includes the tags of the mod's own data pack.
    pub tags: Vec<String>,
    /// The collision boxes of the block at the origin, for no body in particular. Fences and walls reach y = 1.5.
    pub boxes: Vec<Aabb>,
    /// How far the game may shift the boxes in x and z, depending on the block's position: 0.25 for bamboo, and mostly
    /// 0.
    pub max_offset: f64,
    /// The hardness is negative if the block is unbreakable.
    pub hardness: f32,
    pub needs_tool: bool,
    pub fluid: Fluid,
    /// The game's factors on walking speed and on jumping, which are 1 for most blocks.
    pub speed_factor: f32,
    pub jump_factor: f32,
    pub replaceable: bool,
    /// Whether the block falls when the cell below it is opened.
    pub falls: bool,
    pub block_entity: bool,
}

impl BlockFacts {
    /// Returns a block that is like air in all but its name.
    pub fn empty(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            tags: Vec::new(),
            boxes: Vec::new(),
            max_offset: 0.0,
            hardness: 0.0,
            needs_tool: false,
            fluid: Fluid::None,
            speed_factor: 1.0,
            jump_factor: 1.0,
            replaceable: true,
            falls: false,
            block_entity: false,
        }
    }

    /// Returns a plain full block.
    pub fn cube(name: &str, hardness: f32, needs_tool: bool) -> Self {
        Self { boxes: vec![Aabb::CUBE], hardness, needs_tool, replaceable: false, ..Self::empty(name) }
    }

    /// Returns the name without the properties.
    pub fn block(&self) -> &str {
        self.name.split_once('[').map_or(&self.name, |(block, _)| block)
    }

    /// Returns whether the state has a property such as `half=upper`.
    pub fn has(&self, property: &str) -> bool {
        self.name.split(['[', ',', ']']).skip(1).any(|pair| pair == property)
    }

    /// Returns whether the entry names this block, as `namespace:path`, or one of its tags, as `#namespace:path`.
    pub fn is(&self, entry: &str) -> bool {
        match entry.strip_prefix('#') {
            Some(tag) => self.tags.iter().any(|own| own == tag),
            None => self.block() == entry,
        }
    }
}

/// This is a chunk section, packed as the game packs it.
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
