//! How many rays and scans the senses need.

use hordeflow::engine::views::Counts;

use super::*;

/// Counts the work of the senses in 100 ticks, once the terrain has arrived.
fn work(scenario: Value) -> Counts {
    let mut siege = Siege::new(meadow(scenario));
    let before = siege.run(50).game.engine().sense_counts();
    let after = siege.run(100).game.engine().sense_counts();
    Counts {
        thoughts: after.thoughts - before.thoughts,
        scanned: after.scanned - before.scanned,
        behind: after.behind - before.behind,
        rays: after.rays - before.rays,
        threats: after.threats - before.threats,
        ..after
    }
}

fn watchers(count: u32, look_x: f64, config: Value) -> Value {
    json!({"config": config, "mind": only(json!({})), "players": [{"at": [0.5, 64, 0.5]}],
           "zombies": [{"at": [-29.5, 64, 0.5], "count": count, "spread": 3, "look": [look_x, 64, 0.5]}]})
}

#[test]
fn prey_outside_the_field_of_view_costs_no_ray() {
    let counts = work(watchers(20, -90.0, json!({})));
    assert_eq!(counts.rays, 0);
    assert!(counts.behind >= 380, "{counts:?}");
}

#[test]
fn sight_and_threat_keep_their_own_pace_however_often_a_zombie_thinks() {
    let counts = work(watchers(1, 0.5, json!({"tickBuckets": 1})));
    assert_eq!((counts.thoughts, counts.rays), (100, 20));
    assert!((17..20).contains(&counts.threats), "{counts:?}");
    assert_eq!(work(watchers(1, 0.5, json!({"tickBuckets": 20}))).rays, 5);
}

#[test]
fn one_ray_serves_a_whole_group() {
    let rays = [false, true].map(|groups| work(watchers(20, 0.5, json!({"groupsEnabled": groups}))).rays);
    assert_eq!(rays, [400, 20]);
}

#[test]
fn a_new_target_is_looked_for_at_once() {
    let mut siege = Siege::new(meadow(json!({
        "config": {"targetDetectRadius": 0}, "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [-19.5, 64, 0.5], "look": [-60, 64, 0.5]}]})));
    siege.run(10).game.strike_zombie(hordeflow::contract::BodyId(0), 0, 1.0);
    assert_eq!(siege.tick().inspect(0).map(|inspection| inspection.threat), Some(1.0));

    // The first zombie sees the player and tells the second, which casts its own ray although the news is fresh.
    let mut siege = Siege::new(meadow(json!({
        "players": [{"at": [0.5, 64, 0.5], "mode": "creative"}],
        "zombies": [{"at": [-9.5, 64, 0.5], "look": [0.5, 64, 0.5]}, {"at": [-11.5, 64, 0.5], "look": [-60, 64, 0.5]}],
        "events": [{"tick": 20, "player": 0, "mode": "survival"}]})));
    siege.until(|siege| prey_of(siege, 0).is_some()).expect("the first sees the player");
    let before = siege.game.engine().sense_counts().rays;
    assert_eq!(prey_of(siege.run(4), 1), Some(0));
    assert_eq!(siege.game.engine().sense_counts().rays, before + 1);
}

#[test]
fn a_hidden_village_costs_one_ray_an_activation_and_hides_no_player() {
    let mut players = vec![json!({"at": [-29.5, 64, 20.5], "mode": "creative"})];
    players.extend(
        (0..100).map(
            |n| json!({"at": [f64::from(n % 10) + 0.5, 64, f64::from(n / 10) + 0.5], "mode": "villager"}),
        ),
    );
    let scenario = json!({
        "fill": [["bedrock", -3, 64, -30, -3, 70, 30]], "players": players,
        "zombies": [{"at": [-14.5, 64, 0.5], "look": [-10, 64, 30]}],
        "events": [{"tick": 200, "player": 0, "mode": "survival"}]});
    let counts = work(scenario.clone());
    assert_eq!((counts.thoughts, counts.rays), (20, 20));
    assert_eq!(prey_of(Siege::new(meadow(scenario)).run(215), 0), Some(0));
}

#[test]
fn with_no_player_near_an_idle_zombie_thinks_at_a_fifth_of_the_rate() {
    let thoughts = [0.5, 20.5].map(|x| {
        let zombie = json!({"at": [-29.5, 64, 0.5], "look": [-60, 64, 0.5]});
        work(json!({"players": [{"at": [x, 64, 0.5]}], "zombies": [zombie]})).thoughts
    });
    assert_eq!(thoughts, [20, 4]);
}
