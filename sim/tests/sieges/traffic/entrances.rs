//! A zombie that bites from the only entrance moves on, so that those behind it get in.

use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

/// A room of bedrock spans x = 0 to 6, and has one doorway at x = -1.
fn room(player: [f64; 3], more: &[Value]) -> Value {
    let mut fill = vec![
        json!(["bedrock", -1, 64, -4, 7, 69, 4]),
        json!(["air", 0, 64, -3, 6, 68, 3]),
        json!(["air", -1, 64, 0, -1, 65, 0]),
    ];
    fill.extend_from_slice(more);
    json!({
        "ground": "bedrock",
        "fill": fill,
        "players": [{"at": player}],
        "zombies": [{"at": [-12.5, 64, 0.5], "count": 10, "spread": 2, "hunting": 0}],
        "ticks": 900,
    })
}

fn assert_some_get_in(siege: &mut Siege, count: usize) {
    let inside = |siege: &Siege| siege.zombies().iter().filter(|pose| pose.at.x > 0.0).count();
    assert!(siege.until(|siege| inside(siege) >= count).is_some(), "only {} got in", inside(siege));
}

#[test]
fn zombies_get_into_a_room_whose_doorway_the_player_stands_in_or_behind() {
    for x in [-0.5, 0.1, 0.5, 0.9] {
        every_turn(room([x, 64.0, 0.5], &[]), |siege| assert_some_get_in(siege, 5));
    }
}

#[test]
fn zombies_get_past_a_player_in_a_corridor() {
    let corridor = [json!(["bedrock", -6, 64, -1, -1, 66, 1]), json!(["air", -6, 64, 0, -1, 65, 0])];
    every_turn(room([-1.5, 64.0, 0.5], &corridor), |siege| assert_some_get_in(siege, 2));
}

#[test]
fn zombies_climb_past_a_player_who_stands_in_a_hole_in_the_floor() {
    let raised_floor = [json!(["bedrock", 0, 64, -3, 6, 64, 3]), json!(["air", 0, 64, 0, 0, 64, 0])];
    every_turn(room([0.5, 64.0, 0.5], &raised_floor), |siege| assert_some_get_in(siege, 5));
}

#[test]
fn nobody_squeezes_past_a_player_on_a_bridge() {
    let scenario = json!({
        "ground": "bedrock",
        "fill": [["air", -6, 54, -40, 6, 63, 40], ["bedrock", -6, 63, 0, 6, 63, 0]],
        "config": {"blockOpsEnabled": false, "leapEnabled": false},
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-12.5, 64, 0.5], "count": 6, "spread": 2, "hunting": 0}],
        "ticks": 500,
    });
    every_turn(scenario, |siege| {
        assert!(siege.finish().tally.bites > 0);
        assert!(siege.zombies().iter().all(|pose| pose.at.y >= 64.0 && pose.at.x < 0.5));
    });
}
