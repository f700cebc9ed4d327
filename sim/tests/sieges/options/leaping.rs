//! Options of the leap and the cling.

use hordeflow::contract::Act;
use serde_json::{Value, json};

use super::{compare, height_of_first_jump, ticks_until};
use crate::harness::Siege;
use crate::horde::with;

/// A zombie at `x` that leaps whenever it may, and its prey at x = 0.5.
fn leaper(x: f64, fill: Value) -> Value {
    json!({
        "ground": "bedrock",
        "fill": fill,
        "config": {"leapChance": 1, "leapCooldownActivations": 1, "blockOpsEnabled": false},
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [x, 64, 0.5], "hunting": 0}],
        "ticks": 40,
    })
}

/// A leap from here comes down on the prey.
fn leaper_in_cling_range() -> Value {
    leaper(-2.8, json!([]))
}

/// A pit 5 deep lies 6 to 8 blocks ahead, past where a leap lands. The zombie is too slow to get nearer to it.
fn pit_ahead() -> Value {
    let mut scenario = leaper(-11.5, json!([["air", -6, 59, -1, -4, 63, 1]]));
    scenario["config"]["leapMaxRange"] = json!(16);
    scenario["config"]["navSpeed"] = json!(0.1);
    scenario
}

fn is_leap_ordered(siege: &Siege) -> bool {
    siege.game.orders().acts.iter().any(|(_, act)| matches!(act, Act::Leap(_)))
}

fn leaps(siege: &mut Siege) -> bool {
    siege.until(is_leap_ordered).is_some()
}

fn is_clinging(siege: &Siege) -> bool {
    siege.zombie(0).clinging
}

fn clings(siege: &mut Siege) -> bool {
    siege.until(is_clinging).is_some()
}

#[test]
fn prey_nearer_than_the_min_range_is_not_leapt_at() {
    assert_eq!(compare(&leaper(-4.5, json!([])), "leapMinRange", [3, 6], leaps), [true, false]);
}

#[test]
fn prey_beyond_the_max_range_is_not_leapt_at() {
    assert_eq!(compare(&leaper(-19.5, json!([])), "leapMaxRange", [8, 24], leaps), [false, true]);
}

#[test]
fn prey_higher_than_the_max_vertical_difference_is_not_leapt_at() {
    let mut scenario = leaper(-6.5, json!([["bedrock", 0, 64, 0, 0, 65, 0]]));
    scenario["players"][0]["at"][1] = json!(66);
    assert_eq!(compare(&scenario, "leapMaxVerticalDiff", [1.5, 2.5], leaps), [false, true]);
}

#[test]
fn more_upward_velocity_leaps_higher() {
    let [low, high] = compare(&leaper(-6.5, json!([])), "leapUpward", [0.3, 0.6], height_of_first_jump);
    assert!(high > 2.0 * low);
}

#[test]
fn more_horizontal_speed_leaps_farther() {
    let [short, long] = compare(&leaper(-7.0, json!([])), "leapHorizontalSpeed", [0.2, 0.8], |siege| {
        ticks_until(siege, is_leap_ordered);
        let start = siege.zombie(0).at;
        siege.run(10).zombie(0).at.flat_distance(start)
    });
    assert!(long > 2.0 * short);
}

#[test]
fn a_pit_at_the_scan_distance_stops_a_leap() {
    assert_eq!(compare(&pit_ahead(), "leapLandingScanDist", [3, 7], leaps), [true, false]);
}

#[test]
fn a_pit_within_the_scan_depth_counts_as_ground() {
    let scenario = with(pit_ahead(), "config/leapLandingScanDist", json!(7));
    assert_eq!(compare(&scenario, "leapLandingScanDepth", [3, 8], leaps), [false, true]);
}

#[test]
fn a_cling_takes_its_damage_each_second() {
    let mut scenario = leaper_in_cling_range();
    scenario["config"]["leapClingMinSeconds"] = json!(5);
    let [light, heavy] = compare(&scenario, "leapClingDamage", [0.5, 3.0], |siege| {
        assert!(clings(siege));
        siege.run(115).tally.gnaw_damage / 5.0
    });
    assert!((light - 0.5).abs() < 0.1 && (heavy - 3.0).abs() < 0.6);
}

#[test]
fn a_higher_maximum_allows_longer_clings() {
    let [short, long] = compare(&leaper_in_cling_range(), "leapClingMaxSeconds", [2, 60], |siege| {
        assert!(clings(siege));
        siege.run(100).tally.longest_cling
    });
    assert!(short <= 45 && long > 45);
}

#[test]
fn a_longer_reach_latches_on_from_a_landing_beside_the_prey() {
    assert_eq!(compare(&leaper(-4.0, json!([])), "leapClingReachSq", [0.5, 4.0], clings), [false, true]);
}

#[test]
fn a_larger_max_drop_latches_on_from_below() {
    // The leap is so flat that the zombie stays more than half a block below the prey's feet.
    let mut scenario = leaper(-2.3, json!([["bedrock", 0, 64, -3, 6, 64, 3]]));
    scenario["players"][0]["at"][1] = json!(65);
    scenario["config"]["leapUpward"] = json!(0.2);
    scenario["config"]["leapClingReachSq"] = json!(4);
    assert_eq!(compare(&scenario, "leapClingMaxDropBelow", [0.25, 2.0], clings), [false, true]);
}

#[test]
fn a_zombie_clings_again_only_after_its_cooldown() {
    let mut scenario = leaper_in_cling_range();
    scenario["config"]["clingImmunityTicks"] = json!(0);
    scenario["ticks"] = json!(1000);
    let [short, long] = compare(&scenario, "leapClingCooldownActivations", [2, 60], |siege| {
        ticks_until(siege, is_clinging);
        ticks_until(siege, |siege| !is_clinging(siege));
        let let_go = siege.now();
        while !is_clinging(siege) {
            keep_prey_a_leap_away(siege);
            assert!(!siege.tick().game.is_over(), "the zombie never clings again");
        }
        siege.now() - let_go
    });
    // There are 5 ticks between activations.
    assert!(short < 150 && long >= 290);
}

fn keep_prey_a_leap_away(siege: &mut Siege) {
    let at = siege.zombie(0).at;
    if at.y == 64.0 && at.flat_distance(siege.player(0)) < 2.5 {
        let offset = if at.x > 0.0 { -3.2 } else { 3.2 };
        siege.move_player(0, [at.x + offset, 64.0, at.z]);
    }
}
