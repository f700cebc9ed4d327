//! Zombies lean away from fire. That must not keep them from jumping or building, and a crowd must not undo it.

use serde_json::json;

use super::assert_unhurt_biters;
use crate::harness::every_turn;

#[test]
fn a_crowd_rounds_the_corners_of_a_fire_unhurt() {
    for (count, seed) in [(10, 5), (16, 20), (30, 40)] {
        let scenario = json!({
            "ground": "bedrock",
            "fill": [["bedrock", -20, 64, -9, 16, 67, 9], ["air", -19, 64, -8, 15, 66, 8],
                     ["netherrack", -3, 63, -6, 5, 63, 8], ["fire", -3, 64, -6, 5, 64, 8]],
            "config": {"blockOpsEnabled": false},
            "players": [{"at": [12.5, 64, 5.5]}],
            "zombies": [{"at": [-13.5, 64, 2.5], "count": count, "spread": 4, "hunting": 0}],
            "ticks": 900,
            "seed": seed,
        });
        every_turn(scenario, |siege| {
            assert!(siege.finish().tally.arrived.len() >= 8);
            assert_eq!(siege.tally.hurt, 0.0);
        });
    }
}

#[test]
fn a_group_climbs_a_step_that_has_fire_behind_its_shoulder() {
    let scenario = json!({
        "ground": "bedrock",
        "fill": [["bedrock", -12, 64, -2, 10, 69, 1], ["air", -11, 64, 0, -1, 68, 0], ["air", 0, 65, 0, 9, 68, 0],
                 ["netherrack", -1, 65, -1, -1, 65, -1], ["fire", -1, 66, -1, -1, 66, -1]],
        "config": {"blockOpsEnabled": false},
        "players": [{"at": [8.5, 65, 0.5]}],
        "zombies": [{"at": [-8.5, 64, 0.5], "count": 4, "hunting": 0}],
        "ticks": 400,
    });
    every_turn(scenario, |siege| {
        assert!(siege.until(|siege| siege.zombies().iter().all(|pose| pose.at.x > 1.0)).is_some());
    });
}

#[test]
fn a_stair_is_built_from_a_ledge_between_a_fire_and_a_pit() {
    let scenario = json!({
        "ground": "bedrock",
        "fill": [["bedrock", -1, 64, -9, 1, 75, 4], ["air", 0, 64, -8, 0, 75, 3], ["air", 0, 61, -4, 0, 63, -4],
                 ["netherrack", -1, 63, -6, -1, 63, -6], ["fire", -1, 64, -6, -1, 64, -6],
                 ["bedrock", 0, 64, -3, 0, 65, 3]],
        "players": [{"at": [0.5, 66, 2.5]}],
        "zombies": [{"at": [0.5, 64, -7.5], "count": 2, "hunting": 0}],
        "ticks": 300,
    });
    every_turn(scenario, |siege| assert_unhurt_biters(siege, 1));
}
