//! Every block state, in turn, in the middle of a corridor.

use std::collections::BTreeSet;

use hordeflow::contract::{BlockTraits, BodyId};
use hordeflow::space::{Cell, CellBox, Vec3};
use hordeflow_sim::blocks::Blocks;
use hordeflow_sim::scenario::Scenario;
use serde_json::json;

use crate::harness::Siege;

/// One state of each block, and of each other set of traits that its states have. The engine and the game can
/// tell the rest from these by nothing but hardness.
fn distinct_states() -> Vec<(String, BlockTraits)> {
    let (blocks, mut names, mut sorts) = (Blocks::new(), BTreeSet::new(), BTreeSet::new());
    let distinct = blocks.iter().filter(|(_, block)| {
        let sort = BlockTraits {
            hardness: block.traits.hardness.signum(),
            needs_tool: false,
            ..block.traits.clone()
        };
        names.insert(block.name.clone()) | sorts.insert(format!("{sort:?}"))
    });
    distinct.map(|(state, block)| (blocks.spell(state), block.traits.clone())).collect()
}

/// What went wrong in a fresh corridor at `z`, if anything.
fn trial(siege: &mut Siege, id: u32, state: &str, traits: &BlockTraits) -> Option<&'static str> {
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

    let (before, start) = (siege.tally.clone(), siege.now());
    let closed =
        |siege: &Siege| siege.inspect(id).is_some_and(|why| why.reason == "there is no way to its prey");
    let patience = if traits.pace < 1.0 || traits.fluid != Default::default() { 400 } else { 200 };
    siege.until(|siege| siege.tally.bites > before.bites || closed(siege) || siege.now() > start + patience);
    let harmless = traits.boxes.is_empty() && traits.harm == Default::default() && traits.pace == 1.0;
    let fault = match () {
        () if siege.tally.bites == before.bites && siege.now() > start + 40 => Some("open, but no progress"),
        () if harmless && siege.tally.broken > before.broken => Some("broken, though harmless"),
        () => None,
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
    let trials = states
        .iter()
        .zip(0..)
        .filter_map(|((state, traits), id)| Some((state, trial(&mut siege, id, state, traits)?)));
    let faults: Vec<_> = trials.collect();
    siege.events.clear();
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn every_block_state_is_passed_or_called_closed() {
    try_every_state(true);
}

#[test]
fn without_edits_every_block_state_is_passed_or_called_closed() {
    try_every_state(false);
}
