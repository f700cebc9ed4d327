//! When fields are solved, how far they reach, and what they say.

use hordeflow::engine::views::{Activity, Reading};
use hordeflow_sim::game::Event;
use serde_json::{Value, json};

use super::{ORIGIN, edits, hunt, hut, reaches, with};
use crate::harness::{Siege, play};

fn solves(siege: &Siege) -> u64 {
    siege.game.engine().status().solves
}

#[test]
fn a_field_is_solved_every_10_ticks_while_its_world_changes_and_not_at_all_while_it_does_not() {
    let mut siege = Siege::new(hunt(json!([]), ORIGIN, [-3.5, 64.0, 0.5], 3));
    let rested = solves(siege.run(60));
    assert_eq!(solves(siege.run(300)), rested);
    for tick in 0..200 {
        siege.tick().set_block([9, 64, 9], ["dirt", "air"][tick % 2]);
    }
    assert_eq!(solves(&siege), rested + 20);
}

#[test]
fn a_field_covers_192_blocks_and_a_margin_of_24() {
    let guided = |x: f64| {
        let scenario = json!({"fill": [["stone", -140, 63, -8, 8, 63, 8]], "players": [{"at": ORIGIN}],
                              "zombies": [{"at": [x, 64, 0.5], "hunting": 0}],
                              "config": {"navSpeed": 0.1, "routeNodesPerTick": 0, "offscreenEnabled": false}});
        Siege::new(scenario).run(60).inspect(0).unwrap().cost.is_some()
    };
    assert_eq!([guided(-119.5), guided(-123.5)], [true, false]);
}

#[test]
fn a_search_that_meets_the_edge_of_its_box_is_widened() {
    let wall = json!([["bedrock", -20, 63, -70, 20, 63, 70], ["bedrock", -4, 40, -60, -4, 140, 60]]);
    let scenario = with(hunt(wall, ORIGIN, [-8.5, 64.0, 0.5], 1), "config/blockOpsEnabled", json!(false));
    reaches(&mut Siege::new(scenario));
}

#[test]
fn sealed_prey_costs_500_zombies_no_edit_and_no_further_solve() {
    let mut siege = Siege::new(hunt(hut("bedrock", 4), ORIGIN, [-20.5, 64.0, 0.5], 500));
    let rested = solves(siege.run(100));
    assert_eq!((solves(siege.run(500)), edits(&siege), siege.tally.hurt), (rested, (0, 0), 0.0));
    siege.set_block([-4, 64, 0], "air");
    siege.set_block([-4, 65, 0], "air");
    assert!(siege.run(200).tally.bites > 0);
}

#[test]
fn a_sealed_in_hunter_is_left_out_until_it_is_freed() {
    let cell = json!([["bedrock", -21, 63, -1, -19, 66, 1], ["air", -20, 64, 0, -20, 65, 0]]);
    let mut siege = Siege::new(hunt(cell, ORIGIN, [-19.5, 64.0, 0.5], 1));
    assert_eq!((solves(siege.run(600)), siege.doing(0)), (1, Activity::Waiting));
    siege.set_block([-21, 64, 0], "air");
    siege.set_block([-21, 65, 0], "air");
    assert!(siege.run(350).tally.bites > 0);
}

#[test]
fn the_plane_lies_at_the_average_height_of_the_targetable_players() {
    let closed = |second: Value| {
        let basin = json!([["water", -8, 68, -40, -7, 69, 40], ["stone", 20, 71, 0, 20, 71, 0]]);
        let scenario =
            with(hunt(basin, ORIGIN, [-20.5, 64.0, 0.5], 1), "players", json!([{"at": ORIGIN}, second]));
        let mut siege = Siege::new(with(scenario, "config/flowMode", json!("plane")));
        let engine = siege.run(30).game.engine();
        !matches!(
            engine.read_field(engine.fields()[0].id, hordeflow::space::Cell::new(-8, 0, 0)),
            Some(Reading::Way { .. })
        )
    };
    assert!(closed(json!({"at": [20.5, 72, 0.5]})));
    assert!(!closed(json!({"at": [20.5, 72, 0.5], "mode": "creative"})));
}

#[test]
fn a_field_that_was_asked_for_can_be_read_until_it_ends() {
    let mut siege = Siege::new(json!({"ground": "stone", "players": [{"at": ORIGIN}]}));
    let goal = siege.point(ORIGIN);
    let at = siege.cell([5, 64, 2]);
    let field = siege.tick().game.engine_mut().submit_field(goal, 16, 100).unwrap();
    assert_eq!(siege.game.engine().read_field(field, at), Some(Reading::Pending));
    let reading = siege.run(30).game.engine().read_field(field, at);
    assert!(matches!(reading, Some(Reading::Way { cost: 58, next }) if next.x == 4), "{reading:?}");
    assert_eq!(siege.run(80).game.engine().read_field(field, at), None);
}

#[test]
fn a_run_repeats_exactly_on_any_number_of_threads() {
    let run = |threads| {
        let scenario = with(hunt(hut("stone", 4), ORIGIN, [-14.5, 64.0, 3.5], 30), "ticks", json!(400));
        play(with(scenario, "config/flowCpuThreads", json!(threads))).zombies()
    };
    assert_eq!(run(1), run(3));
}

#[test]
fn a_throttled_engine_still_digs_at_the_same_pace() {
    let first_bite = |every| {
        let mut siege = Siege::new(hunt(hut("stone", 3), ORIGIN, [-6.5, 64.0, 0.5], 1));
        siege.game.step_every(every);
        siege.until_bitten().unwrap()
    };
    assert!(first_bite(3) < first_bite(1) + 40);
}

/// Each player has their own island and hunter. The players for whom `pillars` holds stand higher than the horde
/// builds.
fn islands(players: usize, pillars: impl Fn(usize) -> bool) -> Value {
    let mut fill = Vec::new();
    let mut prey = Vec::new();
    let mut zombies = Vec::new();
    for player in 0..players {
        let (x, z) = (player as i32 % 10 * 400, player as i32 / 10 * 400);
        let (top, half) = if pillars(player) { (99, 130) } else { (63, 40) };
        fill.extend([
            json!(["stone", x - half, 63, z - half, x + half, 63, z + half]),
            json!(["obsidian", x, 63, z, x, top, z]),
        ]);
        if player % 4 == 3 {
            fill.extend([
                json!(["oak_planks", x - 2, 64, z - 2, x + 2, 67, z + 2]),
                json!(["air", x - 1, 64, z - 1, x + 1, 66, z + 1]),
            ]);
        }
        let [x, z] = [x, z].map(|at| f64::from(at) + 0.5);
        prey.push(json!({"at": [x, top + 1, z]}));
        zombies.push(json!({"at": [x + 15.0, 64, z], "hunting": player}));
    }
    json!({"fill": fill, "players": prey, "zombies": zombies, "ticks": 2400, "config": {"leapEnabled": false}})
}

fn first_bite_on(siege: &Siege, player: usize) -> Option<u64> {
    let bites = |event: &Event| matches!(event, Event::Bite { player: bitten, .. } if *bitten == player);
    siege.events.iter().find(|(_, event)| bites(event)).map(|&(tick, _)| tick)
}

#[test]
fn of_100_players_the_50_in_reach_are_bitten_within_1_5_times_their_time_alone() {
    let alone = |player: usize| {
        let mut scenario = islands(player + 1, |_| false);
        scenario["zombies"] = json!([scenario["zombies"][player]]);
        Siege::new(scenario).until_bitten().unwrap()
    };
    let in_the_open = alone(1);
    let in_a_hut = alone(3);
    let mut siege = Siege::new(islands(100, |player| player % 2 == 0));
    siege.run(in_a_hut * 3 / 2);
    for player in (1..100).step_by(2) {
        let alone = if player % 4 == 3 { in_a_hut } else { in_the_open };
        let bitten = first_bite_on(&siege, player);
        assert!(bitten.is_some_and(|tick| 2 * tick <= 3 * alone), "{player} at {bitten:?}, alone at {alone}");
    }
}

#[test]
fn a_hopeless_search_gives_its_sections_back_and_is_not_soon_made_again() {
    let mut siege = Siege::new(islands(1, |_| true));
    let mut most = |ticks| (0..ticks).map(|_| siege.tick().game.engine().status().sections).max().unwrap();
    let widened = most(400);
    // The sections are given back during these ticks.
    most(400);
    let routing = most(3000);
    let resting = most(1000);
    assert!(widened > 2000 && routing < 1000 && resting < 200, "{widened}, {routing}, {resting}");
}

#[test]
fn while_prey_runs_the_near_part_of_a_large_field_keeps_up_and_the_far_part_is_solved_less_often() {
    let around = (0..24).map(|turn| (f64::from(turn) / 24.0 * std::f64::consts::TAU).sin_cos());
    let zombies: Vec<_> =
        around.map(|(x, z)| json!({"at": [20.0 + x * 88.0, 64, z * 88.0], "hunting": 0})).collect();
    let mut siege =
        Siege::new(json!({"fill": [["stone", -80, 50, -100, 120, 63, 100]], "players": [{"at": ORIGIN}],
                                      "zombies": zombies}));
    let before = solves(siege.run(60));
    let cost = |siege: &Siege, x: f64| {
        let engine = siege.game.engine();
        match engine.read_field(engine.fields()[0].id, siege.cell([x as i32, 64, 0])) {
            Some(Reading::Way { cost, .. }) => cost,
            other => panic!("{other:?}"),
        }
    };
    for tick in 0..120 {
        let x = 0.5 + f64::from(tick) * 0.2;
        siege.move_player(0, [x, 64.0, 0.5]);
        // With distant hunters a solve is due when the player has moved 4 blocks. The player walks on until that solve
        // is finished.
        assert!(cost(siege.tick(), x) <= 60, "tick {tick}");
    }
    assert_eq!(solves(&siege) - before, 2, "after the first 4 blocks, and five intervals later");
    siege.run(30);
    assert_eq!(
        cost(&siege, -20.0) - cost(&siege, 10.0),
        300,
        "once the player stands, every cost is exact again"
    );
}
