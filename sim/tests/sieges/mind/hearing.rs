//! Which noises zombies hear, and what they do about them.

use hordeflow::contract::{Noise, NoiseKind};

use super::*;
use crate::harness::every_turn;

/// A zombie this far west of the origin, facing away, and a noise there that lasts one tick.
fn bang(far: f64, radius: f64, weather: &str, tick: u32) -> Value {
    meadow(json!({
        "weather": weather, "fill": [["bedrock", -40, 67, -3, -5, 67, 3]],
        "zombies": [{"at": [0.5 - far, 64, 0.5], "look": [-50, 64, 0.5]}],
        "events": [{"tick": tick, "noise": {"at": [0.5, 64, 0.5], "radius": radius}}], "ticks": 500}))
}

fn is_heard(scenario: Value) -> bool {
    Siege::new(scenario).until(|siege| state(siege, 0).starts_with("investigate")).is_some()
}

#[test]
fn the_shortest_noise_in_range_is_always_followed_and_one_out_of_range_never() {
    for tick in 30..55 {
        assert!(
            is_heard(bang(30.0, 64.0, "clear", tick)) && !is_heard(bang(30.0, 8.0, "clear", tick)),
            "{tick}"
        );
    }
    every_turn(bang(30.0, 64.0, "clear", 30), |siege| {
        assert!(siege.until(|siege| distance(siege, 0, ORIGIN) < 1.5).is_some());
    });
}

#[test]
fn weather_damps_a_noise_exactly_once() {
    for (weather, reach) in [("clear", 36.0), ("rain", 25.2), ("thunder", 18.0)] {
        let heard = [reach - 0.2, reach + 0.2].map(|far| is_heard(bang(far, 36.0, weather, 30)));
        assert_eq!(heard, [true, false], "{weather}");
    }
}

#[test]
fn footsteps_are_heard_unless_the_player_sneaks() {
    let heard = [false, true].map(|sneaking| {
        is_heard(meadow(json!({
            "fill": [["bedrock", -5, 64, -30, -5, 70, 30]],
            "players": [{"at": [0.5, 64, 0.5], "walk": [[0.5, 64, 8.5]], "sneaking": sneaking}],
            "zombies": [{"at": [-14.5, 64, 0.5]}], "ticks": 200})))
    });
    assert_eq!(heard, [true, false]);
}

#[test]
fn a_landing_and_a_splash_are_heard_unless_the_player_sneaks() {
    for block in ["air", "water"] {
        let heard = [false, true].map(|sneaking| {
            is_heard(meadow(json!({
                "fill": [["bedrock", -5, 64, -30, -5, 75, 30], ["bedrock", -1, 64, -1, 1, 65, 1], [block, 0, 64, 0, 0, 65, 0]],
                "players": [{"at": [0.5, 68, 0.5], "sneaking": sneaking}],
                "zombies": [{"at": [-14.5, 64, 0.5]}], "ticks": 100})))
        });
        assert_eq!(heard, [true, false], "{block}");
    }
}

#[test]
fn a_player_who_has_just_joined_makes_no_noise_and_is_chased_by_the_games_own_goals() {
    let mut siege = Siege::new(meadow(json!({
        "players": [{"at": [0.5, 64, 0.5], "walk": [[0.5, 64, 4.5]]}],
        "zombies": [{"at": [-8.5, 64, 0.5], "look": [-50, 64, 0.5]}], "ticks": 190})));
    siege.game.respawn_player(0);
    assert!(siege.until_bitten().is_some());
    assert_eq!((state(&siege, 0).as_str(), siege.game.engine().sense_counts().noises), ("idle", 0));
}

#[test]
fn a_decoy_holds_zombies_for_its_lifetime_and_justifies_no_edit() {
    let mut siege = Siege::new(meadow(json!({
        "fill": [["dirt", -10, 64, -8, -10, 66, 8]], "zombies": [{"at": [-19.5, 64, 0.5], "count": 6, "spread": 2}],
        "events": [{"tick": 10, "noise": {"at": [0.5, 64, 0.5], "radius": 32, "ticks": 1200}}]})));
    siege.run(1150);
    assert!((0..6).all(|id| distance(&siege, id, ORIGIN) < 10.0 && state(&siege, id) != "dormant"));
    assert!((0..6).any(|id| state(&siege, id).starts_with("investigate")));
    siege.run(600);
    assert!((0..6).all(|id| state(&siege, id) == "idle"));
    assert_eq!(
        (siege.tally.broken, siege.tally.placed, siege.game.engine().sense_counts().noises),
        (0, 0, 0)
    );
}

#[test]
fn a_thousand_noises_a_second_take_fixed_memory_and_do_not_crowd_out_a_player() {
    let mut siege = Siege::new(meadow(json!({"zombies": [{"at": [-19.5, 64, 0.5]}]})));
    let noise = |x, z, radius, kind| Noise { at: Vec3::new(x, 64.0, z), radius, ticks: 40, kind };
    let mut random = fastrand::Rng::with_seed(1);
    for tick in 0..400 {
        if tick == 100 {
            siege.game.make_noise(noise(0.5, 0.5, 24.0, NoiseKind::Player));
        }
        for n in 0..48 {
            let piston = f64::from((tick * 48 + n) % 200);
            let (x, z) = (piston % 10.0 * -4.0, (piston / 10.0).floor() * 4.0 - 40.0);
            siege.game.make_noise(noise(x, z, if tick < 160 { 48.0 } else { 1.0 }, NoiseKind::World));
        }
        // Ten players run about out of earshot.
        for player in [tick % 5, tick % 5 + 5] {
            let (x, z) = (100.0 + f64::from(player) * 30.0, f64::from(tick) * 0.28 + random.f64());
            siege.game.make_noise(noise(x, z, 24.0, NoiseKind::Player));
        }
        assert!(siege.tick().game.engine().sense_counts().noises <= 96);
        if distance(&siege, 0, ORIGIN) < 3.0 {
            return;
        }
    }
    panic!("it never came to the player's noise");
}

#[test]
fn noises_close_together_share_one_field_and_a_search_takes_none() {
    let zombies: Vec<_> = (0..12).map(|n| json!({"at": [-29.5, 64, f64::from(n) * 2.0 - 11.5]})).collect();
    let events: Vec<_> = (0..12)
        .map(
            |n| json!({"tick": 10 + 3 * n, "noise": {"at": [0.5, 64, f64::from(n) * 0.2], "radius": 40 + n}}),
        )
        .collect();
    let mut siege = Siege::new(meadow(json!({"zombies": zombies, "events": events})));
    siege.until(|siege| {
        assert!(siege.game.engine().fields().len() <= 1);
        (0..12).all(|id| state(siege, id) == "investigate.search")
    });
    assert!(!siege.game.is_over());
    assert_eq!(siege.run(45).game.engine().fields(), []);
}

#[test]
fn a_walker_says_whether_it_is_after_a_place_or_its_prey() {
    let says = |scenario, words| {
        Siege::new(scenario).until(|siege| siege.inspect(0).is_some_and(|why| why.reason.ends_with(words)))
    };
    assert!(says(bang(30.0, 64.0, "clear", 30), "to something that has caught its attention").is_some());
    let hunt = meadow(json!({
        "fill": [["bedrock", -5, 64, -4, -5, 70, 4]], "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-19.5, 64, 0.5], "hunting": 0}], "ticks": 200}));
    assert!(says(hunt, "the quickest path to its target").is_some());
}
