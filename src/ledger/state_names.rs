//! What the ledger can tell from the name of a block state. After a restart, the name is all that it has of a block
//! that is owed.

use std::sync::Arc;

use crate::space::Cell;

/// A block state as `/setblock` takes it. Many records share one text.
pub type StateName = Arc<str>;

pub const AIR: &str = "minecraft:air";
pub const FIRE: &str = "minecraft:fire";
const HALVES: [(&str, &str); 2] = [("half=lower", "half=upper"), ("part=foot", "part=head")];
const FACINGS: [(&str, i32, i32); 4] =
    [("facing=north", 0, -1), ("facing=east", 1, 0), ("facing=south", 0, 1), ("facing=west", -1, 0)];

/// Returns a state's name without its properties.
pub fn block_of(state: &str) -> &str {
    state.split_once('[').map_or(state, |(block, _)| block)
}

pub fn has(state: &str, property: &str) -> bool {
    state.split(['[', ',', ']']).any(|part| part == property)
}

pub fn is_air(state: &str) -> bool {
    matches!(state, AIR | "minecraft:cave_air" | "minecraft:void_air")
}

pub fn is_water_or_lava(state: &str) -> bool {
    matches!(block_of(state), "minecraft:water" | "minecraft:lava" | "minecraft:bubble_column")
}

/// Whether a refund of this state can give the player anything.
pub fn has_item(state: &str) -> bool {
    let is_fire = matches!(block_of(state), FIRE | "minecraft:soul_fire");
    !is_air(state) && !is_water_or_lava(state) && !is_fire
}

/// Whether two states differ at most in their shape, as an open and a closed door do.
pub fn is_same_block(first: &str, second: &str) -> bool {
    block_of(first) == block_of(second) && has(first, "waterlogged=true") == has(second, "waterlogged=true")
}

/// Whether a block that has fallen could be this state now. Concrete powder hardens in water.
pub fn lands_as(fallen: &str, landed: &str) -> bool {
    let fallen = block_of(fallen);
    let landed = block_of(landed);
    fallen == landed || fallen.strip_suffix("_powder") == Some(landed)
}

/// Whether these are the two halves of a door, a bed or a tall plant, in the order in which they are put down.
pub fn are_halves(first: &str, second: &str) -> bool {
    block_of(first) == block_of(second) && HALVES.iter().any(|(a, b)| has(first, a) && has(second, b))
}

/// Returns the cell of the other half of a door, a bed or a tall plant.
pub fn other_half(state: &str, at: Cell) -> Option<Cell> {
    // A young pitcher crop is a lower half with nothing above it.
    let is_young_crop = ["age=0", "age=1", "age=2"].iter().any(|age| has(state, age));
    if has(state, "half=lower") && !is_young_crop {
        return Some(at.above(1));
    }
    if has(state, "half=upper") {
        return Some(at.below(1));
    }
    let (_, dx, dz) = FACINGS.into_iter().find(|(facing, ..)| has(state, facing))?;
    if has(state, "part=foot") {
        return Some(at.offset(dx, 0, dz));
    }
    if has(state, "part=head") {
        return Some(at.offset(-dx, 0, -dz));
    }
    None
}

/// Returns a plate or a button as it is once let go. If it were put back pressed, nothing would ever release it.
pub fn at_rest(state: &str) -> String {
    let block = block_of(state);
    if !["_pressure_plate", "_button", ":tripwire"].iter().any(|kind| block.ends_with(kind)) {
        return state.to_owned();
    }
    let released = |piece: &str| match piece.split_once('=') {
        Some(("powered", value)) => format!("powered={}", value.replace("true", "false")),
        Some(("power", value)) => format!("power=0{}", value.trim_start_matches(char::is_numeric)),
        _ => piece.to_owned(),
    };
    state.split_inclusive(['[', ',']).map(released).collect()
}
