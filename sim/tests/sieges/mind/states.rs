//! The states of a zombie's mind, and how a mind file changes them.

use hordeflow::contract::BodyId;
use rustc_hash::FxHashMap;

use super::*;
use crate::harness::every_turn;

#[test]
fn a_zombie_goes_from_a_noise_to_a_hunt_to_a_fight_and_back_to_rest() {
    let mut siege = Siege::new(meadow(json!({
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-19.5, 64, 0.5], "look": [-30, 64, 0.5]}],
        "events": [{"tick": 30, "noise": {"at": [0.5, 64, 0.5], "radius": 30}},
                   {"tick": 300, "player": 0, "mode": "creative"}], "ticks": 320})));
    assert_eq!(story(&mut siege, 0), ["idle", "investigate.approach", "hunt.chase", "fight", "idle"]);
}

#[test]
fn only_the_dormant_state_turns_the_senses_off() {
    let scenario = |mind| {
        meadow(json!({
            "config": {"lodHigh": 10, "lodMedium": 10, "lodLow": 10}, "mind": mind,
            "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-29.5, 64, 0.5], "look": [0.5, 64, 0.5]}]}))
    };
    let mut siege = Siege::new(scenario(json!({})));
    assert_eq!(state(siege.run(100), 0), "dormant");
    assert_eq!((siege.game.engine().sense_counts().scanned, siege.game.engine().status().sections), (0, 0));
    siege.move_player(0, [-21.5, 64.0, 0.5]);
    assert!(siege.until_bitten().is_some());

    let sleepless = json!({"machines": {"main": {"start": "on", "states": {"on": {"do": "chase"}}}}});
    assert!(Siege::new(scenario(sleepless)).until_bitten().is_some());
}

#[test]
fn in_a_thunderstorm_idle_zombies_cower_under_a_roof_and_ignore_noises() {
    let scenario = meadow(json!({
        "fill": [["oak_leaves", 3, 67, -2, 7, 67, 2]], "zombies": [{"at": [0.5, 64, 0.5]}],
        "events": [{"tick": 20, "weather": "thunder"}, {"tick": 400, "weather": "rain"},
                   {"tick": 250, "noise": {"at": [-9.5, 64, 0.5], "radius": 64}}], "ticks": 450}));
    every_turn(scenario, |siege| {
        let at = siege.run(390).zombie(0).at.cell();
        assert_eq!((state(siege, 0).as_str(), siege.block([at.x, 67, at.z])), ("cower", "oak_leaves"));
        assert_ne!(state(siege.finish(), 0), "cower");
    });
}

#[test]
fn an_override_changes_what_zombies_do() {
    let bitten = |mind| {
        let scenario = meadow(json!({
            "weather": "thunder", "mind": mind, "players": [{"at": [0.5, 64, 0.5]}],
            "zombies": [{"at": [-9.5, 64, 0.5], "hunting": 0}], "ticks": 200}));
        Siege::new(scenario).until_bitten().is_some()
    };
    let timid = json!({"machines": {"hunt": {
        "start": "chase", "states": {"chase": {"do": "chase"}, "hide": {"do": "cower"}},
        "transitions": [{"to": "hide", "when": ["thunder", "exposed"]}, {"to": "chase", "when": "!thunder"}]}}});
    assert_eq!([bitten(json!({})), bitten(timid)], [true, false]);
}

/// Forty zombies are in a cave under a player who paces to and fro. They have no path up.
fn cave(config: Value) -> Siege {
    let walk: Vec<_> = (0..120).map(|n| json!([if n % 2 == 0 { 4.5 } else { -3.5 }, 64, 0.5])).collect();
    let mut scenario = json!({
        "fill": [["stone", -30, 39, -30, 30, 63, 30], ["air", -14, 44, -14, 14, 47, 14]], "config": config,
        "players": [{"at": [0.5, 64, 0.5], "walk": walk}],
        "zombies": [{"at": [0.5, 44, 0.5], "count": 40, "spread": 12}], "ticks": 1200});
    scenario["config"]["blockOpsEnabled"] = false.into();
    Siege::new(scenario)
}

#[test]
fn zombies_in_a_cave_below_lose_interest_and_do_not_clump() {
    for config in [json!({}), json!({"requireLineOfSight": false})] {
        let mut siege = cave(config);
        for id in 0..40 {
            siege.game.strike_zombie(BodyId(id), 0, 0.5);
        }
        assert_eq!(siege.run(10).game.engine().status().hunters, 40);
        siege.until(|siege| {
            let mut cells = FxHashMap::<_, u32>::default();
            for zombie in siege.zombies() {
                *cells.entry(zombie.at.cell()).or_default() += 1;
            }
            assert!(cells.values().all(|&count| count <= 3));
            false
        });
        assert_eq!(siege.game.engine().status().hunters, 0);
    }
}

#[test]
fn prey_that_cannot_be_reached_is_left_for_prey_that_can() {
    let mut siege = Siege::new(meadow(json!({
        "config": {"blockOpsEnabled": false}, "fill": [["bedrock", 0, 64, 0, 0, 67, 0]],
        "players": [{"at": [0.1, 68, 0.5]}, {"at": [8.5, 64, 25.5], "mode": "villager"}],
        "zombies": [{"at": [-7.5, 64, 0.5], "look": [0.5, 64, 0.5]}], "ticks": 1500})));
    assert_eq!(prey_of(siege.run(100), 0), Some(0));
    assert!(siege.until_bitten().is_some());
}
