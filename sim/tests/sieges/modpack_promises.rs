//! What docs/packs.md and docs/defences.md promise: the example week, and the designs that are safe until an option ends them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use hordeflow::config::ConfigFile;
use hordeflow::contract::{Level, Ticks};
use hordeflow::json;
use hordeflow::space::{Cell, CellBox};
use hordeflow_sim::scenario::Settings;
use serde_json::{Value, json};

use crate::harness::Siege;

fn example(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/seven-nights").join(name)
}

fn read_json(path: &Path) -> Value {
    json::read(&fs::read_to_string(path).unwrap(), |root| Ok(root.plain())).unwrap()
}

#[test]
fn the_defender_outlasts_the_first_night_of_the_example_and_dies_clearly_sooner_on_each_later_one() {
    let (options, report) = ConfigFile::check(example("lethalbreed.json"));
    assert_eq!(report.to_string(), "note: hordeflow-mind.json is now in force\n");
    for seed in 1..=2 {
        let deaths = [1, 2, 3, 4, 5, 6, 7].map(|day| {
            let mut house = read_json(&example("house.json"));
            house["time"] = ((day - 1) * Level::DAY + 13_000).into();
            house["seed"] = seed.into();
            let mut siege = Siege::under(&options, house);
            let death = siege.until(|siege| siege.game.lowest_health(0) == Some(0.0));
            assert_eq!(siege.game.engine().status().horde_night, day == 7);
            death
        });
        let is_clearly_sooner = |pair: &[Option<Ticks>]| pair[1].unwrap() * 5 < pair[0].unwrap() * 4;
        assert!(deaths[0].is_none() && deaths[1..].windows(2).all(is_clearly_sooner), "{deaths:?}");
    }
}

/// Lists the files in a folder and its subfolders.
fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

#[test]
fn the_example_data_pack_is_strict_json_and_has_every_function_and_loot_table_that_it_names() {
    let own = example("datapack/data/seven_nights");
    let mut named = BTreeSet::new();
    for file in files_in(&example("datapack")) {
        let text = fs::read_to_string(&file).unwrap();
        if file.extension().unwrap() != "mcfunction" {
            serde_json::from_str::<Value>(&text).unwrap();
        }
        let names = text.split("seven_nights:").skip(1);
        named.extend(names.map(|rest| rest.split(['"', '\n']).next().unwrap().to_owned()));
    }
    let present =
        files_in(&own).into_iter().map(|file| file.file_stem().unwrap().to_str().unwrap().to_owned());
    assert_eq!(named, present.collect());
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
fn the_bed_of_deep_water_is_safe_until_zombies_swim() {
    let lake = json!([["bedrock", -10, 47, -10, 10, 53, 10], ["water", -9, 48, -9, 9, 63, 9]]);
    assert_is_safe_until(json!({"cannotSwim": false}), lake, 48, |_| {});
}

#[test]
fn lava_between_two_walls_is_safe_even_from_a_brutal_horde() {
    let fill = json!([
        ["dirt", -3, 64, -3, 3, 71, 3],
        ["lava", -2, 64, -2, 2, 70, 2],
        ["dirt", -1, 65, -1, 1, 69, 1],
        ["air", 0, 66, 0, 0, 67, 0],
    ]);
    let mut siege =
        Siege::new(json!({"ground": "stone", "fill": fill, "config": {"preset": "brutal"}, "ticks": 1800,
        "players": [{"at": [0.5, 66, 0.5]}],
        "zombies": [{"at": [-14.5, 64, 0.5], "count": 4, "spread": 2, "hunting": 0}]}));
    assert_eq!(siege.until_bitten(), None);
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
