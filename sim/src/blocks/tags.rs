//! The game's block tags that follow from a block's name.

use super::listed;

const TAGS: [(&str, &str); 14] = [
    ("beds", "*_bed"),
    ("buttons", "*_button"),
    ("campfires", "campfire soul_campfire"),
    ("doors", "*_door"),
    ("fence_gates", "*_fence_gate"),
    ("fences", "*_fence"),
    ("leaves", "*_leaves"),
    ("planks", "*_planks"),
    ("pressure_plates", "*_pressure_plate"),
    ("rails", "rail *_rail"),
    ("slabs", "*_slab"),
    ("stairs", "*_stairs"),
    ("trapdoors", "*_trapdoor"),
    ("wool", "*_wool"),
];

/// Whether an entry of an option's list, `namespace:path` or `#namespace:path`, names the block.
pub fn covers(entry: &str, block: &str) -> bool {
    match entry.strip_prefix("#minecraft:") {
        Some(tag) => TAGS.iter().any(|&(name, members)| name == tag && listed(members, block)),
        None => entry.strip_prefix("minecraft:").unwrap_or(entry) == block,
    }
}
