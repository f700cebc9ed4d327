//! Zombies that hunt different players meet where there is no room to go round each other.

use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

/// Two yards with a player at the far end of each are joined by `passage`, which spans x = -8 to 8 and ends at
/// `east_y`. The zombies of each yard hunt the player in the other.
fn two_yards(passage: &[Value], east_y: i32, [west, east]: [u32; 2]) -> Value {
    let mut fill = vec![
        json!(["bedrock", -24, 30, -8, 24, 30, 8]),
        json!(["bedrock", -24, 63, -5, -9, 63, 5]),
        json!(["bedrock", 9, east_y - 1, -5, 24, east_y - 1, 5]),
    ];
    fill.extend_from_slice(passage);
    json!({
        "fill": fill,
        "config": {"blockOpsEnabled": false, "leapEnabled": false},
        "players": [{"at": [21.5, east_y, 0.5]}, {"at": [-20.5, 64, 0.5]}],
        "zombies": [{"at": [-11.5, 64, 0.5], "count": west, "spread": 1, "hunting": 0},
                    {"at": [12.5, east_y, 0.5], "count": east, "spread": 1, "hunting": 1}],
        "ticks": 1500,
    })
}

fn bridge() -> Vec<Value> {
    vec![json!(["bedrock", -8, 63, 0, 8, 63, 0])]
}

fn tunnel() -> Vec<Value> {
    vec![json!(["bedrock", -8, 63, -5, 8, 68, 5]), json!(["air", -8, 64, 0, 8, 65, 0])]
}

/// Asserts that the first `west` zombies all get to the eastern yard unhurt, and the others to the western one.
fn assert_all_cross(siege: &mut Siege, west: u32) {
    let count = siege.zombies().len();
    let have_crossed = |siege: &Siege| {
        siege.zombies().iter().all(|pose| if pose.id.0 < west { pose.at.x > 9.0 } else { pose.at.x < -8.0 })
    };
    assert!(siege.until(have_crossed).is_some());
    assert_eq!(siege.zombies().iter().filter(|pose| pose.health == 20.0).count(), count);
}

#[test]
fn groups_of_any_size_pass_each_other_on_a_bridge_and_in_a_tunnel() {
    for passage in [bridge(), tunnel()] {
        for counts in [[1, 1], [1, 6], [8, 8]] {
            every_turn(two_yards(&passage, 64, counts), |siege| assert_all_cross(siege, counts[0]));
        }
    }
}

#[test]
fn late_orders_push_nobody_off_the_bridge() {
    let mut scenario = two_yards(&bridge(), 64, [4, 4]);
    scenario["orderDelay"] = json!(10);
    scenario["ticks"] = json!(3000);
    every_turn(scenario, |siege| assert_all_cross(siege, 4));
}

#[test]
fn babies_and_adults_pass_each_other() {
    for passage in [bridge(), tunnel()] {
        let mut scenario = two_yards(&passage, 64, [3, 3]);
        scenario["zombies"][0]["scale"] = json!(0.5);
        every_turn(scenario, |siege| assert_all_cross(siege, 3));
    }
}

#[test]
fn groups_pass_each_other_on_a_staircase_in_a_tunnel() {
    let mut passage = vec![json!(["bedrock", -8, 62, -5, 8, 78, 5])];
    for x in -8..=8 {
        let y = 64 + i32::clamp(x + 4, 0, 8);
        passage.push(json!(["air", x, y, 0, x, y + 2, 0]));
    }
    every_turn(two_yards(&passage, 72, [4, 4]), |siege| assert_all_cross(siege, 4));
}

#[test]
fn groups_pass_each_other_in_a_flooded_tunnel() {
    let passage = [
        json!(["bedrock", -8, 62, -5, 8, 68, 5]),
        json!(["air", -8, 64, 0, 8, 66, 0]),
        json!(["water", -3, 63, 0, 3, 63, 0]),
    ];
    every_turn(two_yards(&passage, 64, [2, 2]), |siege| assert_all_cross(siege, 2));
}

#[test]
fn groups_pass_each_other_on_a_ladder() {
    let passage = [
        json!(["bedrock", -8, 63, 0, 0, 63, 0]),
        json!(["bedrock", 1, 63, 0, 8, 69, 0]),
        json!(["ladder[facing=west]", 0, 64, 0, 0, 69, 0]),
    ];
    every_turn(two_yards(&passage, 70, [3, 3]), |siege| assert_all_cross(siege, 3));
}
