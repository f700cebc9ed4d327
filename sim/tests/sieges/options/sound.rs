//! Options that decide which noises a zombie hears, and how near to them it goes.

use serde_json::{Value, json};

use super::{compare, ticks_until};
use crate::harness::Siege;
use crate::mind::{meadow, state};

/// A noise at the origin that carries 32 blocks in clear weather, and a zombie 16 blocks from it. The zombie
/// has a roof, because in a thunderstorm it would otherwise look for one and ignore the noise.
fn noise(weather: &str) -> Value {
    meadow(json!({
        "weather": weather,
        "fill": [["bedrock", -20, 67, -3, -10, 67, 3]],
        "zombies": [{"at": [-15.5, 64, 0.5]}],
        "events": [{"tick": 30, "noise": {"at": [0.5, 64, 0.5], "radius": 32}}],
        "ticks": 300,
    }))
}

fn investigates(siege: &mut Siege) -> bool {
    siege.until(|siege| state(siege, 0).starts_with("investigate")).is_some()
}

#[test]
fn with_sound_off_a_noise_draws_nobody() {
    assert_eq!(compare(&noise("clear"), "soundEnabled", [false, true], investigates), [false, true]);
}

#[test]
fn a_larger_base_radius_carries_footsteps_farther() {
    let steps_behind_a_wall = meadow(json!({
        "fill": [["bedrock", -5, 64, -30, -5, 70, 30]],
        "players": [{"at": [0.5, 64, 0.5], "walk": [[0.5, 64, 8.5]]}],
        "zombies": [{"at": [-14.5, 64, 0.5]}],
        "ticks": 100,
    }));
    assert_eq!(compare(&steps_behind_a_wall, "soundBaseRadius", [12, 20], investigates), [false, true]);
}

#[test]
fn the_rain_factor_damps_noise_in_rain_and_not_in_a_thunderstorm() {
    assert_eq!(compare(&noise("rain"), "soundRainFactor", [0.4, 0.6], investigates), [false, true]);
    let mut storm = noise("thunder");
    storm["config"]["soundThunderFactor"] = json!(1);
    assert_eq!(compare(&storm, "soundRainFactor", [0.4, 0.6], investigates), [true, true]);
}

#[test]
fn the_thunder_factor_damps_noise_in_a_thunderstorm_and_not_in_rain() {
    assert_eq!(compare(&noise("thunder"), "soundThunderFactor", [0.4, 0.6], investigates), [false, true]);
    assert_eq!(compare(&noise("rain"), "soundThunderFactor", [0.4, 0.6], investigates), [true, true]);
}

#[test]
fn a_zombie_begins_its_search_at_the_arrive_distance() {
    let [near, far] = compare(&noise("clear"), "soundArriveDistance", [2, 10], |siege| {
        ticks_until(siege, |siege| state(siege, 0) == "investigate.search");
        siege.zombie(0).at.flat_distance(siege.point([0.5, 64.0, 0.5]))
    });
    assert!(near < 4.0 && (7.0..12.0).contains(&far));
}
