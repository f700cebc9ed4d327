//! Facts about blocks that are in the game's code, and in no published data.

use hordeflow::contract::Fluid;
use hordeflow::space::Aabb;

const ALWAYS_WET: &str = "water bubble_column kelp kelp_plant seagrass tall_seagrass";
/// Full cubes that do not suffocate a body whose head is inside them.
const NEVER_SUFFOCATE: &str = "glass *_glass *_leaves *copper_grate mangrove_roots";
/// Blocks that suffocate although they are lower than a full cube.
const ALWAYS_SUFFOCATE: &str = "farmland dirt_path soul_sand mud";

/// Returns true if `name` is in a list of names separated by spaces. A leading `*` stands for any beginning.
pub fn listed(list: &str, name: &str) -> bool {
    list.split(' ').any(|entry| match entry.strip_prefix('*') {
        Some(ending) => name.ends_with(ending),
        None => entry == name,
    })
}

pub fn fluid(name: &str, properties: &[(&str, &str)]) -> Fluid {
    match name {
        "lava" => Fluid::Lava,
        _ if properties.contains(&("waterlogged", "true")) || listed(ALWAYS_WET, name) => Fluid::Water,
        _ => Fluid::None,
    }
}

pub fn suffocates(name: &str, boxes: &[Aabb]) -> bool {
    if boxes == [Aabb::CUBE] { !listed(NEVER_SUFFOCATE, name) } else { listed(ALWAYS_SUFFOCATE, name) }
}
