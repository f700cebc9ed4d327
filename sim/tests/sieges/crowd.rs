//! How a crowd flows, and how it jostles near its prey.

use hordeflow::contract::BodyId;
use hordeflow::engine::views::Activity;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn, play};

/// Returns how far the zombies that have passed a gate three wide are from its middle line, on average.
fn width_after_a_gate(config: Value) -> f64 {
    let siege = play(json!({
        "ground": "bedrock",
        "fill": [["bedrock", -25, 64, -40, -25, 100, 40], ["air", -25, 64, -1, -25, 66, 1]],
        "config": config,
        "players": [{"at": [38.5, 64, 0.5]}],
        "zombies": [{"at": [-32.5, 64, 0.5], "count": 80, "spread": 5, "hunting": 0}],
        "ticks": 400,
    }));
    let through: Vec<f64> =
        siege.zombies().iter().filter(|pose| pose.at.x > -15.0).map(|pose| (pose.at.z - 0.5).abs()).collect();
    assert!(through.len() > 40);
    through.iter().sum::<f64>() / through.len() as f64
}

#[test]
fn a_column_widens_into_a_mass_by_the_weight_of_density() {
    let configs = [json!({"crowdFlowEnabled": false}), json!({"crowdFieldWeight": 5.0}), json!({})];
    let [column, tight, mass] = configs.map(width_after_a_gate);
    assert!(mass > 1.5 * column && mass > 1.2 * tight, "{column} {tight} {mass}");
}

#[test]
fn the_strongest_pressure_and_late_orders_push_nobody_off_a_bridge() {
    let siege = play(json!({
        "ground": "bedrock",
        "fill": [["air", -12, 53, -40, -2, 63, 40], ["bedrock", -12, 63, 0, -2, 63, 0]],
        "config": {"blockOpsEnabled": false, "crowdDensityWeight": 10.0, "crowdMomentum": 10.0},
        "orderDelay": 10,
        "players": [{"at": [2.5, 64, 0.5]}],
        "zombies": [{"at": [-27.5, 64, 0.5], "count": 150, "spread": 8, "hunting": 0}],
        "ticks": 900,
    }));
    assert!(siege.tally.arrived.len() >= 10);
    assert!(siege.zombies().iter().all(|pose| pose.at.y >= 64.0) && siege.tally.deaths == 0);
}

fn jam(config: Value) -> Value {
    json!({
        "ground": "bedrock",
        "fill": [["bedrock", -8, 64, -8, 8, 68, 8], ["air", -7, 64, -7, 7, 67, 7], ["obsidian", -8, 64, 0, -8, 65, 0]],
        "config": config,
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-20.5, 64, 0.5], "count": 200, "spread": 10, "hunting": 0}],
        "ticks": 300,
    })
}

#[test]
fn a_jam_has_under_a_fifth_of_the_overlaps_of_plain_pursuit() {
    let scenario = jam(json!({"breakMaxHardness": 50.0}));
    let pairs = |mut siege: Siege| siege.finish().game.overlapping_pairs();
    let horde = pairs(Siege::new(scenario.clone()));
    let plain = pairs(Siege::unplugged(scenario));
    assert!(5 * horde < plain, "{horde} {plain}");
}

#[test]
fn pressure_does_not_scatter_diggers() {
    let mut siege = Siege::new(jam(json!({"breakMaxHardness": 50.0, "crowdDensityWeight": 10.0})));
    let diggers =
        |siege: &Siege| (0..200).filter(|&id| siege.doing(id) == Activity::Digging).collect::<Vec<_>>();
    let first = diggers(siege.run(200));
    assert!(first.len() >= 3 && first.iter().all(|&id| siege.tick().doing(id) == Activity::Digging));
    let last = diggers(siege.finish());
    assert!(first.iter().all(|id| last.contains(id)), "{first:?} {last:?}");
}

/// Zombie 0 bites a player in a nook, which it blocks, and zombie 1 comes up behind it.
fn nook(config: Value) -> Value {
    json!({
        "ground": "bedrock",
        "fill": [["bedrock", 0, 64, -3, 3, 70, 3], ["air", 0, 64, 0, 0, 70, 0]],
        "config": config,
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-0.5, 64, 0.5], "hunting": 0}, {"at": [-8.5, 64, 0.5], "hunting": 0}],
        "ticks": 200,
    })
}

/// Deals this damage to the eight zombies around the player, and returns the first zombie that then vaults.
fn first_vault(siege: &mut Siege, damage: f32) -> Option<u32> {
    siege.run(5);
    for id in 0..8 {
        siege.game.strike_zombie(BodyId(id), 0, damage);
    }
    let vaulter = |siege: &Siege| (0..28).find(|&id| siege.doing(id) == Activity::Vaulting);
    siege.until(|siege| vaulter(siege).is_some());
    vaulter(siege)
}

#[test]
fn a_healthy_zombie_vaults_over_a_dying_one_and_lands_unhurt() {
    let ring = |config: Value| {
        json!({
            "ground": "bedrock",
            "config": config,
            "players": [{"at": [0.5, 64, 0.5]}],
            "zombies": [{"at": [0.5, 64, 0.5], "count": 8, "spread": 2, "hunting": 0},
                        {"at": [-12.5, 64, 0.5], "count": 20, "spread": 3, "hunting": 0}],
            "ticks": 300,
        })
    };
    // The bodies around can throw a single vault short.
    let mut covered = 0.0;
    every_turn(ring(json!({"leapChance": 0.0})), |siege| {
        let id = first_vault(siege, 16.0).unwrap();
        let from = siege.zombie(id).at;
        let peak = (0..18).map(|_| siege.tick().zombie(id).at.y).fold(0.0, f64::max);
        covered += siege.zombie(id).at.flat_distance(from) / 4.0;
        assert!(id >= 8 && peak > 65.95, "{peak}");
        assert_eq!(siege.finish().zombie(id).health, 20.0);
    });
    assert!((1.5..4.5).contains(&covered), "{covered}");
    for (config, damage) in [
        (json!({"leapChance": 0.0}), 10.0),
        (json!({"leapChance": 0.0, "crowdDyingHealth": 0.0}), 16.0),
        (json!({"leapEnabled": false}), 16.0),
    ] {
        assert_eq!(first_vault(&mut Siege::new(ring(config)), damage), None);
    }
}

fn shoves_the_wounded(siege: &mut Siege) -> bool {
    siege.run(5).game.strike_zombie(BodyId(0), 0, 8.0);
    siege.until(|siege| siege.doing(1) == Activity::Shoving).is_some()
}

#[test]
fn a_healthier_zombie_pushes_a_wounded_one_aside_and_bites_instead() {
    every_turn(nook(json!({"leapEnabled": false})), |siege| {
        assert!(shoves_the_wounded(siege));
        let at = siege.finish().zombie(1).at;
        assert_eq!((at.x.floor(), at.z.floor(), siege.doing(1)), (-1.0, 0.0, Activity::Biting));
    });
    let mut siege = Siege::new(nook(json!({"leapEnabled": false, "crowdJostleRange": 0.0})));
    assert!(!shoves_the_wounded(&mut siege));
}

#[test]
fn a_zombie_in_a_queue_says_how_many_are_ahead_and_which_breach_they_wait_for() {
    // A passage one block wide is plugged with obsidian at x = -5.
    let mut siege = Siege::new(json!({
        "ground": "bedrock",
        "fill": [
            ["bedrock", -30, 64, -1, 2, 66, 1], ["air", -29, 64, 0, 1, 65, 0], ["obsidian", -5, 64, 0, -5, 65, 0],
        ],
        "config": {"breakMaxHardness": 100},
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": Vec::from_iter((0..10).map(|id| json!({"at": [-7.5 - 2.0 * f64::from(id), 64, 0.5], "hunting": 0}))),
        "ticks": 400,
    }));
    let last = siege.run(400).inspect(9).unwrap();
    let queue = last.clauses.last().unwrap();
    assert_eq!(queue.key, "hordeflow.reason.breach_queue", "{}", last.reason);
    // Those who help to dig no longer queue, so the count ends at the first of them.
    let ahead: u32 = queue.arguments[0].parse().unwrap();
    assert!((4..=9).contains(&ahead) && queue.arguments[1].starts_with("-5 6"), "{}", last.reason);
}
