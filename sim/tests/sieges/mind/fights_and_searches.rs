//! A fight is heard, and a search for lost prey looks into the next room.

use hordeflow::contract::BodyId;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

/// Zombie 0 stands at `victim_x` on the line from the player to zombie 1, which looks away from both.
fn bystander(victim_x: f64, bystander_x: f64) -> Siege {
    let mut siege = Siege::new(json!({
        "ground": "bedrock",
        "config": {"groupsEnabled": false, "soundGroanRadius": 0},
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [victim_x, 64, 0.5], "look": [0.5, 65, 0.5]},
                    {"at": [bystander_x, 64, 0.5], "look": [60.5, 65, 0.5]}],
        "ticks": 100,
    }));
    siege.run(10);
    siege
}

fn comes_nearer(mut siege: Siege, damage: Option<f32>) -> bool {
    let start = siege.zombie(1).at.x;
    if let Some(damage) = damage {
        siege.game.strike_zombie(BodyId(0), 0, damage);
    }
    siege.finish().zombie(1).at.x < start - 3.0
}

#[test]
fn a_blow_or_a_kill_is_heard_as_far_as_a_footstep() {
    assert!(comes_nearer(bystander(-1.5, 22.5), Some(4.0)));
    assert!(comes_nearer(bystander(-1.5, 22.5), Some(100.0)));
    assert!(!comes_nearer(bystander(-1.5, 22.5), None));
    assert!(!comes_nearer(bystander(-1.5, 27.5), Some(4.0)));
}

#[test]
fn a_shot_is_heard_where_it_hits() {
    assert!(!comes_nearer(bystander(-14.5, 20.5), Some(4.0)));
}

/// The player runs into a house, and through an inner doorway at z = `doorway` into the far corner of a back room.
fn house(doorway: i32, count: u32) -> Value {
    let z = f64::from(doorway) + 0.5;
    json!({
        "ground": "bedrock",
        "fill": [["bedrock", -12, 64, -7, 3, 67, 7], ["air", -11, 64, -6, 2, 66, 6], ["bedrock", -4, 64, -6, -4, 66, 6],
                 ["air", -4, 64, doorway, -4, 65, doorway], ["air", 3, 64, 0, 3, 65, 0]],
        "config": {"soundEnabled": false},
        "players": [{"at": [12.5, 64, 0.5],
                     "walk": [[1.5, 64, 0.5], [0.5, 64, z], [-6.5, 64, z], [-8.5, 64, 1.0 - z]]}],
        "zombies": [{"at": [26.5, 64, 0.5], "count": count, "spread": 1, "look": [10.5, 65, 0.5]}],
        "ticks": 900,
    })
}

#[test]
fn a_search_goes_through_an_open_doorway() {
    for (doorway, count) in [(5, 1), (-6, 3), (4, 10)] {
        every_turn(house(doorway, count), |siege| assert!(siege.until_bitten().is_some()));
    }
}

#[test]
fn a_search_does_not_find_a_player_who_has_walled_the_doorway_up() {
    let mut scenario = house(5, 3);
    scenario["events"] = json!([{"tick": 130, "fill": [["oak_planks", -4, 64, 5, -4, 65, 5]]}]);
    every_turn(scenario, |siege| {
        let tally = &siege.finish().tally;
        assert_eq!((tally.bites, tally.broken), (0, 0));
    });
}
