//! Every block state of the game, unpacked once from the generated table.

use std::sync::LazyLock;

use hordeflow::contract::StateId;
use hordeflow::space::{Aabb, Vec3};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{Block, rules};

pub static TABLE: LazyLock<Table> = LazyLock::new(Table::unpack);

static PACKED: LazyLock<Packed> = LazyLock::new(|| {
    serde_json::from_str(include_str!("table.json")).expect("the generated block table is well formed")
});

#[derive(Deserialize)]
struct Packed {
    /// Name, hardness, whether it needs a tool, and an index into `layouts`.
    blocks: Vec<(String, f32, bool, usize)>,
    layouts: Vec<Layout>,
    shapes: Vec<Vec<[f64; 6]>>,
}

/// The states of a block, numbered with the last property changing fastest.
#[derive(Deserialize)]
pub struct Layout {
    pub properties: Vec<(String, Vec<String>)>,
    default: usize,
    /// An index into the shapes for each state, or one for all.
    shapes: Vec<usize>,
}

impl Layout {
    fn count(&self) -> usize {
        self.properties.iter().map(|(_, values)| values.len()).product()
    }

    /// Each property with its values, and how far apart two states are that differ by one value.
    fn strides(&self) -> impl Iterator<Item = (&str, &[String], usize)> {
        self.properties.iter().scan(self.count(), |stride, (key, values)| {
            *stride /= values.len();
            Some((key.as_str(), values.as_slice(), *stride))
        })
    }
}

/// A block, whatever its state.
#[derive(Clone, Copy)]
pub struct Kind {
    first: usize,
    pub layout: &'static Layout,
}

impl Kind {
    /// The state with these properties. One that is missing or impossible has its default.
    pub fn state(self, given: &[(&str, &str)]) -> StateId {
        let offsets = self.layout.strides().map(|(key, values, stride)| {
            let value = given.iter().find(|(name, _)| *name == key).map(|(_, value)| *value);
            let chosen = values.iter().position(|known| Some(known.as_str()) == value);
            chosen.unwrap_or(self.layout.default / stride % values.len()) * stride
        });
        StateId((self.first + offsets.sum::<usize>()) as u32)
    }
}

pub struct Table {
    pub kinds: FxHashMap<&'static str, Kind>,
    pub states: Vec<Block>,
}

impl Table {
    fn unpack() -> Self {
        let packed: &'static Packed = &PACKED;
        let mut table = Self { kinds: FxHashMap::default(), states: Vec::new() };
        for (name, hardness, needs_tool, layout) in &packed.blocks {
            let layout = &packed.layouts[*layout];
            table.kinds.insert(name, Kind { first: table.states.len(), layout });
            let common = rules::of_kind(name, *hardness, *needs_tool);
            table.states.extend((0..layout.count()).map(|index| {
                let mut block = common.clone();
                block.properties = layout
                    .strides()
                    .map(|(key, values, stride)| (key, values[index / stride % values.len()].as_str()))
                    .collect();
                let shape = &packed.shapes[layout.shapes[index % layout.shapes.len()]];
                block.traits.boxes = shape
                    .iter()
                    .map(|&[x, y, z, u, v, w]| Aabb { min: Vec3::new(x, y, z), max: Vec3::new(u, v, w) })
                    .collect();
                rules::fit_to_state(&mut block);
                block
            }));
        }
        table
    }
}
