//! Options for zombies that can swim.

use serde_json::{Value, json};

use super::{compare, ticks_until};
use crate::horde::with;

/// A swimmer on the bed of a lake 8 deep, whose surface is just below y = 64.
fn lake() -> Value {
    json!({
        "ground": "bedrock",
        "fill": [["water", -10, 56, -10, 10, 63, 10]],
        "config": {"cannotSwim": false},
        "zombies": [{"at": [-8.5, 56, 0.5]}],
    })
}

fn lake_with_prey_at(at: [f64; 3]) -> Value {
    with(with(lake(), "players", json!([{"at": at}])), "zombies/0/hunting", json!(0))
}

#[test]
fn an_idle_swimmer_rises_only_if_it_floats() {
    let [sunk, afloat] =
        compare(&lake(), "floatInWater", [false, true], |siege| siege.run(200).zombie(0).at.y);
    assert!(sunk == 56.0 && afloat > 62.0);
}

#[test]
fn a_swimmer_that_floats_crosses_a_lake_at_the_surface_even_to_prey_on_the_bed() {
    // Surfacing has its own cost, so it pays only over a long distance. The walls keep the zombie off the banks.
    let mut scenario = lake_with_prey_at([38.5, 56.0, 0.5]);
    scenario["fill"] = json!([
        ["bedrock", -11, 64, -11, 40, 67, 11],
        ["air", -10, 64, -10, 39, 66, 10],
        ["water", -10, 56, -10, 39, 63, 10]
    ]);
    scenario["config"]["blockOpsEnabled"] = json!(false);
    let [sunk, afloat] = compare(&scenario, "floatInWater", [false, true], |siege| {
        ticks_until(siege, |siege| siege.zombie(0).at.x > 15.0);
        siege.zombie(0).at.y
    });
    assert!(sunk < 58.0 && afloat > 62.0);
}

#[test]
fn a_higher_rise_speed_reaches_the_surface_sooner() {
    // In a shaft the zombie must swim straight up. On a slanting path the game's own jump would lift it.
    let mut shaft = lake_with_prey_at([-14.5, 64.0, 0.5]);
    shaft["fill"] = json!([["water", -9, 56, 0, -9, 63, 0]]);
    let [slow, fast] = compare(&shaft, "waterRiseSpeed", [0.02, 0.2], |siege| {
        ticks_until(siege, |siege| siege.zombie(0).at.y > 62.0)
    });
    assert!(2 * slow > 3 * fast);
}
