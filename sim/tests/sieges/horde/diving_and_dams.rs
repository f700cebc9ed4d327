//! Reaching prey in and behind water: diving on one breath, dams, building out of a pool, and water drops.

use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use super::{ORIGIN, corridor, edits, hunt, reaches, reaches_by, with};
use crate::harness::{Siege, every_turn, play};

fn without_edits(scenario: Value) -> Value {
    with(scenario, "config/blockOpsEnabled", json!(false))
}

/// Ten zombies, and their prey on the bed of a pool.
fn pool(depth: i32) -> Value {
    let bed = 64 - depth;
    let fill = json!([["dirt", -9, 40, -9, 9, 63, 9], ["water", -4, bed, -4, 4, 63, 4]]);
    with(hunt(fill, [0.5, bed.into(), 0.5], [-13.5, 64.0, 0.5], 10), "ticks", json!(900))
}

#[test]
fn prey_on_the_bed_of_a_pool_is_bitten_with_no_mine_and_no_drowning() {
    for depth in [2, 3, 5] {
        let siege = play(pool(depth));
        assert!(siege.tally.bites >= 10, "{depth} deep");
        assert_eq!((siege.tally.broken, siege.tally.hurt), (0, 0.0), "{depth} deep");
    }
}

#[test]
fn zombies_wait_above_prey_that_is_too_deep_for_one_breath() {
    let siege = play(pool(18));
    assert_eq!((siege.tally.broken, siege.tally.hurt, siege.tally.bites), (0, 0.0, 0));
    let reason = "under water for longer than it can hold its breath";
    assert!((0..10).any(|id| siege.inspect(id).is_some_and(|zombie| zombie.reason.ends_with(reason))));
}

#[test]
fn deep_water_is_waded_if_one_breath_gets_across() {
    let channel = hunt(json!([["water", -9, 62, -40, -7, 63, 40]]), ORIGIN, [-14.5, 64.0, 0.5], 3);
    every_turn(without_edits(channel), |siege| reaches_by(siege, 400));
}

#[test]
fn a_sump_is_dived_through_when_nothing_else_serves() {
    let sump = corridor(3, json!([["water", -1, 61, 0, 1, 63, 0], ["bedrock", 0, 63, 0, 0, 66, 0]]));
    every_turn(sump, |siege| reaches_by(siege, 600));
}

#[test]
fn a_flooded_passage_that_is_too_long_for_a_breath_is_filled_and_dug_out() {
    let passage = corridor(3, json!([["water", -4, 62, 0, 4, 63, 0], ["bedrock", -2, 64, 0, 2, 66, 0]]));
    let mut siege = Siege::new(passage);
    reaches(&mut siege);
    assert!(siege.tally.broken >= 8 && siege.tally.ticks_in_water < 60);
}

#[test]
fn zombies_build_their_way_out_of_a_pool_with_a_raised_bank() {
    for (depth, bank) in [(1, 3), (2, 1), (4, 2)] {
        let top = 63 - bank;
        let bed = 64 - bank - depth;
        let fill = json!([["air", -13, top, -2, -9, 63, 2], ["water", -13, bed, -2, -9, top, 2]]);
        let mut siege = Siege::new(hunt(fill, ORIGIN, [-10.5, bed.into(), 0.5], 3));
        assert!(
            siege
                .until(|siege| siege.zombies().iter().all(|zombie| zombie.at.x > -6.0))
                .is_some_and(|tick| tick < 900)
        );
        assert_eq!(siege.tally.hurt, 0.0);
    }
}

/// A room of planks on the bed of a lake 7 deep.
fn sunken_room() -> Value {
    let fill = json!([
        ["water", -7, 57, -7, 7, 63, 7],
        ["oak_planks", -2, 57, -2, 2, 59, 2],
        ["air", -1, 57, -1, 1, 58, 1]
    ]);
    hunt(fill, [0.5, 57.0, 0.5], [-12.5, 64.0, 0.5], 6)
}

#[test]
fn a_tunnel_through_a_lake_is_dammed_so_that_no_water_gets_in() {
    every_turn(sunken_room(), |siege| {
        reaches(siege);
        assert_eq!((siege.tally.ticks_in_water, siege.block([0, 57, 0])), (0, "air"));
    });
}

#[test]
fn the_lake_returns_where_a_dam_stood() {
    let options = json!({"placedBlockLifetimeTicks": 200, "breakHealTicks": 200});
    let leaves = json!([{"tick": 1200, "player": 0, "mode": "creative"}]);
    let mut siege = Siege::new(with(with(sunken_room(), "config", options), "events", leaves));
    reaches(&mut siege);
    let dam = siege.changes(Why::Place);
    siege.finish();
    let in_the_lake = |&&(_, [x, y, z]): &&(u64, [i32; 3])| y <= 63 && (y > 59 || x.abs().max(z.abs()) > 2);
    assert!(dam.len() > 20 && dam.iter().filter(in_the_lake).all(|&(_, at)| siege.block(at) == "water"));
}

#[test]
fn a_waterlogged_wall_is_breached_against_the_current_that_it_lets_out() {
    let wall = corridor(2, json!([["oak_slab[type=top,waterlogged=true]", 0, 64, 0, 0, 65, 0]]));
    every_turn(wall, |siege| {
        reaches_by(siege, 900);
        assert_eq!(siege.block([-2, 64, 0]), "water");
    });
}

#[test]
fn water_below_a_cliff_is_dropped_into() {
    let cliff = |depth: i32| {
        let fill = json!([["stone", -20, 64, -5, -9, 78, 5], ["water", -8, 64 - depth, -5, -6, 63, 5]]);
        hunt(fill, ORIGIN, [-14.5, 79.0, 0.5], 3)
    };
    for scenario in [cliff(1), without_edits(cliff(1)), without_edits(cliff(3))] {
        every_turn(scenario, |siege| {
            reaches_by(siege, 500);
            assert_eq!(edits(siege), (0, 0));
        });
    }
}
