//! Climbing and descending by the local rules, which plane mode uses.

use hordeflow::engine::views::Activity;
use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use super::{ORIGIN, corridor, edits, hunt, reaches, with};
use crate::harness::{Siege, every_turn};

fn on_plane(scenario: Value) -> Value {
    with(scenario, "config/flowMode", json!("plane"))
}

/// A bedrock plateau that begins `back` blocks before its player.
fn plateau(height: i32, back: i32) -> Value {
    let fill =
        json!([["bedrock", -40, 63, -40, 40, 63, 40], ["bedrock", -back, 64, -40, 20, 63 + height, 40]]);
    on_plane(hunt(fill, [0.5, f64::from(64 + height), 0.5], [-12.5, 64.0, 0.5], 1))
}

fn placed(scenario: Value) -> u32 {
    Siege::new(scenario).run(900).tally.placed
}

#[test]
fn a_stuck_zombie_pillars_to_a_target_2_or_more_up_and_5_or_fewer_across() {
    every_turn(plateau(6, 3), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (0, 5));
    });
    assert_eq!(placed(plateau(2, 3)), 1);
    assert_eq!(placed(with(plateau(2, 3), "config/climbThreshold", json!(2.5))), 0);
    assert_eq!(placed(plateau(6, 5)), 0);
}

#[test]
fn a_zombie_pillars_only_when_it_is_stuck_and_thinks_at_the_full_rate() {
    assert_eq!(
        placed(with(plateau(6, 3), "config", json!({"flowMode": "plane", "lodHigh": 0, "lodHysteresis": 0}))),
        0
    );
    let waited = |activations| {
        let mut siege = Siege::new(with(plateau(6, 3), "config/stuckActivations", json!(activations)));
        siege.until(|siege| siege.doing(0) == Activity::Pillaring).unwrap()
    };
    assert_eq!(waited(6) - waited(2), 4 * 5);
}

#[test]
fn a_pillar_is_capped_at_24_blocks() {
    assert_eq!(placed(plateau(25, 0)), 24);
    assert_eq!(placed(plateau(26, 0)), 0);
}

#[test]
fn a_pillar_is_a_real_jump_of_0_42_with_a_block_at_each_landing() {
    let mut siege = Siege::new(plateau(6, 3));
    siege.until(|siege| siege.zombie(0).at.y > 64.0);
    assert!((siege.zombie(0).at.y - 64.42).abs() < 1e-6);
    reaches(&mut siege);
    assert!(siege.changes(Why::Place).iter().map(|(_, [_, y, _])| *y).eq(64..69));
}

/// A zombie on a block of ground 8 high, and a player at `x` below.
fn from_above(block: &str, more: &[Value], x: f64) -> Value {
    let mut fill =
        vec![json!(["bedrock", -40, 63, -40, 40, 63, 40]), json!([block, -20, 64, -20, -4, 71, 20])];
    fill.extend_from_slice(more);
    on_plane(hunt(fill.into(), [x, 64.0, 0.5], [-7.5, 72.0, 0.5], 1))
}

#[test]
fn drops_of_up_to_3_blocks_are_preferred_to_digging_down() {
    let terraces = [json!(["dirt", -3, 64, -20, -2, 68, 20]), json!(["dirt", -1, 64, -20, 0, 65, 20])];
    every_turn(from_above("dirt", &terraces, 5.5), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (0, 0));
    });
}

#[test]
fn an_existing_staircase_is_preferred_to_digging_a_shaft() {
    let stairs: Vec<_> =
        (0..8).map(|step| json!(["air", -4, 71 - step, 3 + step, -4, 71, 3 + step])).collect();
    every_turn(from_above("dirt", &stairs, 3.5), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (0, 0));
    });
}

#[test]
fn a_shaft_is_preferred_to_building_stairs_over_the_void() {
    every_turn(from_above("dirt", &[], 3.5), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (5, 0));
    });
}

#[test]
fn where_nothing_can_be_dug_a_zombie_builds_stairs_over_the_void() {
    every_turn(from_above("bedrock", &[], 6.5), |siege| {
        reaches(siege);
        assert!(siege.tally.placed >= 4);
    });
}

#[test]
fn the_last_block_over_a_void_is_dug_only_for_a_target_within_1_5_blocks() {
    let dug = |x: f64| {
        let cave = json!([
            ["bedrock", -5, 64, 0, 10, 66, 0],
            ["dirt", -6, 63, 0, -6, 63, 0],
            ["air", -10, 56, 0, 10, 62, 0]
        ]);
        Siege::new(on_plane(with(corridor(3, cave), "players/0/at", json!([x, 56, 0.5]))))
            .run(300)
            .tally
            .broken
    };
    assert_eq!([dug(-4.3), dug(-3.5)], [1, 0]);
}

#[test]
fn with_no_field_a_zombie_walks_straight_at_its_prey() {
    let villager =
        with(on_plane(hunt(json!([]), ORIGIN, [-20.5, 64.0, 9.5], 1)), "players/0/mode", json!("villager"));
    every_turn(villager, |siege| {
        reaches(siege);
        assert!(siege.now() < 260 && siege.game.engine().fields().is_empty());
    });
}
