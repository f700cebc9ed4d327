//! The leap and the cling.

use hordeflow::contract::Act;
use hordeflow_sim::game::Event;
use serde_json::{Value, json};

use super::{ORIGIN, hunt, with};
use crate::harness::{Siege, every_turn};

/// One zombie that leaps whenever it may.
fn eager(fill: Value, x: f64) -> Value {
    with(
        hunt(fill, ORIGIN, [x, 64.0, 0.5], 1),
        "config",
        json!({"leapChance": 1, "leapCooldownActivations": 1}),
    )
}

/// Returns the tick of each leap, and the distance to the prey at that tick.
fn leaps(scenario: Value, ticks: u64) -> Vec<(u64, f64)> {
    let mut siege = Siege::new(scenario);
    let mut leaps = Vec::new();
    for _ in 0..ticks {
        if siege.tick().game.orders().acts.iter().any(|(_, act)| matches!(act, Act::Leap(_))) {
            leaps.push((siege.now(), siege.zombie(0).at.flat_distance(siege.player(0))));
        }
    }
    leaps
}

#[test]
fn leaps_are_made_from_2_5_to_8_blocks_away_and_not_when_switched_off() {
    let all = leaps(eager(json!([]), -15.5), 200);
    assert!(all[0].1 > 7.3 && all.iter().all(|(_, far)| (2.5..=8.0).contains(far)), "{all:?}");
    for (option, value) in [("config/leapEnabled", json!(false)), ("config/leapChance", json!(0))] {
        assert!(leaps(with(eager(json!([]), -15.5), option, value), 200).is_empty());
    }
}

/// Returns the leaps of a slow approach from 31 blocks, all of which is within leaping range.
fn long_run(config: Value) -> Vec<(u64, f64)> {
    let config = with(with(config, "leapMaxRange", json!(32)), "leapHorizontalSpeed", json!(0));
    leaps(with(eager(json!([]), -31.0), "config", with(config, "navSpeed", json!(0.3))), 2400)
}

#[test]
fn an_attempt_comes_round_every_12_activations_and_4_in_10_go_ahead() {
    let sure = long_run(json!({"leapChance": 1}));
    assert!(sure.len() >= 39 && sure.windows(2).all(|pair| pair[1].0 - pair[0].0 == 60), "{sure:?}");
    assert!((9..=23).contains(&long_run(json!({})).len()));
}

#[test]
fn prey_more_than_3_blocks_up_is_not_leapt_at() {
    let leaps_at = |y: i32| {
        let scenario = eager(json!([["bedrock", 0, 64, 0, 0, y - 1, 0]]), -12.5);
        !leaps(
            with(
                with(scenario, "players/0/at", json!([0.5, y, 0.5])),
                "config/blockOpsEnabled",
                json!(false),
            ),
            120,
        )
        .is_empty()
    };
    assert_eq!([leaps_at(67), leaps_at(68)], [true, false]);
}

#[test]
fn a_zombie_hops_a_trench_one_wide_and_does_not_leap_into_a_ravine() {
    let gap = |from| {
        with(
            eager(json!([["air", from, 54, -40, -5, 63, 40]]), -14.5),
            "config/blockOpsEnabled",
            json!(false),
        )
    };
    every_turn(gap(-5), |siege| assert!(siege.run(300).tally.bites > 0 && siege.tally.hurt == 0.0));
    assert!(leaps(with(gap(-7), "players/0/at", json!([-2.5, 64, 0.5])), 300).is_empty());
}

fn latched(scenario: Value) -> Siege {
    let mut siege = Siege::new(scenario);
    assert!(siege.until(|siege| siege.zombie(0).clinging).is_some_and(|tick| tick < 40));
    siege
}

#[test]
fn a_cling_lasts_2_to_5_seconds_and_takes_1_health_a_second() {
    let lengths: Vec<u32> = (0..12)
        .map(|seed| {
            let scenario = with(eager(json!([]), -2.8), "seed", json!(seed));
            let mut siege = latched(scenario);
            let bites = siege.tally.bites;
            siege.until(|siege| !siege.zombie(0).clinging);
            assert!(siege.tally.bites <= bites + 1);
            let ticks = siege.tally.longest_cling;
            let damage = siege.run(15).tally.gnaw_damage;
            assert!((damage - ticks as f32 / 20.0).abs() <= 0.55, "{damage} in {ticks}");
            ticks
        })
        .collect();
    assert!(lengths.iter().all(|ticks| (40..=100).contains(ticks)), "{lengths:?}");
    assert!(
        lengths.iter().any(|&ticks| ticks < 60) && lengths.iter().any(|&ticks| ticks > 80),
        "{lengths:?}"
    );
}

#[test]
fn damage_is_banked_and_paid_whole_when_the_hurt_window_reopens() {
    let mut siege = latched(with(eager(json!([]), -2.8), "config/leapClingMinSeconds", json!(5)));
    siege.run(95);
    let paid = |&(tick, event): &(u64, Event)| {
        if let Event::Gnaw { damage, .. } = event { Some((tick, damage)) } else { None }
    };
    let payments: Vec<_> = siege.events.iter().filter_map(paid).collect();
    assert!(payments.len() >= 7, "{payments:?}");
    for pair in payments.windows(2) {
        let gap = pair[1].0 - pair[0].0;
        assert!(gap >= 10 && (pair[1].1 - gap as f32 / 20.0).abs() < 1e-3, "{payments:?}");
    }
}

#[test]
fn a_clinger_sits_on_the_head_slips_to_the_feet_under_a_low_ceiling_and_lets_go_with_no_room() {
    let mut siege = latched(with(eager(json!([]), -2.8), "config/leapClingMinSeconds", json!(5)));
    let lift = |siege: &mut Siege| siege.run(3).zombie(0).at.y - siege.player(0).y;
    assert!((lift(&mut siege) - 1.1).abs() < 1e-3);
    siege.set_block([0, 66, 0], "stone");
    assert!(lift(&mut siege).abs() < 1e-3 && siege.zombie(0).clinging);
    siege.set_block([0, 65, 0], "oak_trapdoor[half=top]");
    assert!(!siege.run(3).zombie(0).clinging);
}

#[test]
fn a_clinger_lets_go_where_it_is_when_its_prey_teleports_or_vanishes() {
    for event in [json!({"at": [30.5, 64, 0.5]}), json!({"mode": "spectator"})] {
        let event = with(with(event, "tick", json!(40)), "player", json!(0));
        let mut siege = latched(with(eager(json!([]), -2.8), "events", json!([event])));
        siege.until(|siege| siege.now() == 42);
        assert!(
            !siege.zombie(0).clinging
                && siege.zombie(0).at.x < 1.0
                && siege.game.engine().clings().is_empty()
        );
    }
}

#[test]
fn a_landing_beside_the_prey_or_more_than_a_block_below_it_does_not_latch() {
    assert_eq!(Siege::new(eager(json!([]), -4.0)).run(60).tally.clings, 0);
    let high =
        with(eager(json!([["bedrock", 0, 66, 0, 0, 66, 0]]), -2.8), "players/0/at", json!([0.5, 67, 0.5]));
    assert_eq!(Siege::new(with(high, "config/blockOpsEnabled", json!(false))).run(60).tally.clings, 0);
}

#[test]
fn the_same_zombie_cannot_cling_again_for_6_seconds() {
    let mut siege = latched(eager(json!([]), -2.8));
    let ended = siege.until(|siege| !siege.zombie(0).clinging).unwrap();
    // Again and again the prey steps a leap's length away.
    while !siege.zombie(0).clinging {
        let at = siege.zombie(0).at;
        if at.y == 64.0 && at.flat_distance(siege.player(0)) < 2.5 {
            siege.move_player(0, [at.x + if at.x > 0.0 { -3.2 } else { 3.2 }, 64.0, at.z]);
        }
        assert!(siege.tick().now() < ended + 400);
    }
    assert!(siege.now() >= ended + 115);
}

#[test]
fn switching_clings_off_does_not_cut_one_short() {
    let scenario = with(eager(json!([]), -2.8), "config/leapClingMinSeconds", json!(5));
    let mut siege =
        latched(with(scenario, "events", json!([{"tick": 40, "config": {"leapClingEnabled": false}}])));
    assert_eq!(siege.run(120).tally.longest_cling, 100);
    assert_eq!(
        Siege::new(with(eager(json!([]), -2.8), "config/leapClingEnabled", json!(false)))
            .run(100)
            .tally
            .clings,
        0
    );
}
