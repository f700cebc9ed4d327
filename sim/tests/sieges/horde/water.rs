//! Water: going round, wading, heading back, drowning and swimming.

use hordeflow::engine::views::Activity;
use hordeflow_sim::game::{Cause, Event};
use serde_json::{Value, json};

use super::{ORIGIN, corridor, edits, hunt, reaches, with};
use crate::harness::{Siege, every_turn};

/// A river across the whole land, with edits off.
fn river(depth: i32) -> Value {
    let scenario = hunt(json!([["water", -14, 64 - depth, -40, -7, 63, 40]]), ORIGIN, [-20.5, 64.0, 0.5], 1);
    with(scenario, "config/blockOpsEnabled", json!(false))
}

#[test]
fn a_ford_is_waded_and_water_two_deep_is_not_entered() {
    every_turn(river(1), reaches);
    assert_eq!(Siege::new(river(2)).run(600).tally.ticks_in_water, 0);
    assert_eq!(
        Siege::new(with(river(1), "config/waterAvoidDepth", json!(1))).run(600).tally.ticks_in_water,
        0
    );
}

#[test]
fn the_plane_skirts_water_at_its_own_level_and_walks_into_a_level_pond() {
    let wet = |from, to| {
        let scenario = hunt(json!([["water", -18, from, -6, -8, to, 6]]), ORIGIN, [-25.5, 64.0, 0.5], 1);
        Siege::new(with(scenario, "config/flowMode", json!("plane"))).run(500).tally.ticks_in_water > 20
    };
    assert_eq!([wet(64, 65), wet(61, 63)], [false, true]);
}

#[test]
fn a_zombie_whose_head_goes_under_heads_for_the_bank_and_climbs_out() {
    every_turn(with(river(4), "zombies/0/at", json!([-12.5, 60, 0.5])), |siege| {
        assert_eq!(siege.run(20).doing(0), Activity::Escaping);
        assert!(siege.run(280).zombie(0).at.x < -14.0 && siege.zombie(0).at.y == 64.0);
        assert_eq!(siege.tally.hurt, 0.0);
    });
}

#[test]
fn a_zombie_gets_round_its_prey_to_the_only_bank() {
    for [x, z] in [[0, -1], [-1, 0], [-1, -1], [-2, 0]] {
        for player in [[0.5, 62.0, 0.5], [0.31, 62.0, 0.69], [0.31, 62.0, 0.33]] {
            let lake = json!([["water", -20, 62, -20, 20, 63, 20], ["dirt", x, 62, z, x, 62, z]]);
            let hurt = Siege::new(hunt(lake, player, [1.5, 62.0, 0.5], 1)).run(600).tally.hurt;
            assert_eq!(hurt, 0.0, "with the bank at {x} {z} and the player at {player:?}");
        }
    }
}

#[test]
fn a_zombie_squeezes_past_its_prey_to_leave_a_flooded_passage() {
    let passage = json!([
        ["bedrock", -4, 61, -1, 3, 66, 1],
        ["water", -1, 62, 0, 2, 63, 0],
        ["air", -3, 63, 0, -2, 65, 0],
        ["air", -1, 64, 0, -1, 65, 0]
    ]);
    every_turn(hunt(passage, [0.5, 62.0, 0.5], [2.5, 62.0, 0.5], 1), |siege| {
        assert_eq!(siege.run(600).tally.hurt, 0.0);
        assert!(siege.tally.bites > 0);
    });
}

fn flooded() -> Value {
    corridor(3, json!([["water", -10, 64, 0, -1, 66, 0], ["bedrock", 0, 64, 0, 0, 66, 0]]))
}

#[test]
fn a_hunter_drowns_like_a_player_after_300_ticks_by_2_health_every_20() {
    let mut siege = Siege::new(flooded());
    siege.run(600);
    let hurt = |&(tick, event): &(u64, Event)| {
        matches!(event, Event::Hurt { cause: Cause::Drowning, damage: 2.0, .. }).then_some(tick)
    };
    let ticks: Vec<_> = siege.events.iter().filter_map(hurt).collect();
    assert!((320..=323).contains(&ticks[0]) && ticks[1] == ticks[0] + 20, "{ticks:?}");
    assert_eq!(siege.tally.deaths, 1);
}

#[test]
fn a_swimmer_does_not_drown_and_crosses_at_the_surface() {
    assert_eq!(Siege::new(with(flooded(), "config/cannotSwim", json!(false))).run(600).tally.hurt, 0.0);
    every_turn(with(river(6), "config/cannotSwim", json!(false)), |siege| {
        assert!(
            siege
                .until(|siege| siege.zombie(0).at.y < 61.5 || siege.tally.bites > 0)
                .is_some_and(|tick| tick < 400)
        );
        assert!(siege.tally.bites > 0 && edits(siege) == (0, 0));
    });
}

#[test]
fn a_swimmer_dives_under_a_wall_and_swims_faster_when_told_to() {
    let sump = json!([["water", -3, 60, 0, 3, 63, 0], ["bedrock", 0, 62, 0, 0, 66, 0]]);
    let time = |speed| {
        let mut siege = Siege::new(with(
            corridor(3, sump.clone()),
            "config",
            json!({"cannotSwim": false, "waterSwimSpeed": speed}),
        ));
        siege.until_bitten().unwrap()
    };
    assert!(time(0.12) < time(0.06));
}

#[test]
fn swimming_comes_back_as_soon_as_the_option_is_turned_off() {
    let mut siege =
        Siege::new(with(river(4), "events", json!([{"tick": 300, "config": {"cannotSwim": false}}])));
    assert_eq!(siege.run(299).tally.ticks_in_water, 0);
    assert!(siege.run(40).tally.ticks_in_water > 0);
    reaches(&mut siege);
}
