//! Every block state of the game, unpacked once from the generated table.

use std::sync::{Arc, LazyLock};

use hordeflow::contract::{BlockFacts, BlockTraits, StateId};
use hordeflow::space::{Aabb, Vec3};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::rules;

pub static TABLE: LazyLock<Table> = LazyLock::new(Table::unpack);

static PACKED: LazyLock<Packed> = LazyLock::new(|| {
    serde_json::from_str(include_str!("table.json")).expect("the generated block table is well formed")
});

#[derive(Deserialize)]
struct Packed {
    blocks: Vec<Row>,
    layouts: Vec<Layout>,
    shapes: Vec<Vec<[f64; 6]>>,
    tags: Vec<String>,
}

/// One state of a block.
#[derive(Clone, Debug)]
pub struct Block {
    /// The block's name without `minecraft:`. A modded block keeps its namespace.
    pub name: Arc<str>,
    /// What the engine derives from the state's facts, before any option applies.
    pub traits: BlockTraits,
    /// Whether the block hurts a body whose eyes are inside its boxes.
    pub suffocates: bool,
    /// The light that the block gives, from 0 to 15.
    pub emission: u8,
    /// The light that the block takes from what passes through it, from 0 to 15.
    pub opacity: u8,
    pub(super) properties: Vec<(&'static str, &'static str)>,
    pub(super) row: &'static Row,
    pub(super) shape: usize,
}

impl Block {
    pub fn property(&self, key: &str) -> Option<&str> {
        self.properties.iter().find(|(name, _)| *name == key).map(|(_, value)| *value)
    }

    /// Returns true if breaking the block can give an item. Only one half of a door, a bed or a tall plant
    /// does.
    pub fn has_item(&self) -> bool {
        let is_second_half = self.property("half") == Some("upper") || self.property("part") == Some("foot");
        !is_second_half && !rules::listed("air *_air water lava bubble_column fire soul_fire", &self.name)
    }

    /// Returns the name of the block that its item places on the ground, such as `torch` for a wall torch.
    pub fn item_name(&self) -> String {
        self.name.replace("wall_", "")
    }
}

pub fn spell(name: &str, properties: &[(&str, &str)]) -> String {
    let mut text = name.to_owned();
    for (index, &(key, value)) in properties.iter().enumerate() {
        text.push(if index == 0 { '[' } else { ',' });
        text.extend([key, "=", value]);
    }
    if !properties.is_empty() {
        text.push(']');
    }
    text
}

/// What all states of a block have in common.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    name: String,
    hardness: f32,
    /// Indices into the layouts and the tags.
    layout: usize,
    tags: Vec<usize>,
    #[serde(default)]
    needs_tool: bool,
    #[serde(default)]
    replaceable: bool,
    #[serde(default)]
    falls: bool,
    #[serde(default)]
    block_entity: bool,
    speed_factor: Option<f32>,
    jump_factor: Option<f32>,
    #[serde(default)]
    max_offset: f64,
}

impl Row {
    /// Returns the facts that do not depend on the state.
    pub fn facts(&self) -> BlockFacts {
        BlockFacts {
            tags: self.tags.iter().map(|&tag| PACKED.tags[tag].clone()).collect(),
            max_offset: self.max_offset,
            hardness: self.hardness,
            needs_tool: self.needs_tool,
            speed_factor: self.speed_factor.unwrap_or(1.0),
            jump_factor: self.jump_factor.unwrap_or(1.0),
            replaceable: self.replaceable,
            falls: self.falls,
            block_entity: self.block_entity,
            ..BlockFacts::empty("")
        }
    }
}

/// Returns the collision boxes of one of the table's shapes.
pub fn boxes(shape: usize) -> Vec<Aabb> {
    let corners = PACKED.shapes[shape].iter();
    corners.map(|&[x, y, z, u, v, w]| Aabb { min: Vec3::new(x, y, z), max: Vec3::new(u, v, w) }).collect()
}

/// The states of a block, numbered with the last property changing fastest.
#[derive(Deserialize)]
pub struct Layout {
    pub properties: Vec<(String, Vec<String>)>,
    default: usize,
    /// These three lists hold a value for each state, or a single value for all states. A value in `shapes`
    /// is an index into the table's shapes.
    shapes: Vec<usize>,
    emission: Vec<u8>,
    opacity: Vec<u8>,
}

impl Layout {
    fn count(&self) -> usize {
        self.properties.iter().map(|(_, values)| values.len()).product()
    }

    /// Returns each property with its values and its stride. The stride is the distance between the numbers
    /// of two states that differ by one step in that property.
    fn strides(&self) -> impl Iterator<Item = (&str, &[String], usize)> {
        self.properties.iter().scan(self.count(), |stride, (key, values)| {
            *stride /= values.len();
            Some((key.as_str(), values.as_slice(), *stride))
        })
    }
}

/// A block, whatever its state.
#[derive(Clone, Copy)]
pub struct BlockType {
    first: usize,
    pub layout: &'static Layout,
}

impl BlockType {
    /// Returns the state with these properties. A property that is missing or invalid gets its default value.
    pub fn state(self, given: &[(&str, &str)]) -> StateId {
        let mut id = self.first;
        for (key, values, stride) in self.layout.strides() {
            let value = given.iter().find(|(name, _)| *name == key).map(|(_, value)| *value);
            let chosen = values.iter().position(|known| Some(known.as_str()) == value);
            let default = self.layout.default / stride % values.len();
            id += chosen.unwrap_or(default) * stride;
        }
        StateId(id as u32)
    }
}

pub struct Table {
    pub kinds: FxHashMap<&'static str, BlockType>,
    pub states: Vec<Block>,
}

impl Table {
    fn unpack() -> Self {
        let packed: &'static Packed = &PACKED;
        let mut table = Self { kinds: FxHashMap::default(), states: Vec::new() };
        for row in &packed.blocks {
            let layout = &packed.layouts[row.layout];
            table.kinds.insert(&row.name, BlockType { first: table.states.len(), layout });
            let name = Arc::<str>::from(row.name.as_str());
            let full_name = format!("minecraft:{name}");
            let mut facts = row.facts();
            for index in 0..layout.count() {
                let properties: Vec<_> = layout
                    .strides()
                    .map(|(key, values, stride)| (key, values[index / stride % values.len()].as_str()))
                    .collect();
                let shape = layout.shapes[index % layout.shapes.len()];
                facts.name = spell(&full_name, &properties);
                facts.boxes = boxes(shape);
                facts.fluid = rules::fluid(&name, &properties);
                table.states.push(Block {
                    name: name.clone(),
                    traits: BlockTraits::from(&facts),
                    suffocates: rules::suffocates(&name, &facts.boxes),
                    emission: layout.emission[index % layout.emission.len()],
                    opacity: layout.opacity[index % layout.opacity.len()],
                    properties,
                    row,
                    shape,
                });
            }
        }
        table
    }
}

/// Whether the game or the mod has a block tag, given as `namespace:path`.
pub fn is_known_tag(tag: &str) -> bool {
    PACKED.tags.iter().any(|known| known == tag)
}
