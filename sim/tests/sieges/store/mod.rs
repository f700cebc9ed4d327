//! Stores that were written by earlier versions. Never replace a sample: a new format adds its own.

use std::path::Path;
use std::{env, fs};

use hordeflow::engine::views::EntryKind;
use hordeflow::space::Cell;
use hordeflow_sim::scenario::Mode;
use serde_json::{Value, json};

use crate::harness::Siege;
use crate::healing::repairs::{FEET, HEAL, corridor, furnished, overrun_in};
use crate::horde_night::open_ground;
use crate::stages::{place, staged};

/// The furnished corridor with a pit from x = 4 to 7, open land to its east, and a floor far away.
fn scene() -> Value {
    let mut scenario = furnished();
    let rows = [
        json!(["bedrock", 3, 52, -1, 8, 60, 1]),
        json!(["air", 4, 53, 0, 7, 65, 0]),
        json!(["bedrock", 11, 63, -40, 60, 63, 40]),
        json!(["air", 11, 64, 0, 11, 65, 0]),
        json!(["bedrock", 296, 63, -4, 304, 63, 4]),
    ];
    scenario["fill"].as_array_mut().unwrap().extend(rows);
    scenario["players"][0]["at"][0] = 10.5.into();
    scenario
}

/// The world of the samples: the zombie has dug and bridged its way through, and has then been left behind.
fn after_the_siege() -> Siege {
    let mut scenario = scene();
    scenario["zombies"] = json!([]);
    scenario["config"]["offscreenLifetimeTicks"] = 20.into();
    let rows = [json!(["air", -10, 64, 0, 3, 65, 0]), json!(["dirt", 4, 63, 0, 7, 63, 0])];
    scenario["fill"].as_array_mut().unwrap().extend(rows);
    Siege::new(scenario)
}

fn assert_is_taken_up(store: &[u8]) {
    let mut siege = after_the_siege();
    siege.game.start_from(store).unwrap();

    let status = siege.game.engine().status();
    assert_eq!((status.standing, status.offscreen), (4, 1));
    let broke = siege.game.engine().history(Cell::new(0, 64, 0)).entries.remove(0);
    assert_eq!(
        (broke.kind, &*broke.was, broke.player.as_deref()),
        (EntryKind::Broke, "minecraft:dirt", Some("player0"))
    );
    siege.game.engine_mut().purge();
    siege.run(100);
    let blocks = [[-3, 64, 0], [-3, 65, 0], [-1, 65, 0], [0, 64, 0], [3, 65, 0], [5, 63, 0]];
    assert_eq!(
        blocks.map(|at| siege.block(at)),
        ["oak_door", "oak_door", "wall_torch", "dirt", "oak_stairs", "air"]
    );
    assert_eq!(siege.game.engine_mut().purge(), Default::default());
}

/// `WRITE_STORE_SAMPLE` names a file to keep it in.
#[test]
fn a_store_of_today_is_taken_up() {
    let mut siege = Siege::new(scene());
    siege.until_bitten().unwrap();
    siege.move_player(0, [300.5, 64.0, 0.5]);
    siege.until(|siege| siege.away() == 1).unwrap();
    let store = siege.run(10).game.engine().save();
    assert_is_taken_up(&store);
    env::var_os("WRITE_STORE_SAMPLE").inspect(|path| fs::write(path, &store).unwrap());
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/sieges/store").join(name)).unwrap()
}

#[test]
fn the_sample_of_format_1_is_taken_up() {
    assert_is_taken_up(&sample("format-1.bin"));
}

#[test]
fn the_sample_of_format_2_is_taken_up() {
    assert_is_taken_up(&sample("format-2.bin"));
}

#[test]
fn the_sample_with_version_3_of_the_ledger_is_taken_up() {
    assert_is_taken_up(&sample("ledger-3.bin"));
}

#[test]
fn a_store_of_an_earlier_format_heals_without_deleting_a_players_block() {
    let hole = [[-3, 64, 0], [0, 64, 0], [0, 65, 0], [5, 63, 0]];
    for name in ["format-1.bin", "format-2.bin"] {
        for block in ["cobblestone", "obsidian", "stone", "white_concrete", "sand"] {
            let mut siege = after_the_siege();
            siege.set_block([5, 62, 0], "bedrock");
            for at in hole {
                siege.set_block(at, block);
            }
            siege.game.start_from(&sample(name)).unwrap();
            siege.game.engine_mut().purge();
            siege.run(200);
            assert_eq!(hole.map(|at| siege.block(at)), [block; 4], "{name}");
            let mut items = siege.items();
            items.sort_unstable();
            assert_eq!(items, ["dirt", "dirt", "oak_door"], "{name}, {block}");
        }
    }
}

/// The doorway is bricked up, so that its door waits to be refunded, and a player has logged out in the dirt's hole.
fn assert_refunds_and_players_are_taken_up(store: &[u8]) {
    let mut scenario = corridor(json!([["cobblestone", -3, 64, 0, -3, 65, 0]]));
    scenario["zombies"] = json!([]);
    scenario["players"][0]["mode"] = "offline".into();
    let mut siege = Siege::new(scenario);
    siege.game.start_from(store).unwrap();
    siege.run(2 * HEAL);
    assert_eq!((siege.items(), siege.block(FEET)), (vec!["oak_door"], "air"));
    siege.game.set_mode(0, Mode::Survival);
    assert_eq!(siege.run(200).block(FEET), "dirt");
}

/// `WRITE_REFUND_SAMPLE` names a file to keep it in.
#[test]
fn refunds_and_players_of_today_are_taken_up() {
    let mut siege = overrun_in(furnished());
    siege.set_block([-3, 64, 0], "cobblestone");
    siege.set_block([-3, 65, 0], "cobblestone");
    siege.move_player(0, [0.5, 64.0, 0.5]);
    siege.game.set_mode(0, Mode::Offline);
    siege.until(|siege| !siege.game.orders().ledger.refunds.is_empty()).unwrap();
    let store = siege.game.engine().save();
    assert_refunds_and_players_are_taken_up(&store);
    env::var_os("WRITE_REFUND_SAMPLE").inspect(|path| fs::write(path, &store).unwrap());
}

#[test]
fn the_sample_with_refunds_and_players_is_taken_up() {
    assert_refunds_and_players_are_taken_up(&sample("ledger-3-refunds.bin"));
}

/// The store is from the world's first day, on which an operator had set the second stage.
fn assert_stage_is_taken_up(store: &[u8]) {
    let mut siege = Siege::new(staged(0));
    siege.game.start_from(store).unwrap();
    assert_eq!(place(siege.tick()), (3, "rough".into()));
    assert_eq!(siege.game.orders().handover.announcements, []);
}

/// `WRITE_STAGE_SAMPLE` names a file to keep it in.
#[test]
fn a_stage_of_today_is_taken_up() {
    let mut siege = Siege::new(staged(0));
    siege.game.engine_mut().set_stage(Some("rough"));
    let store = siege.tick().game.engine().save();
    assert_stage_is_taken_up(&store);
    env::var_os("WRITE_STAGE_SAMPLE").inspect(|path| fs::write(path, &store).unwrap());
}

#[test]
fn the_sample_of_format_2_with_a_stage_is_taken_up() {
    assert_stage_is_taken_up(&sample("format-2-stage.bin"));
}

fn dirt_under_sand() -> Value {
    corridor(json!([["dirt", 0, 64, 0, 0, 65, 0], ["sand", 0, 66, 0, 0, 66, 0]]))
}

/// The journal is from before the first save, when the sand had just come down.
fn assert_journal_is_taken_up(journal: &[u8]) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("store.bin.journal"), journal).unwrap();
    let mut scenario = corridor(json!([
        ["dirt", 0, 64, 0, 0, 64, 0],
        ["sand", 0, 65, 0, 0, 65, 0],
        ["air", 0, 66, 0, 0, 66, 0]
    ]));
    scenario["zombies"] = json!([]);
    let mut siege = Siege::new(scenario);
    siege.game.engine_mut().open_store(&folder.path().join("store.bin"));
    siege.game.engine_mut().purge();
    siege.run(150);
    assert_eq!([64, 65, 66].map(|y| siege.block([0, y, 0])), ["dirt", "dirt", "sand"]);
}

/// `WRITE_JOURNAL_SAMPLE` names a file to keep it in.
#[test]
fn a_journal_of_today_is_taken_up() {
    let (folder, mut siege) = (tempfile::tempdir().unwrap(), Siege::new(dirt_under_sand()));
    siege.game.engine_mut().open_store(&folder.path().join("store.bin"));
    siege.until(|siege| siege.block([0, 65, 0]) == "sand").unwrap();
    siege.game.engine().flush_store().unwrap();
    let journal = fs::read(folder.path().join("store.bin.journal")).unwrap();
    assert_journal_is_taken_up(&journal);
    env::var_os("WRITE_JOURNAL_SAMPLE").inspect(|path| fs::write(path, &journal).unwrap());
}

#[test]
fn the_sample_journal_of_format_2_is_taken_up() {
    assert_journal_is_taken_up(&sample("format-2.bin.journal"));
}

#[test]
fn the_sample_journal_with_version_2_of_the_changes_is_taken_up() {
    assert_journal_is_taken_up(&sample("ledger-3.bin.journal"));
}

fn two_waves() -> Value {
    open_ground(json!({"hordeNightWaves": 2, "hordeNightTicks": 1000}))
}

/// The store is from 800 ticks after the warning, when six recruits were waiting off screen for the onset.
#[test]
fn the_sample_with_a_night_from_before_there_were_waves_is_resumed() {
    let mut siege = Siege::new(two_waves());
    siege.game.start_from(&sample("hunters-2-night.bin")).unwrap();
    let status = siege.run(600).game.engine().status();
    assert_eq!((status.wave, status.offscreen, siege.tally.spawned), (1, 0, 3));
    assert!(siege.run(590).game.engine().status().horde_night && siege.tally.spawned == 9);
    assert!(!siege.run(20).game.engine().status().horde_night);
}

/// The store is from 300 ticks after the first wave began. The world that is loaded with it has no zombie left.
fn assert_night_is_resumed(store: &[u8]) {
    let mut siege = Siege::new(two_waves());
    siege.game.start_from(store).unwrap();
    assert_eq!((siege.run(150).game.engine().status().wave, siege.tally.spawned), (1, 0));
    assert_eq!((siege.run(540).game.engine().status().wave, siege.tally.spawned), (2, 6));
    assert!(!siege.run(20).game.engine().status().horde_night);
}

/// `WRITE_NIGHT_SAMPLE` names a file to keep it in.
#[test]
fn a_night_of_today_is_resumed() {
    let store = Siege::new(two_waves()).run(1300).game.engine().save();
    assert_night_is_resumed(&store);
    env::var_os("WRITE_NIGHT_SAMPLE").inspect(|path| fs::write(path, &store).unwrap());
}

#[test]
fn the_sample_with_version_1_of_the_night_is_resumed() {
    assert_night_is_resumed(&sample("night-1.bin"));
}
