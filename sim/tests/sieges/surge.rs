//! A horde that has to queue makes more paths, in proportion to its size.

use hordeflow::config::Options;
use hordeflow::contract::Ticks;
use hordeflow::engine::views::Activity;
use hordeflow_sim::game::Why;
use hordeflow_sim::report::Recorder;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

const QUEUES_ONLY: f64 = 0.0;

fn horde(count: u32, fill: Value, factor: f64) -> Value {
    json!({
        "ground": "stone",
        "fill": fill,
        "config": if factor == 1.0 { json!({}) } else { json!({"surgeFactor": factor}) },
        "players": [{"at": [8.5, 64, 0.5]}],
        "zombies": [{"at": [-24.5, 64, 0.5], "count": count, "spread": 7, "hunting": 0}],
        "ticks": 3000,
    })
}

fn wall() -> Value {
    json!([["spruce_planks", -12, 64, -40, -12, 72, 40]])
}

fn ravine() -> Value {
    json!([["air", -15, 53, -40, -11, 63, 40]])
}

/// Whether four fifths of the zombies are past the obstacle.
fn is_across(siege: &Siege) -> bool {
    5 * siege.zombies().iter().filter(|pose| pose.at.x > -10.0).count() >= 4 * siege.tally.zombies
}

/// Plays until four fifths of the zombies are past the obstacle, and returns that tick.
fn crossing(siege: &mut Siege) -> Ticks {
    siege.until(is_across).expect("they get across")
}

#[test]
fn a_horde_crosses_a_wall_or_a_ravine_in_three_fifths_of_the_time_of_a_queue() {
    for fill in [wall(), ravine()] {
        let [queue, surge] =
            [QUEUES_ONLY, 1.0].map(|factor| crossing(&mut Siege::new(horde(120, fill.clone(), factor))));
        assert!(5 * surge < 3 * queue, "{surge} against {queue}");
    }
}

#[test]
fn the_factor_scales_the_damage_and_each_extra_hole_takes_fifteen_hunters() {
    let [none, half, whole] = [QUEUES_ONLY, 0.5, 1.0].map(|factor| {
        let mut siege = Siege::new(horde(120, wall(), factor));
        crossing(&mut siege);
        siege.tally.broken
    });
    assert!(none < half && half < whole && whole <= none + 2 * 120 / 15, "{none} {half} {whole}");
}

#[test]
fn a_party_of_fifteen_makes_one_hole_or_one_bridge() {
    for (fill, edits) in
        [(wall(), 2), (json!([["cobblestone", -12, 64, -40, -12, 72, 40]]), 2), (ravine(), 5)]
    {
        every_turn(horde(15, fill, 1.0), |siege| {
            crossing(siege);
            assert_eq!(siege.tally.broken + siege.tally.placed, edits);
        });
    }
}

#[test]
fn an_ample_gate_costs_no_block() {
    let fill = json!([["spruce_planks", -12, 64, -40, -12, 72, 40], ["air", -12, 64, -2, -12, 67, 2]]);
    let mut siege = Siege::new(horde(60, fill, 1.0));
    crossing(&mut siege);
    assert_eq!((siege.tally.broken, siege.tally.placed), (0, 0));
}

#[test]
fn a_long_queue_goes_round_to_a_second_gate() {
    let fill = json!([
        ["bedrock", -12, 53, -40, -12, 110, 40],
        ["air", -12, 64, 0, -12, 65, 0],
        ["air", -12, 64, 22, -12, 65, 22]
    ]);
    let [queue, surge] =
        [QUEUES_ONLY, 1.0].map(|factor| crossing(&mut Siege::new(horde(80, fill.clone(), factor))));
    assert!(10 * surge < 8 * queue, "{surge} against {queue}");
}

#[test]
fn nothing_more_is_broken_once_a_house_is_full() {
    let house = json!([["spruce_planks", 5, 64, -3, 11, 67, 3], ["air", 6, 64, -2, 10, 66, 2]]);
    let mut siege = Siege::new(horde(100, house, 1.0));
    let broken = siege.run(900).tally.broken;
    assert!(broken <= 10 && siege.tally.biters.len() >= 4);
    assert_eq!(siege.run(1200).tally.broken, broken);
}

#[test]
fn hunters_on_their_own_senses_build_spots_to_bite_from_round_a_pillar() {
    let pillar = |factor: f64| {
        json!({
            "ground": "stone",
            "fill": [["obsidian", 0, 64, 0, 0, 68, 0]],
            "config": {"surgeFactor": factor},
            "players": [{"at": [0.5, 69, 0.5]}],
            "zombies": [{"at": [-14.5, 64, 0.5], "count": 30, "spread": 4, "look": [0.5, 69, 0.5]}],
            "ticks": 900,
        })
    };
    let biting = |siege: &Siege| (0..30).filter(|&id| siege.doing(id) == Activity::Biting).count();
    let most_at_once = |siege: &mut Siege| (0..90).map(|_| biting(siege.run(10))).max().unwrap();
    every_turn(pillar(1.0), |siege| assert!(most_at_once(siege) >= 5 && siege.tally.deaths == 0));
    assert!(most_at_once(&mut Siege::new(pillar(QUEUES_ONLY))) <= 2);
}

#[test]
fn a_surging_party_digs_a_stair_or_a_tunnel_faster() {
    let mine = json!([["air", 7, 55, -1, 9, 56, 1]]);
    let hill = json!([["bedrock", -12, 63, -40, -1, 110, 40], ["stone", -12, 64, -3, -1, 65, 3]]);
    for (fill, y) in [(mine, 55), (hill, 64)] {
        let [few, many] = [QUEUES_ONLY, 1.0].map(|factor| {
            let mut scenario = horde(10, fill.clone(), factor);
            scenario["players"][0]["at"][1] = y.into();
            let mut siege = Siege::new(scenario);
            siege.until_bitten().expect("they get through") - siege.changes(Why::Break)[0].0
        });
        assert!(100 * many < 85 * few, "{many} against {few}");
    }
}

#[test]
fn some_hunters_cut_off_prey_that_runs_laps() {
    let corners = [[12.5, 64.0, 10.5], [-11.5, 64.0, 10.5], [-11.5, 64.0, -9.5], [12.5, 64.0, -9.5]];
    let [chased, cut_off] = [QUEUES_ONLY, 1.0].map(|factor| {
        let mut scenario = horde(12, json!([]), factor);
        scenario["players"][0] = json!({"at": corners[3], "walk": corners.repeat(6)});
        Siege::new(scenario).run(2000).tally.bites
    });
    assert!(cut_off >= 10 && cut_off >= 2 * chased, "{cut_off} against {chased}");
}

#[test]
fn the_report_and_an_inspection_say_that_a_way_was_made_for_a_queue() {
    for (count, expected) in [(10, false), (80, true)] {
        let mut siege = Siege::new(horde(count, wall(), 1.0));
        let mut recorder = Recorder::default();
        let mut said = false;
        while siege.tick().now() < 500 {
            recorder.add(&siege.game);
            said |= (0..count)
                .filter_map(|id| siege.inspect(id))
                .any(|it| it.reason.starts_with("its queue is long, so it makes another path"));
        }
        let report = recorder.finish(siege.tally.clone(), &siege.game).to_string();
        assert_eq!((said, report.contains("because of a queue")), (expected, expected), "{report}");
    }
}

#[test]
fn digging_on_a_diversion_stops_once_edits_are_forbidden() {
    let mut siege = Siege::new(horde(80, wall(), 1.0));
    let making = |siege: &Siege| {
        (0..80).filter_map(|id| siege.inspect(id)).any(|it| it.reason.contains("another path"))
    };
    siege.until(|siege| siege.tally.broken > 0 && making(siege)).expect("a way is begun for the queue");
    siege.game.engine_mut().set_options(Options { block_ops_enabled: false, ..Options::default() });
    siege.run(40);
    assert!((0..80).all(|id| siege.doing(id) != Activity::Digging));
}

#[test]
fn a_player_who_runs_laps_behind_a_wall_does_not_stop_the_surge() {
    let [queue, surge] = [QUEUES_ONLY, 1.0].map(|factor| {
        let mut siege = Siege::new(horde(120, wall(), factor));
        while !is_across(&siege) && siege.now() < 3000 {
            let (sin, cos) = (siege.now() as f64 * 0.0216).sin_cos();
            siege.move_player(0, [18.5 + cos * 10.0, 64.0, 0.5 + sin * 10.0]);
            siege.tick();
        }
        siege.now()
    });
    assert!(5 * surge < 3 * queue, "{surge} against {queue}");
}

#[test]
fn a_great_horde_wraps_round_a_keep() {
    let walls = json!([["stone_bricks", -12, 64, -20, 28, 71, 20], ["air", -11, 64, -19, 27, 71, 19]]);
    for seed in 1..=4 {
        let mut scenario = horde(500, walls.clone(), 1.0);
        scenario["zombies"][0] = json!({"at": [-32.5, 64, 0.5], "count": 500, "spread": 15, "hunting": 0});
        scenario["seed"] = seed.into();
        let mut siege = Siege::new(scenario);
        let breaks = siege.run(700).changes(Why::Break);
        let flanks = [-20, 20].map(|z| breaks.iter().any(|(_, at)| at[2] == z && at[0] > -12));
        assert_eq!(flanks, [true, true], "seed {seed}");
    }
}
