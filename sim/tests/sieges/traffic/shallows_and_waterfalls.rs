//! Water that covers only some heads, or only for a step.

use serde_json::{Value, json};

use super::assert_unhurt_biters;
use crate::harness::every_turn;

/// A player stands in a pond that is one block deep. Babies come first, and adults behind them.
fn pond(radius: i32, babies: u32, adults: u32) -> Value {
    let bank = f64::from(-radius);
    let mut zombies = vec![json!({"at": [bank - 2.5, 64, 0.5], "count": babies, "scale": 0.5, "hunting": 0})];
    zombies.extend((0..adults).map(|id| json!({"at": [bank - 8.5 - f64::from(id), 64, 0.5], "hunting": 0})));
    json!({
        "ground": "bedrock",
        "fill": [["water", -radius, 63, -radius, radius, 63, radius]],
        "players": [{"at": [0.5, 63, 0.5]}],
        "zombies": zombies,
        "ticks": 1200,
    })
}

#[test]
fn babies_bridge_to_a_player_in_a_shallow_pond() {
    for (radius, babies) in [(4, 1), (8, 3)] {
        every_turn(pond(radius, babies, 0), |siege| assert_unhurt_biters(siege, 1));
    }
}

#[test]
fn a_baby_that_cannot_cross_a_pond_lets_the_adults_by() {
    let mut scenario = pond(6, 1, 2);
    let tunnel = [json!(["bedrock", -20, 64, -1, -7, 66, 1]), json!(["air", -19, 64, 0, -7, 65, 0])];
    scenario["fill"].as_array_mut().unwrap().extend(tunnel);
    scenario["config"] = json!({"blockOpsEnabled": false});
    every_turn(scenario, |siege| assert_unhurt_biters(siege, 2));
}

/// Water runs off all sides of the roof of a hut.
fn wet_hut(wall: &str, radius: i32, count: u32) -> Value {
    let inner = radius - 1;
    let rim = radius + 1;
    json!({
        "ground": "dirt",
        "fill": [[wall, -radius, 63, -radius, radius, 68, radius], ["air", -inner, 64, -inner, inner, 67, inner],
                 ["stone", -rim, 69, -rim, rim, 69, rim], ["water", -radius, 69, -radius, radius, 69, radius]],
        "events": [{"tick": 1, "fill": [["air", -rim, 69, -rim, rim, 69, -rim], ["air", -rim, 69, rim, rim, 69, rim],
                                        ["air", -rim, 69, -rim, -rim, 69, rim], ["air", rim, 69, -rim, rim, 69, rim]]}],
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-24.5, 64, 6.5], "count": count, "spread": 3, "hunting": 0}],
        "ticks": 2000,
    })
}

#[test]
fn a_hut_behind_a_waterfall_is_breached_and_not_buried() {
    for (wall, radius, count) in [("oak_planks", 3, 1), ("cobblestone", 4, 8), ("deepslate_bricks", 3, 20)] {
        every_turn(wet_hut(wall, radius, count), |siege| {
            let tally = &siege.finish().tally;
            assert!(tally.bites > 0 && tally.deaths == 0 && tally.placed <= 30 && tally.broken <= 20);
        });
    }
}

#[test]
fn a_swimmer_that_floats_stays_down_to_bite_a_player_on_the_bed() {
    let scenario = json!({
        "ground": "bedrock",
        "fill": [["water", -6, 58, -6, 6, 63, 6]],
        "config": {"cannotSwim": false, "floatInWater": true},
        "players": [{"at": [0.5, 58, 0.5]}],
        "zombies": [{"at": [-10.5, 64, 0.5], "hunting": 0}],
        "ticks": 500,
    });
    every_turn(scenario, |siege| assert!(siege.finish().tally.bites >= 15));
}
