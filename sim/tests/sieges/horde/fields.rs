//! When fields are solved, how far they reach, and what they say.

use hordeflow::engine::views::{Activity, Reading};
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
    let (goal, at) = (siege.point(ORIGIN), siege.cell([5, 64, 2]));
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
