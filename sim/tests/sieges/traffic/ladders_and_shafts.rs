//! Ways up and down that a player would use, for zombies that may not dig or that have little to dig.

use serde_json::{Value, json};

use super::assert_unhurt_biters;
use crate::harness::{Siege, every_turn};

fn hunt_without_edits(fill: Value, player: [f64; 3], zombies: [f64; 3], count: u32) -> Value {
    json!({
        "ground": "bedrock",
        "fill": fill,
        "config": {"blockOpsEnabled": false},
        "players": [{"at": player}],
        "zombies": [{"at": zombies, "count": count, "spread": 1, "hunting": 0}],
        "ticks": 1200,
    })
}

const BELOW: [f64; 3] = [-6.5, 64.0, 0.5];
const ON_TOWER: [f64; 3] = [4.5, 72.0, 0.5];

/// A tower has a ladder or a vine whose lowest block is at this height.
fn tower(block: &str, lowest: i32) -> Value {
    json!([["bedrock", 0, 64, -3, 7, 71, 3], [block, -1, lowest, 0, -1, 71, 0]])
}

#[test]
fn a_ladder_that_begins_one_block_up_is_jumped_to() {
    for (count, scale) in [(1, 1.0), (1, 0.5), (5, 1.0)] {
        let mut scenario = hunt_without_edits(tower("ladder[facing=west]", 65), ON_TOWER, BELOW, count);
        scenario["zombies"][0]["scale"] = json!(scale);
        every_turn(scenario, |siege| assert_unhurt_biters(siege, count as usize));
    }
}

#[test]
fn a_ladder_that_begins_two_blocks_up_leads_down_but_not_up() {
    let fill = tower("ladder[facing=west]", 66);
    every_turn(hunt_without_edits(fill.clone(), BELOW, ON_TOWER, 3), |siege| assert_unhurt_biters(siege, 3));

    let mut siege = Siege::new(hunt_without_edits(fill, ON_TOWER, BELOW, 1));
    let reason = siege.run(150).inspect(0).unwrap().reason;
    assert!(reason.starts_with("there is no path"), "{reason}");
}

/// A sign holds `depth` blocks of water in a shaft, in the ceiling of a room of this height. Returns the blocks, and a
/// position in the room.
fn water_shaft(depth: i32, room_height: i32) -> (Value, [f64; 3]) {
    let sign = 63 - depth;
    let floor = sign + 1 - room_height;
    let fill = json!([
        ["air", 0, floor, 0, 8, sign, 1],
        ["water", 0, sign + 1, 0, 0, 63, 0],
        ["oak_wall_sign[facing=south]", 0, sign, 0, 0, sign, 0]
    ]);
    (fill, [6.5, floor.into(), 0.5])
}

#[test]
fn a_group_sinks_through_a_water_shaft() {
    for (depth, room_height) in [(2, 2), (3, 3), (4, 4)] {
        let (fill, room) = water_shaft(depth, room_height);
        every_turn(hunt_without_edits(fill, room, BELOW, 3), |siege| assert_unhurt_biters(siege, 3));
    }
}

#[test]
fn a_zombie_climbs_out_through_a_water_shaft() {
    let (fill, room) = water_shaft(3, 2);
    let mut scenario = hunt_without_edits(fill, BELOW, room, 1);
    scenario["zombies"][0]["spread"] = json!(0);
    every_turn(scenario, |siege| assert_unhurt_biters(siege, 1));
}

#[test]
fn a_patch_of_dirt_in_a_roof_of_bedrock_lets_zombies_down_unhurt() {
    for (floor, count) in [(61, 1), (60, 1), (57, 4)] {
        let fill = json!([["air", -3, floor, -3, 3, 62, 3], ["dirt", 0, 63, 0, 0, 63, 0]]);
        let mut scenario = hunt_without_edits(fill, [2.5, floor.into(), 2.5], BELOW, count);
        scenario["config"] = json!({});
        every_turn(scenario, |siege| assert_unhurt_biters(siege, 1));
    }
}

#[test]
fn an_anvil_under_a_low_ceiling_is_crossed_from_either_side() {
    for anvil in ["anvil[facing=north]", "anvil[facing=east]"] {
        let fill = json!([
            ["bedrock", -10, 64, -1, 10, 67, 1],
            ["air", -9, 64, 0, 9, 66, 0],
            [anvil, 0, 64, 0, 0, 64, 0]
        ]);
        let mut scenario = hunt_without_edits(fill, [3.5, 64.0, 0.5], [-3.5, 64.0, 0.5], 1);
        scenario["zombies"][0]["spread"] = json!(0);
        scenario["ticks"] = json!(170);
        every_turn(scenario, |siege| assert_unhurt_biters(siege, 1));
    }
}
