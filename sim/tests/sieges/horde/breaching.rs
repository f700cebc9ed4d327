//! Breaking blocks: how fast and how high, the stop within arm's reach of the prey, and shared breaches.

use hordeflow::engine::views::Activity;
use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use super::{ORIGIN, corridor, edits, hunt, hut, reaches, with};
use crate::harness::{Siege, every_turn};

fn plug(block: &str) -> Value {
    corridor(2, json!([[block, 0, 65, 0, 0, 65, 0]]))
}

/// Returns the ticks from the first blow to the order that breaks the block.
fn ticks_to_break(scenario: Value) -> u64 {
    let mut siege = Siege::new(scenario);
    let begun = siege.until(|siege| siege.doing(0) == Activity::Digging).unwrap();
    siege.until(|siege| siege.tally.broken > 0).unwrap() - begun
}

#[test]
fn one_zombie_breaks_dirt_in_13_ticks_planks_in_50_and_stone_in_125() {
    assert_eq!(["dirt", "oak_planks", "stone"].map(|block| ticks_to_break(plug(block))), [13, 50, 125]);
}

#[test]
fn two_zombies_break_a_block_1_6_times_as_fast_as_one() {
    let pair = json!([{"at": [-0.5, 64, 0.5], "hunting": 0}, {"at": [-1.5, 64, 0.5], "hunting": 0}]);
    assert!((78..=83).contains(&ticks_to_break(with(plug("stone"), "zombies", pair))));
}

#[test]
fn each_switch_and_limit_stops_all_breaking() {
    for (option, value) in [
        ("blockOpsEnabled", json!(false)),
        ("blockOpsPerTick", json!(0)),
        ("breakProgressPerTick", json!(0)),
        ("breakMaxHardness", json!(0.4)),
        ("maxConcurrentBreaks", json!(0)),
        ("maxBreakHeight", json!(1)),
    ] {
        let mut siege = Siege::new(with(plug("dirt"), &format!("config/{option}"), value));
        assert_eq!(edits(siege.run(300)), (0, 0), "{option}");
    }
    let mut siege = Siege::new(plug("stone"));
    siege.run(100).game.level_mut().griefing = false;
    assert!(siege.run(300).game.cracks().is_empty() && edits(&siege) == (0, 0));
}

#[test]
fn the_break_height_is_the_height_of_the_body_rounded_up() {
    for (scale, blocks) in [(0.5, 1), (1.0, 2), (1.1, 3), (1.6, 4)] {
        let scenario = corridor(5, json!([["dirt", 0, 64, 0, 0, 68, 0]]));
        every_turn(with(scenario, "zombies/0/scale", json!(scale)), |siege| {
            reaches(siege);
            assert_eq!(edits(siege), (blocks, 0), "scale {scale}");
        });
    }
}

#[test]
fn digging_stops_within_arms_reach_of_prey_unless_the_range_or_the_height_is_0() {
    // The zombie can bite over the slab. To step onto the slab it would have to break the dirt overhead.
    let scenario = with(
        corridor(
            2,
            json!([
                ["oak_slab", 0, 64, 0, 0, 64, 0],
                ["dirt", -1, 66, 0, 0, 66, 0],
                ["air", 0, 66, 0, 0, 66, 0]
            ]),
        ),
        "players/0/at",
        json!([0.5, 64.5, 0.5]),
    );
    let mut siege = Siege::new(scenario.clone());
    assert!(siege.run(400).tally.bites > 10 && edits(&siege) == (0, 0));
    for option in ["config/meleeStopRange", "config/meleeStopHeight"] {
        assert!(Siege::new(with(scenario.clone(), option, json!(0))).run(400).tally.broken > 0, "{option}");
    }
}

#[test]
fn a_player_behind_a_half_dug_wall_is_not_safe() {
    let scenario = corridor(2, json!([["dirt", 0, 64, 0, 0, 64, 0]]));
    every_turn(with(scenario, "players/0/at", json!([1.4, 64, 0.5])), reaches);
}

/// Plays 40 ticks with zombies along a long wall and players behind it. Each zombie is given by its z and the index of
/// its prey.
fn along_a_wall(zombies: &[(f64, usize)], players: &[f64], config: Value) -> Siege {
    let zombies: Vec<_> =
        zombies.iter().map(|&(z, prey)| json!({"at": [-0.5, 64, z], "hunting": prey})).collect();
    let players: Vec<_> = players.iter().map(|&z| json!({"at": [30.5, 64, z]})).collect();
    let fill = json!([["bedrock", -40, 63, -40, 40, 63, 40], ["stone", 0, 64, -40, 0, 90, 40]]);
    // A party would otherwise gather from farther away, and share out the blocks.
    let config = with(with(config, "flowDiagonalCost", json!(10)), "surgeFactor", json!(0));
    let mut siege =
        Siege::new(json!({"fill": fill, "zombies": zombies, "players": players, "config": config}));
    siege.run(40);
    siege
}

fn breaches(zombies: &[(f64, usize)], players: &[f64], config: Value) -> usize {
    along_a_wall(zombies, players, config).game.engine().breaches().len()
}

#[test]
fn a_neighbour_within_6_blocks_adopts_the_breach_and_one_farther_opens_its_own() {
    assert_eq!(breaches(&[(0.5, 0), (6.5, 0)], &[3.5], json!({})), 1);
    assert_eq!(breaches(&[(0.5, 0), (7.5, 0)], &[3.5], json!({})), 2);
    assert_eq!(breaches(&[(0.5, 0), (6.5, 0)], &[3.5], json!({"breachRadius": 5})), 2);
}

#[test]
fn a_zombie_that_joins_a_breach_goes_to_the_first_breaker_which_keeps_its_column() {
    let mut siege = along_a_wall(&[(0.5, 0), (5.5, 0)], &[3.5], json!({}));
    let breach = siege.run(20).game.engine().breaches()[0];
    assert!([0, 5].contains(&breach.block.z));
    assert_eq!((breach.approach, breach.breakers), (siege.cell([-1, 64, breach.block.z]), 2));
}

#[test]
fn targets_more_than_two_radii_apart_never_share_a_breach() {
    assert_eq!(breaches(&[(0.5, 0), (4.5, 1)], &[-3.5, 8.5], json!({})), 1);
    assert_eq!(breaches(&[(0.5, 0), (4.5, 1)], &[-3.5, 9.5], json!({})), 2);
}

#[test]
fn a_group_opens_as_many_breaches_as_it_may_and_each_its_own_with_the_coordinator_off() {
    let three = [(0.5, 0), (2.5, 0), (4.5, 0)];
    assert_eq!(breaches(&three, &[2.5], json!({"maxConcurrentBreaches": 2})), 2);
    assert_eq!(breaches(&three, &[2.5], json!({"breachEnabled": false})), 3);
}

#[test]
fn cracks_outlast_their_breaker_by_10_ticks_and_the_breach_by_20() {
    let mut siege = along_a_wall(&[(0.5, 0)], &[0.5], json!({}));
    siege.game.kill_zombie(hordeflow::contract::BodyId(0));
    assert!(!siege.run(9).game.cracks().is_empty() && siege.run(2).game.cracks().is_empty());
    assert_eq!(siege.run(8).game.engine().breaches().len(), 1);
    assert_eq!(siege.tick().game.engine().breaches().len(), 0);
}

#[test]
fn a_breach_is_forgotten_once_the_hole_is_through() {
    let mut siege = Siege::new(plug("dirt"));
    siege.until(|siege| siege.tally.broken > 0);
    assert!(siege.game.engine().breaches().is_empty());
}

#[test]
fn ten_zombies_open_one_hole_in_either_mode() {
    for mode in ["volume", "plane"] {
        every_turn(
            with(hunt(hut("stone", 4), ORIGIN, [-11.5, 64.0, 0.5], 10), "config/flowMode", json!(mode)),
            |siege| {
                assert!(siege.until(|siege| siege.tally.arrived.len() == 10).is_some(), "{mode}");
                assert_eq!(edits(siege), (2, 0), "{mode}");
            },
        );
    }
}

#[test]
fn a_breach_that_is_asked_for_is_made_by_the_zombies_near_it() {
    let mut siege = Siege::new(hunt(json!([["stone", -6, 64, 6, -6, 64, 6]]), ORIGIN, [-3.5, 64.0, 0.5], 2));
    let stone = siege.cell([-6, 64, 6]);
    let air = siege.cell([-6, 70, 6]);
    let engine = siege.run(20).game.engine_mut();
    assert!(engine.request_breach(stone) && !engine.request_breach(air));
    assert_eq!(
        siege.run(300).changes(Why::Break).iter().map(|change| change.1).collect::<Vec<_>>(),
        [[-6, 64, 6]]
    );
    assert_eq!(siege.doing(0), Activity::Biting);
}
