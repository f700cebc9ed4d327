//! A player who patrols, shoots, mines, patches and dies.

use hordeflow::contract::Ticks;
use hordeflow_sim::game::{Cause, Why};
use serde_json::{Value, json};

use super::assert_near;
use crate::harness::{Siege, play};

fn ticks_of<T>(events: &[(Ticks, T)]) -> Vec<Ticks> {
    events.iter().map(|&(tick, _)| tick).collect()
}

#[test]
fn a_patrol_begins_after_the_walk_and_never_ends() {
    let player =
        json!({"at": [-9.5, 64, 0.5], "walk": [[0.5, 64, 9.5]], "patrol": [[0.5, 64, 0.5], [8.5, 64, 0.5]]});
    let mut siege = Siege::unplugged(json!({"ground": "stone", "players": [player], "ticks": 1000}));
    assert!(siege.until(|siege| siege.player(0).z > 9.4).is_some());
    for _ in 0..5 {
        assert!(siege.until(|siege| siege.player(0).x > 8.4).is_some());
        assert!(siege.until(|siege| siege.player(0).x < 0.6).is_some());
    }
}

#[test]
fn a_player_shoots_at_the_given_pace_but_not_out_of_range_or_through_glass() {
    let shots = |x: f64, fill: Value| {
        let player = json!({"at": [0.5, 64, 0.5], "shoots": {"every": 25, "damage": 1, "range": 20}});
        let zombies = json!([{"at": [x, 64, 0.5]}]);
        let mut siege = Siege::unplugged(
            json!({"ground": "stone", "fill": fill, "players": [player], "zombies": zombies}),
        );
        ticks_of(&siege.run(80).wounds(Cause::Player))
    };
    assert_eq!(shots(15.5, json!([])), [25, 50, 75]);
    assert_eq!(shots(21.5, json!([])), [0; 0]);
    assert_eq!(shots(15.5, json!([["glass", 5, 64, -2, 5, 67, 2]])), [0; 0]);
}

#[test]
fn a_player_strikes_the_legs_of_a_zombie_through_a_gap_at_the_foot_of_a_wall() {
    let player = json!({"at": [0.7, 64, 0.5], "sneaking": true, "fights": {"every": 13, "damage": 1}});
    let fill = json!([["stone", 2, 65, -2, 2, 67, 2]]);
    let zombies = json!([{"at": [3.3, 64, 0.5]}]);
    let mut siege =
        Siege::unplugged(json!({"ground": "stone", "fill": fill, "players": [player], "zombies": zombies}));
    assert!(siege.run(5).tally.hurt > 0.0);
}

#[test]
fn a_player_patches_each_hole_in_reach_after_the_given_time() {
    let siege = play(json!({
        "ground": "bedrock",
        "fill": [["bedrock", -3, 64, -3, 3, 67, 3], ["air", -2, 64, -2, 2, 66, 2], ["dirt", 3, 64, 0, 3, 65, 0]],
        "players": [{"at": [0.5, 64, 0.5], "patches": {"every": 10, "block": "obsidian"}}],
        "zombies": [{"at": [9.5, 64, 0.5], "hunting": 0}],
        "ticks": 400,
    }));
    let (broken_at, hole) = siege.changes(Why::Break)[0];
    assert_eq!(siege.changes(Why::Player)[0], (broken_at + 10, hole));
    assert_eq!(siege.block(hole), "obsidian");
    assert_eq!(siege.tally.bites, 0);
}

#[test]
fn a_player_mines_only_the_hordes_blocks_and_only_within_reach() {
    let siege = play(json!({
        "ground": "stone",
        "fill": [["bedrock", 0, 64, 0, 0, 71, 0]],
        "players": [{"at": [0.5, 72, 0.5], "mines": {"every": 5}}],
        "zombies": [{"at": [12.5, 64, 0.5], "count": 5, "spread": 2, "hunting": 0}],
        "ticks": 600,
    }));
    let placed = siege.changes(Why::Place);
    let mined = siege.changes(Why::Player);
    assert!(!mined.is_empty());
    for (tick, cell) in mined {
        assert!(placed.iter().any(|&(placed_at, other)| other == cell && placed_at + 5 <= tick));
        assert!(cell[1] >= 68, "{cell:?} is out of reach");
    }
}

#[test]
fn only_a_mortal_player_dies_and_is_then_left_alone() {
    let bites = |mortal: bool| {
        let player = json!({"at": [0.5, 64, 0.5], "mortal": mortal, "healsEvery": 0});
        let zombies = json!([{"at": [1.5, 64, 0.5], "hunting": 0}]);
        let mut siege = Siege::unplugged(json!({"ground": "stone", "players": [player], "zombies": zombies}));
        siege.run(300);
        assert_eq!(siege.game.lowest_health(0), Some(0.0));
        assert_eq!(siege.game.observation().prey.is_empty(), mortal);
        siege.tally.bites
    };
    assert_eq!([bites(true), bites(false)], [7, 15]);
}

#[test]
fn a_fall_hurts_a_player_whatever_their_armour() {
    let player = json!({"at": [0.5, 74, 0.5], "armour": "diamond"});
    let mut siege = Siege::unplugged(json!({"ground": "stone", "players": [player]}));
    assert_near(siege.run(40).game.lowest_health(0).unwrap(), 13.0, 1e-9);
}
