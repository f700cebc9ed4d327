//! Options that decide which prey a zombie notices, and when it gives up.

use serde_json::{Value, json};

use super::{compare, ticks_until};
use crate::harness::Siege;
use crate::horde::with;
use crate::mind::{meadow, prey_of, state};

/// A zombie that looks at a player 20 blocks away.
fn watcher() -> Value {
    meadow(json!({
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-19.5, 64, 0.5], "look": [0.5, 64, 0.5]}],
        "ticks": 60,
    }))
}

fn notices(siege: &mut Siege) -> bool {
    siege.until(|siege| prey_of(siege, 0).is_some()).is_some()
}

#[test]
fn target_players_only_spares_villagers_but_not_players() {
    let villager = with(watcher(), "players/0/mode", json!("villager"));
    assert_eq!(compare(&villager, "targetPlayersOnly", [false, true], notices), [true, false]);
    assert_eq!(compare(&watcher(), "targetPlayersOnly", [false, true], notices), [true, true]);
}

#[test]
fn a_wider_field_of_view_notices_prey_to_the_side() {
    let looking_south = with(watcher(), "zombies/0/look", json!([-19.5, 64, 30]));
    assert_eq!(compare(&looking_south, "targetFieldOfView", [160, 200], notices), [false, true]);
}

#[test]
fn a_higher_sneak_factor_notices_sneaking_prey_from_farther() {
    let sneaking = with(watcher(), "players/0/sneaking", json!(true));
    assert_eq!(compare(&sneaking, "targetSneakFactor", [0.45, 0.55], notices), [false, true]);
}

#[test]
fn a_higher_invisible_factor_notices_invisible_prey_from_farther() {
    let invisible = with(watcher(), "players/0/invisible", json!(true));
    assert_eq!(compare(&invisible, "targetInvisibleFactor", [0.45, 0.55], notices), [false, true]);
}

#[test]
fn a_search_lasts_about_the_search_ticks() {
    let noise = meadow(json!({
        "zombies": [{"at": [-7.5, 64, 0.5]}],
        "events": [{"tick": 10, "noise": {"at": [0.5, 64, 0.5], "radius": 24}}],
    }));
    let is_searching = |siege: &Siege| state(siege, 0) == "investigate.search";
    let [short, long] = compare(&noise, "targetSearchTicks", [100, 400], |siege| {
        ticks_until(siege, is_searching);
        ticks_until(siege, |siege| !is_searching(siege))
    });
    assert!(short.abs_diff(100) <= 30 && long.abs_diff(400) <= 30);
}

#[test]
fn a_zombie_that_is_shut_out_turns_to_other_prey_after_the_give_up_ticks() {
    let vault = meadow(json!({
        "fill": [["bedrock", -1, 64, -1, 1, 66, 1], ["air", 0, 64, 0, 0, 65, 0]],
        "players": [{"at": [0.5, 64, 0.5]}, {"at": [-1.5, 64, -13.5]}],
        "zombies": [{"at": [-4.5, 64, 0.5], "hunting": 0}],
    }));
    let [early, late] = compare(&vault, "targetGiveUpTicks", [100, 600], |siege| {
        ticks_until(siege, |siege| prey_of(siege, 0) == Some(1))
    });
    assert!((100..300).contains(&early) && (600..800).contains(&late));
}
