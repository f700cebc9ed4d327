//! Options for going up and down.

use serde_json::{Value, json};

use super::{compare, height_of_first_jump, is_bitten};
use crate::harness::Siege;
use crate::horde::{corridor, with};

/// In plane mode, prey on a bedrock plateau 6 high, 5 blocks from its edge.
fn prey_on_a_plateau() -> Value {
    json!({
        "ground": "bedrock",
        "fill": [["bedrock", -5, 64, -40, 20, 69, 40]],
        "config": {"flowMode": "plane"},
        "players": [{"at": [0.5, 70, 0.5]}],
        "zombies": [{"at": [-9.5, 64, 0.5], "hunting": 0}],
        "ticks": 500,
    })
}

/// A zombie on a cliff 5 high, and its prey on the ground below.
fn zombie_on_a_cliff(block: &str) -> Value {
    json!({
        "ground": "bedrock",
        "fill": [[block, -20, 64, -20, -4, 68, 20]],
        "players": [{"at": [3.5, 64, 0.5]}],
        "zombies": [{"at": [-6.5, 69, 0.5], "hunting": 0}],
        "ticks": 500,
    })
}

#[test]
fn a_stuck_zombie_pillars_only_to_prey_within_the_climb_radius() {
    assert_eq!(compare(&prey_on_a_plateau(), "climbHorizRadius", [3, 8], is_bitten), [false, true]);
}

#[test]
fn more_jump_power_makes_a_higher_pillar_jump() {
    let scenario = with(prey_on_a_plateau(), "config/climbHorizRadius", json!(8));
    let [low, high] = compare(&scenario, "pillarJumpPower", [0.42, 0.6], height_of_first_jump);
    assert!(high > low + 0.5);
}

#[test]
fn a_zombie_takes_a_drop_up_to_the_safe_drop_even_if_it_hurts() {
    let scenario = with(zombie_on_a_cliff("bedrock"), "config/blockOpsEnabled", json!(false));
    let bites_and_is_hurt = |siege: &mut Siege| (is_bitten(siege), siege.tally.hurt > 0.0);
    assert_eq!(
        compare(&scenario, "safeDropBlocks", [4, 5], bites_and_is_hurt),
        [(false, false), (true, true)]
    );
}

#[test]
fn a_zombie_digs_down_only_to_prey_that_is_lower_than_the_descend_threshold() {
    let scenario = with(zombie_on_a_cliff("dirt"), "config/flowMode", json!("plane"));
    let digs = |siege: &mut Siege| siege.until(|siege| siege.tally.broken > 0).is_some();
    assert_eq!(compare(&scenario, "descendThreshold", [2, 8], digs), [true, false]);
}

#[test]
fn the_last_block_over_a_void_is_dug_for_prey_within_the_directly_below_radius() {
    let cave = json!([
        ["bedrock", -5, 64, 0, 10, 66, 0],
        ["dirt", -6, 63, 0, -6, 63, 0],
        ["air", -10, 56, 0, 10, 62, 0]
    ]);
    let mut scenario = corridor(3, cave);
    scenario["players"][0]["at"] = json!([-2.5, 56, 0.5]);
    scenario["config"]["flowMode"] = json!("plane");
    let broken =
        compare(&scenario, "descendDirectlyBelowRadius", [1.5, 4.0], |siege| siege.run(300).tally.broken);
    assert_eq!(broken, [0, 1]);
}
