//! A player who sprints, floats and fights back.

use hordeflow_sim::game::Cause;
use serde_json::{Value, json};

use super::assert_near;
use crate::harness::Siege;

#[test]
fn a_player_walks_4_317_blocks_a_second_and_sprints_5_612_unless_sneaking() {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "players": [{"at": [-30.5, 64, 0.5], "walk": [[39.5, 64, 0.5]], "sprinting": true}],
        "events": [
            {"tick": 41, "player": 0, "sprinting": false},
            {"tick": 81, "player": 0, "sprinting": true, "sneaking": true},
        ],
    }));
    for speed in [5.612, 4.317, 1.295] {
        let before = siege.run(20).player(0).x;
        assert_near(siege.run(20).player(0).x - before, speed, 0.001);
    }
}

#[test]
fn a_floating_player_keeps_their_head_above_water_and_another_sinks() {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "fill": [["water", -4, 58, -4, 4, 63, 4]],
        "players": [{"at": [0.5, 60, 0.5], "floating": true}, {"at": [2.5, 63, 0.5]}],
    }));
    siege.run(200);
    for _ in 0..60 {
        let feet = siege.tick().player(0).y;
        assert!((63.0..64.0).contains(&feet), "{feet}");
    }
    assert_eq!(siege.player(1).y, 58.0);
}

fn swordsman(fill: Value, zombie: [f64; 3]) -> Siege {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "fill": fill,
        "players": [{"at": [0.5, 64, 0.5], "fights": {"every": 13, "damage": 7}}],
        "zombies": [{"at": zombie}],
    }));
    siege.run(60);
    siege
}

#[test]
fn a_player_strikes_at_the_given_rate_until_the_zombie_is_dead() {
    // The wall behind the zombie keeps it in reach.
    let siege = swordsman(json!([["stone", 3, 64, -2, 3, 67, 2]]), [2.5, 64.0, 0.5]);
    let wounds = siege.wounds(Cause::Player);
    assert_eq!(wounds.iter().map(|&(tick, _)| tick).collect::<Vec<_>>(), [1, 14, 27]);
    assert_near(wounds[0].1.into(), 6.888, 1e-4);
    assert_eq!(siege.tally.deaths_by[&Cause::Player], 1);
}

#[test]
fn a_player_strikes_nothing_past_three_blocks_or_behind_glass() {
    assert_eq!(swordsman(json!([]), [3.9, 64.0, 0.5]).tally.hurt, 0.0);
    assert!(swordsman(json!([]), [3.7, 64.0, 0.5]).tally.hurt > 0.0);
    assert_eq!(swordsman(json!([["glass", 1, 64, -2, 1, 67, 2]]), [2.5, 64.0, 0.5]).tally.hurt, 0.0);
}
