//! A scenario's players, zombies and events take effect as they are written.

use hordeflow::contract::PreyKind;
use hordeflow::space::Vec3;
use hordeflow_sim::game::Why;
use serde_json::json;

use super::assert_near;
use crate::harness::{Siege, play};

#[test]
fn a_group_starts_within_its_spread_clear_of_blocks_at_its_scale() {
    let siege = Siege::unplugged(json!({
        "ground": "stone",
        "fill": [["stone", 0, 64, -9, 9, 64, 9]],
        "zombies": [{"at": [0.5, 64, 0.5], "count": 50, "spread": 3, "scale": 1.4, "look": [-999, 64, 0.5]}],
    }));
    assert_eq!(siege.zombies().len(), 50);
    for pose in siege.zombies() {
        assert!((-2.5..=-0.42).contains(&pose.at.x) && (pose.at.z - 0.5).abs() <= 3.0 && pose.at.y == 64.0);
        assert_near(pose.height, 2.73, 1e-6);
        assert_near(f64::from(pose.yaw).rem_euclid(360.0), 90.0, 0.5);
    }
}

#[test]
fn a_zombie_that_starts_in_a_low_block_stands_on_it() {
    let scenario = json!({"fill": [["stone_slab", 0, 64, 0, 0, 64, 0]], "zombies": [{"at": [0.5, 64, 0.5]}]});
    assert_eq!(Siege::unplugged(scenario).zombie(0).at.y, 64.5);
}

#[test]
fn events_happen_at_the_start_of_their_tick_in_whatever_order_they_are_listed() {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "players": [{"at": [0.5, 64, 0.5]}],
        "events": [
            {"tick": 3, "noise": {"at": [1, 2, 3], "radius": 16, "ticks": 40}},
            {"tick": 1, "player": 0, "at": [5.5, 64, 0.5], "mode": "creative"},
            {"tick": 2, "config": {"leapChance": 0.9}, "fill": [["glass", 200, 64, 0, 201, 64, 0]]},
        ],
    }));
    assert_eq!(siege.tick().game.observation().prey[0].kind, PreyKind::CreativePlayer);
    assert_eq!((siege.player(0).x, siege.block([202, 64, 0])), (5.5, "unknown"));
    assert_eq!(siege.tick().changes(Why::Script), [(2, [200, 64, 0]), (2, [201, 64, 0])]);
    assert_eq!((siege.game.options().leap_chance, siege.block([202, 64, 0])), (0.9, "air"));
    assert_eq!(siege.game.engine().sense_counts().noises, 0);
    assert_eq!(siege.tick().game.engine().sense_counts().noises, 1);
}

#[test]
fn the_games_own_pursuit_spares_creative_players_and_spectators_are_not_reported() {
    for (mode, kind, bitten) in [
        ("survival", Some(PreyKind::Player), true),
        ("villager", Some(PreyKind::Creature), true),
        ("creative", Some(PreyKind::CreativePlayer), false),
        ("spectator", None, false),
    ] {
        let mut siege = Siege::unplugged(json!({
            "ground": "stone",
            "players": [{"at": [5.5, 64, 0.5], "mode": mode}],
            "zombies": [{"at": [0.5, 64, 0.5], "hunting": 0}],
        }));
        assert_eq!(siege.game.observation().prey.first().map(|prey| prey.kind), kind);
        assert_eq!(siege.until_bitten().is_some(), bitten, "{mode}");
    }
}

#[test]
fn a_player_falls_when_the_floor_is_removed() {
    let scenario = json!({"ground": "stone", "fill": [["dirt", 0, 90, 0, 0, 90, 0]], "players": [{"at": [0.5, 91, 0.5]}]});
    let mut siege = Siege::unplugged(scenario);
    siege.set_block([0, 90, 0], "air");
    assert_eq!(siege.run(40).player(0), Vec3::new(0.5, 64.0, 0.5));
}

#[test]
fn a_run_repeats_exactly_for_its_seed() {
    let end = |seed| {
        let siege = play(json!({
            "ground": "stone",
            "fill": [["dirt", -2, 64, -2, 2, 66, 2], ["air", -1, 64, -1, 1, 65, 1]],
            "players": [{"at": [0.5, 64, 0.5]}],
            "zombies": [{"at": [-9.5, 64, 0.5], "count": 30, "spread": 4, "hunting": 0}],
            "ticks": 200,
            "seed": seed,
        }));
        (siege.zombies(), siege.events.clone())
    };
    assert_eq!(end(1), end(1));
    assert_ne!(end(1), end(2));
}
