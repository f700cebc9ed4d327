//! Options that decide how often a zombie thinks.

use serde_json::{Value, json};

use super::compare;
use crate::harness::Siege;
use crate::horde::with;

/// An idle zombie this far from a player. It is so slow that the distance hardly changes if it hunts.
fn idle_at(distance: f64) -> Value {
    json!({
        "fill": [["bedrock", -100, 63, -8, 8, 63, 8]],
        "config": {"navSpeed": 0.1},
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [0.5 - distance, 64, 0.5], "persistent": true}],
    })
}

fn hunting_at(distance: f64) -> Value {
    with(idle_at(distance), "zombies/0/hunting", json!(0))
}

/// Counts the activations in 200 ticks. At the full rate there are 40.
fn activations(siege: &mut Siege) -> u64 {
    let before = siege.run(100).game.engine().sense_counts().thoughts;
    siege.run(200).game.engine().sense_counts().thoughts - before
}

#[test]
fn the_medium_divisor_slows_a_hunter_at_medium_distance() {
    assert_eq!(compare(&hunting_at(55.0), "lodMediumTickDivisor", [1, 4], activations), [40, 10]);
}

#[test]
fn the_low_divisor_slows_a_distant_hunter() {
    assert_eq!(compare(&hunting_at(90.0), "lodLowTickDivisor", [2, 8], activations), [20, 5]);
}

#[test]
fn the_idle_divisor_slows_only_a_zombie_with_nothing_to_do() {
    assert_eq!(compare(&idle_at(55.0), "lodIdleTickDivisor", [4, 10], activations), [10, 4]);
    assert_eq!(compare(&hunting_at(55.0), "lodIdleTickDivisor", [4, 10], activations), [20, 20]);
}

#[test]
fn a_hunter_within_the_high_distance_thinks_at_the_full_rate() {
    assert_eq!(compare(&hunting_at(30.0), "lodHigh", [20, 40], activations), [20, 40]);
}

#[test]
fn a_hunter_beyond_the_medium_distance_thinks_at_the_low_rate() {
    assert_eq!(compare(&hunting_at(55.0), "lodMedium", [45, 64], activations), [10, 20]);
}

#[test]
fn hysteresis_keeps_the_faster_rate_past_its_distance() {
    assert_eq!(compare(&hunting_at(50.0), "lodHysteresis", [0, 16], activations), [20, 40]);
}
