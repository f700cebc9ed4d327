//! A zombie gets past every block state in the middle of a corridor, unless that block really closes the corridor.

use std::collections::BTreeSet;

use hordeflow::config::Options;
use hordeflow::contract::{BlockTraits, BodyId, Fluid, Harm, Ticks};
use hordeflow::space::{Cell, CellBox, Vec3};
use hordeflow_sim::blocks::Blocks;
use hordeflow_sim::scenario::Scenario;
use serde_json::json;

use crate::harness::Siege;

/// Until this long after the prey has teleported to the next corridor, its field may still be that of the last one.
const NEW_FIELD_TICKS: Ticks = 40;

/// A zombie gets past most blocks in 40 ticks, but it may try to jump onto an anvil many times before it digs.
const TIMEOUT_TICKS: Ticks = 400;

/// The endings of the names of blocks whose tops are too narrow or too hollow for a zombie to cross.
const NO_FOOTING: [&str; 21] = [
    "amethyst_bud",
    "amethyst_cluster",
    "anvil",
    "bamboo",
    "bars",
    "bell",
    "brewing_stand",
    "cake",
    "candle",
    "cauldron",
    "chain",
    "cocoa",
    "composter",
    "door",
    "grindstone",
    "hopper",
    "ladder",
    "lectern",
    "pane",
    "piston_head",
    "shelf",
];

/// Returns one state of each block, and one of each further set of traits. The other states differ from these only
/// in hardness.
fn distinct_states() -> Vec<(String, BlockTraits)> {
    let blocks = Blocks::new();
    let mut names = BTreeSet::new();
    let mut sorts = BTreeSet::new();
    let mut states = Vec::new();
    for (state, block) in blocks.iter() {
        let sort = BlockTraits {
            hardness: block.traits.hardness.signum(),
            needs_tool: false,
            ..block.traits.clone()
        };
        let is_new_block = names.insert(block.name.clone());
        let is_new_sort = sorts.insert(format!("{sort:?}"));
        if is_new_block || is_new_sort {
            states.push((blocks.spell(state), block.traits.clone()));
        }
    }
    states
}

/// Whether the block may close the corridor, which is 3 high: a zombie can neither cross the block nor remove it.
fn may_close(state: &str, traits: &BlockTraits, options: &Options) -> bool {
    let hurts = traits.harm != Harm::None || traits.fluid == Fluid::Lava;
    let is_too_high = traits.boxes.iter().any(|part| part.max.y > 1.0);
    let name = state.split('[').next().unwrap();
    let has_no_footing = NO_FOOTING.iter().any(|ending| name.ends_with(ending));
    let is_breakable = (0.0..=options.break_max_hardness).contains(&f64::from(traits.hardness))
        && !traits.protected
        && !traits.block_entity;
    (hurts || is_too_high || has_no_footing) && !(options.block_ops_enabled && is_breakable)
}

/// Builds a new corridor with the block in it, sends a zombie through, and returns what went wrong, if anything.
fn fault_in_corridor(siege: &mut Siege, id: u32, state: &str, traits: &BlockTraits) -> Option<&'static str> {
    let z = 16 * id as i32 + 8;
    let cells = |a: [i32; 3], b: [i32; 3]| {
        CellBox::spanning(Cell::new(a[0], a[1], z + a[2]), Cell::new(b[0], b[1], z + b[2]))
    };
    siege.game.fill(cells([3, 67, -1], [13, 71, 1]), "bedrock").unwrap();
    siege.game.fill(cells([4, 68, 0], [12, 70, 0]), "air").unwrap();
    siege.game.set_block(Cell::new(8, 68, z), state).unwrap();
    siege.game.move_player(0, Vec3::new(11.5, 68.0, f64::from(z) + 0.5)).unwrap();
    let zombie = json!({"zombies": [{"at": [6.5, 68, f64::from(z) + 0.5], "hunting": 0}], "players": [{"at": [0, 0, 0]}]});
    siege.game.spawn(&Scenario::from_json(&zombie).unwrap().zombies[0]).unwrap();

    let before = siege.tally.clone();
    let start = siege.now();
    let closed = |siege: &Siege| {
        siege.inspect(id).is_some_and(|why| why.reason.starts_with("there is no path to its target"))
    };
    let is_closable = may_close(state, traits, siege.game.options());
    let rightly_gives_up =
        |siege: &Siege| is_closable && siege.now() >= start + NEW_FIELD_TICKS && closed(siege);
    let has_bitten = |siege: &Siege| siege.tally.bites > before.bites;
    siege.until(|siege| has_bitten(siege) || rightly_gives_up(siege) || siege.now() > start + TIMEOUT_TICKS);

    let is_harmless = traits.boxes.is_empty() && traits.harm == Harm::None && traits.pace == 1.0;
    let fault = if is_harmless && siege.tally.broken > before.broken {
        Some("broken, though harmless")
    } else if has_bitten(siege) || rightly_gives_up(siege) {
        None
    } else if closed(siege) {
        Some("called closed, though passable")
    } else {
        Some("open, but no progress")
    };
    siege.game.kill_zombie(BodyId(id));
    fault
}

fn try_every_state(edits: bool) {
    let config =
        json!({"blockOpsEnabled": edits, "breakProgressPerTick": 10, "flowMargin": 3, "leapEnabled": false});
    let mut siege = Siege::new(json!({"players": [{"at": [0, 0, 0]}], "config": config, "ticks": 1_000_000}));
    let states = distinct_states();
    assert!(states.len() > 1000);
    let mut faults = Vec::new();
    for ((state, traits), id) in states.iter().zip(0..) {
        if let Some(fault) = fault_in_corridor(&mut siege, id, state, traits) {
            faults.push(format!("{state}: {fault}"));
        }
    }
    // A failing siege prints its edits, which would bury the faults.
    siege.events.clear();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn with_edits_only_a_block_that_cannot_be_removed_closes_a_corridor() {
    try_every_state(true);
}

#[test]
fn without_edits_only_a_block_that_cannot_be_crossed_closes_a_corridor() {
    try_every_state(false);
}
