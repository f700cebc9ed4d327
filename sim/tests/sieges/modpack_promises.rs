//! What docs/packs.md promises: the example week, and the designs that are safe until an option ends them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use hordeflow::config::ConfigFile;
use hordeflow::contract::Level;
use hordeflow::json;
use hordeflow::space::{Cell, CellBox};
use hordeflow_sim::scenario::{Scenario, Settings};
use serde_json::{Value, json};

use crate::harness::Siege;

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/seven-nights").join(name)
}

#[test]
fn the_seventh_night_of_the_example_breaks_a_house_that_the_first_six_leave_alone() {
    let (options, report) = ConfigFile::check(example("lethalbreed.json"));
    assert_eq!(report.to_string(), "note: hordeflow-mind.json is now in force\n");
    let house =
        json::read(&fs::read_to_string(example("house.json")).unwrap(), |root| Ok(root.plain())).unwrap();
    let visitors = Scenario::from_json(&house).unwrap().zombies[0];
    assert_eq!(visitors.hunting, None);

    let mut siege = Siege::under(&options, house);
    let mut week = Vec::new();
    for day in 1..=7 {
        siege.game.unload_zombies();
        siege.game.set_time((day - 1) * Level::DAY + 13_000);
        siege.tick().game.spawn(&visitors).unwrap();
        let status = siege.run(100).game.engine().status();
        assert!(status.hunters >= 6, "day {day}: {} hunt", status.hunters);
        let roles: BTreeSet<_> =
            siege.zombies().iter().map(|pose| siege.inspect(pose.id.0).unwrap().role).collect();
        assert!(day >= 5 || !roles.contains("runner"));
        // The horde night's own zombies, which know where the player is, appear only after these ticks.
        siege.run(800);
        week.push((status.stage, status.horde_night, siege.tally.broken > 0, siege.tally.bites > 0));
    }
    let calm = ["quiet", "quiet", "restless", "restless", "hungry", "hungry"];
    assert_eq!(week[..6], calm.map(|stage| (stage.to_owned(), false, false, false)));
    assert_eq!(week[6], ("siege".to_owned(), true, true, true));
    assert_eq!(siege.run(400).zombies().len(), 12 + 3);
}

/// Asserts that four zombies bite a player at this height within 90 seconds with `config`, and not with the default
/// options.
fn assert_is_safe_until(config: Value, fill: Value, height: i32, prepare: impl Fn(&mut Siege)) {
    let bitten = [json!({}), config].map(|config| {
        let mut siege =
            Siege::new(json!({"ground": "bedrock", "fill": fill, "config": config, "ticks": 1800,
            "players": [{"at": [0.5, height, 0.5]}],
            "zombies": [{"at": [-14.5, 64, 0.5], "count": 4, "spread": 2, "hunting": 0}]}));
        prepare(&mut siege);
        siege.until_bitten().is_some()
    });
    assert_eq!(bitten, [false, true]);
}

fn cell_of(block: &str) -> Value {
    json!([[block, -1, 64, -1, 1, 66, 1], ["air", 0, 64, 0, 0, 65, 0]])
}

#[test]
fn obsidian_is_safe_until_the_hardness_limit_is_raised() {
    let config = json!({"breakMaxHardness": 50, "breakProgressPerTick": 0.4});
    assert_is_safe_until(config, cell_of("obsidian"), 64, |_| {});
}

#[test]
fn empty_furnaces_are_safe_until_empty_containers_break() {
    assert_is_safe_until(json!({"breakEmptyContainers": true}), cell_of("furnace"), 64, |_| {});
}

#[test]
fn filled_barrels_are_safe_until_block_entities_lose_their_protection() {
    assert_is_safe_until(json!({"breakProtectBlockEntities": false}), cell_of("barrel"), 64, |siege| {
        siege.game.configure(&Settings(vec![("breakEmptyContainers".into(), "true".into())])).unwrap();
        for at in CellBox::around(Cell::new(0, 65, 0), 1, 1).cells() {
            siege.game.set_block_data(at, &["Items"]);
        }
    });
}

#[test]
fn a_platform_30_blocks_up_is_safe_until_pillars_may_be_higher() {
    assert_is_safe_until(
        json!({"pillarMaxHeight": 48}),
        json!([["stone", -1, 93, -1, 1, 93, 1]]),
        94,
        |_| {},
    );
}

#[test]
fn a_boat_on_deep_water_is_safe_until_zombies_swim() {
    let lake = json!([["water", -9, 58, -9, 9, 63, 9]]);
    assert_is_safe_until(json!({"cannotSwim": false}), lake, 64, |siege| siege.game.mount_player(0, true));
}

#[test]
fn keeping_still_without_windows_is_safe_until_sight_is_not_needed_or_a_horde_night_comes() {
    let configs =
        [json!({}), json!({"requireLineOfSight": false}), json!({"hordeNightEvery": 1, "presentRange": 40})];
    let bitten = configs.map(|config| {
        let mut siege = Siege::new(json!({"ground": "bedrock", "fill": cell_of("dirt"), "config": config, "ticks": 1800,
            "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-6.5, 64, 0.5], "count": 4, "spread": 2}]}));
        siege.until_bitten().is_some()
    });
    assert_eq!(bitten, [false, true, true]);
}
