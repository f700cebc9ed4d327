//! Zombies that only wait rest while the server's ticks are long.

use std::collections::BTreeSet;

use hordeflow::contract::{BodyId, Ticks};
use hordeflow_sim::game::Event;
use hordeflow_sim::scenario::Settings;
use serde_json::{Value, json};

use crate::harness::Siege;
use crate::horde_night::open_ground;

/// Returns a siege that has settled: 200 zombies queue for a hole in a wall, which the player's cell lies behind.
fn jam(mode: &str) -> Siege {
    let mut siege = Siege::new(json!({
        "ground": "stone",
        "fill": [["bedrock", 0, 64, -40, 4, 70, 40], ["air", 0, 64, 0, 3, 65, 0]],
        "config": {"restMode": mode, "blockOpsEnabled": false},
        "players": [{"at": [3.5, 64, 0.5]}, {"at": [30.5, 64, 0.5], "mode": "creative"}],
        "zombies": [{"at": [-14.5, 64, 0.5], "count": 200, "spread": 8, "hunting": 0}],
        "ticks": 5000,
    }));
    siege.run(400);
    siege
}

fn resting(siege: &Siege) -> usize {
    siege.game.engine().status().resting
}

fn is_skipped(siege: &Siege, id: BodyId) -> bool {
    siege.game.skipped().any(|skipped| skipped == id)
}

/// Returns how many of the next ticks the game skips for a zombie.
fn skips(siege: &mut Siege, id: BodyId, ticks: Ticks) -> usize {
    (0..ticks).filter(|_| is_skipped(siege.tick(), id)).count()
}

/// Returns a zombie that the game has just skipped nine ticks in ten for.
fn sleeper(siege: &mut Siege) -> BodyId {
    let id = siege.game.skipped().next().expect("a zombie rests");
    assert_eq!(skips(siege, id, 20), 18);
    id
}

#[test]
fn only_those_that_wait_far_from_every_player_rest() {
    let mut siege = jam("always");
    let mut rested = BTreeSet::new();
    for _ in 0..20 {
        rested.extend(siege.tick().game.skipped());
    }
    let distance = |id: &BodyId| (siege.zombie(id.0).at - siege.player(0)).length();
    assert!(rested.iter().all(|id| distance(id) > 7.0));
    let far = siege.zombies().iter().filter(|pose| distance(&pose.id) > 9.0).count();
    assert!(far > 50 && rested.len() >= far * 9 / 10, "{} of {far}", rested.len());
}

#[test]
fn nobody_rests_on_a_healthy_server_or_if_the_option_forbids_it() {
    for (mode, tick_millis) in [("auto", 39.0), ("never", 200.0)] {
        let mut siege = jam(mode);
        siege.game.level_mut().tick_millis = tick_millis;
        assert!((0..200).all(|_| resting(siege.tick()) == 0));
    }
}

#[test]
fn a_blow_fire_a_block_change_a_player_or_an_order_wakes_a_zombie_at_once() {
    type Disturbance = fn(&mut Siege, BodyId, [i32; 3]);
    let disturbances: [Disturbance; 5] = [
        |siege, id, _| siege.game.strike_zombie(id, 0, 1.0),
        |siege, _, feet| siege.set_block(feet, "fire"),
        |siege, _, [x, y, z]| siege.set_block([x + 1, y + 2, z], "stone"),
        |siege, _, [x, y, z]| siege.move_player(1, [x, y + 4, z].map(f64::from)),
        |siege, _, _| siege.game.configure(&Settings(vec![("restMode".into(), "never".into())])).unwrap(),
    ];
    for (index, disturb) in disturbances.into_iter().enumerate() {
        let mut siege = jam("always");
        let id = sleeper(&mut siege);
        let feet = siege.zombie(id.0).at.cell();
        disturb(&mut siege, id, [feet.x, feet.y, feet.z]);
        // The engine's orders take a tick.
        assert_eq!(skips(siege.tick(), id, 10), 0, "disturbance {index}");
    }
}

#[test]
fn a_push_moves_a_resting_zombie_at_once() {
    let mut siege = jam("always");
    let id = sleeper(&mut siege);
    let before = siege.zombie(id.0).at;
    let pusher =
        json!({"zombies": [{"at": [before.x - 0.2, before.y, before.z]}], "players": [], "ticks": 1});
    let pusher = hordeflow_sim::scenario::Scenario::from_json(&pusher).unwrap();
    siege.game.spawn(&pusher.zombies[0]).unwrap();
    assert_eq!(skips(siege.tick(), id, 3), 0);
    assert!(siege.zombie(id.0).at.x > before.x + 0.05);
}

/// Plays a server on which each zombie's tick takes 0.25 ms. As the game does, it reports the mean of 100 ticks.
/// Returns that mean and the number of resting zombies, for each tick.
fn play_with_costs(siege: &mut Siege, other_millis: f32, ticks: Ticks) -> Vec<(f32, usize)> {
    let mut latest = [siege.game.level_mut().tick_millis; 100];
    let mut history = Vec::new();
    for tick in 0..ticks as usize {
        let ticked = siege.tick().game.frame().zombies.len() - siege.game.skipped().count();
        latest[tick % latest.len()] = other_millis + 0.25 * ticked as f32;
        let mean = latest.iter().sum::<f32>() / latest.len() as f32;
        siege.game.level_mut().tick_millis = mean;
        history.push((mean, resting(siege)));
    }
    history
}

#[test]
fn resting_settles_although_it_shortens_the_tick_and_ends_when_the_server_can_do_without() {
    let mut siege = jam("auto");
    let history = play_with_costs(&mut siege, 2.0, 2000);
    let settled = &history[400..];
    assert!(settled.iter().all(|&(millis, resting)| millis < 42.0 && resting > 40), "{settled:?}");

    for pose in siege.zombies().iter().step_by(2) {
        siege.game.kill_zombie(pose.id);
    }
    let history = play_with_costs(&mut siege, 2.0, 1400);
    assert_eq!(history.last().map(|&(_, resting)| resting), Some(0));
}

fn under(mode: &str, mut scenario: Value) -> Siege {
    scenario["config"] = json!({"restMode": mode});
    Siege::new(scenario)
}

#[test]
fn a_resting_horde_gets_through_a_wall_as_soon_and_with_no_more_damage() {
    let scenario = json!({
        "ground": "stone",
        "fill": [["spruce_planks", -12, 64, -40, -12, 72, 40]],
        "players": [{"at": [8.5, 64, 0.5]}],
        "zombies": [{"at": [-24.5, 64, 0.5], "count": 120, "spread": 7, "hunting": 0}],
        "ticks": 3000,
    });
    let [awake, rested] = ["never", "always"].map(|mode| {
        let mut siege = under(mode, scenario.clone());
        let mut skipped = 0;
        let crossed = siege.until(|siege| {
            skipped += siege.game.skipped().count();
            siege.zombies().iter().filter(|pose| pose.at.x > -10.0).count() >= 96
        });
        (crossed.expect("they get across"), siege.tally.broken, skipped)
    });
    assert!(awake.2 == 0 && rested.2 > 1000, "{awake:?} {rested:?}");
    assert!(rested.0 <= awake.0 * 115 / 100 && rested.1 <= awake.1 + 2, "{awake:?} {rested:?}");
}

#[test]
fn a_resting_horde_still_kills_a_swordsman_on_a_tower() {
    let scenario = json!({
        "ground": "dirt",
        "fill": [["bricks", -1, 64, -1, 1, 68, 1]],
        "players": [{"at": [0.5, 69, 0.5], "fights": {"every": 13, "damage": 6}, "armour": "iron", "mortal": true}],
        "zombies": [{"at": [20.5, 64, 3.5], "count": 150, "spread": 7, "hunting": 0}],
        "ticks": 3600,
    });
    let mut siege = under("always", scenario);
    let mut skipped = 0;
    let died_at = siege.until(|siege| {
        skipped += siege.game.skipped().count();
        siege.game.lowest_health(0) == Some(0.0)
    });
    assert!(died_at.is_some() && skipped > 0, "{died_at:?} {skipped}");
}

#[test]
fn a_horde_night_holds_all_but_three_back_until_the_server_recovers() {
    let spawned =
        |siege: &Siege| siege.events.iter().filter(|(_, event)| matches!(event, Event::Spawn { .. })).count();
    let mut siege = Siege::new(open_ground(json!({"hordeNightSize": 20})));
    for (tick_millis, ticks, expected) in [(60.0, 1300, 3), (48.0, 200, 3), (44.0, 300, 20)] {
        siege.game.level_mut().tick_millis = tick_millis;
        assert_eq!(spawned(siege.run(ticks)), expected);
        assert_eq!(siege.game.engine().status().reserve_is_held, expected < 20);
    }
}

#[test]
fn an_engine_is_quiet_only_while_it_has_nothing_to_do() {
    let mut siege = Siege::new(open_ground(json!({"hordeNightEvery": 0})));
    assert!(siege.run(120).game.orders().quiet);
    siege.game.configure(&Settings(vec![("hordeNightEvery".into(), "1".into())])).unwrap();
    assert!((0..1200).all(|_| !siege.tick().game.orders().quiet));
}
