//! Empty containers, which are broken and healed only with `breakEmptyContainers`.

use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use crate::harness::Siege;
use crate::healing::repairs::corridor;

const PLUG: [[i32; 3]; 2] = [[0, 64, 0], [0, 65, 0]];

fn plugged(block: &str, config: Value) -> Siege {
    let mut scenario = corridor(json!([[block, 0, 64, 0, 0, 65, 0]]));
    (scenario["config"], scenario["ticks"]) = (config, 900.into());
    Siege::new(scenario)
}

fn brutal() -> Value {
    json!({"preset": "brutal", "breakHealTicks": 200})
}

#[test]
fn empty_containers_hold_by_default_and_under_brutal_break_drop_nothing_and_heal() {
    assert_eq!(plugged("furnace", json!({})).finish().tally.broken, 0);
    for block in ["furnace[facing=east]", "barrel", "copper_chest"] {
        let mut siege = plugged(block, brutal());
        let states = |siege: &Siege| PLUG.map(|at| siege.game.block(siege.cell(at)));
        let before = states(&siege);
        assert!(siege.until_bitten().is_some(), "{block}");
        siege.game.unload_zombies();
        assert_eq!((states(siege.run(400)), siege.game.items()), (before, &[][..]));
    }
}

#[test]
fn what_is_put_in_after_the_last_blow_is_safe() {
    let mut siege = plugged("barrel", brutal());
    siege.until(|siege| !siege.game.orders().edits.is_empty()).unwrap();
    PLUG.into_iter().for_each(|at| siege.game.set_block_data(siege.cell(at), &["Items"]));
    assert_eq!((siege.finish().changes(Why::Break), siege.tally.bites), (vec![], 0));
}

#[test]
fn a_burning_furnace_an_ender_chest_and_other_block_entities_stay_protected() {
    for block in ["furnace[lit=true]", "barrel[open=true]", "ender_chest", "jukebox"] {
        let mut siege = plugged(block, brutal());
        assert_eq!(
            siege.until(|siege| !siege.game.cracks().is_empty() || siege.now() > 150),
            Some(151),
            "{block}"
        );
    }
}

#[test]
fn a_container_is_on_disk_before_it_is_broken() {
    let (folder, mut siege) = (tempfile::tempdir().unwrap(), plugged("barrel", brutal()));
    let store = folder.path().join("store.bin");
    siege.game.engine_mut().open_store(&store);
    siege.until(|siege| !siege.game.orders().edits.is_empty()).unwrap();
    siege.game.unplug();
    siege.game.engine().flush_store().unwrap();

    let mut next = plugged("air", brutal());
    next.game.unload_zombies();
    next.game.engine_mut().open_store(&store);
    next.game.engine_mut().purge();
    next.run(200);
    assert!(PLUG.iter().any(|&at| next.block(at) == "barrel"));
}
