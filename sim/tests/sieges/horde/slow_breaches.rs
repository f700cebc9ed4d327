//! Breaches that take long to open, or that a player keeps refilling.

use hordeflow_sim::game::Why;
use serde_json::json;

use super::{ORIGIN, hunt, hut, reaches_by, with};
use crate::harness::Siege;

const DOORWAY: [[i32; 3]; 2] = [[-2, 64, 0], [-2, 65, 0]];

fn besieged_hut(wall: &str) -> Siege {
    let mut siege = Siege::new(with(hunt(hut(wall, 2), ORIGIN, [-8.5, 64.0, 0.5], 4), "ticks", json!(9000)));
    refill(&mut siege);
    siege
}

fn refill(siege: &mut Siege) {
    for cell in DOORWAY {
        siege.set_block(cell, "coarse_dirt");
    }
}

/// Refills the doorway at once after each break, until `done` holds.
fn refill_until(siege: &mut Siege, done: impl Fn(&Siege) -> bool) {
    while !done(siege) && !siege.game.is_over() {
        refill(siege.tick());
    }
}

#[test]
fn refilling_the_only_doorway_five_times_buys_seconds() {
    let mut siege = besieged_hut("bedrock");
    refill_until(&mut siege, |siege| siege.tally.churn == 5);
    let refilled = siege.now();
    assert!(siege.until_bitten().is_some_and(|bitten| bitten < refilled + 400));
}

#[test]
fn a_block_that_always_comes_back_is_broken_ever_more_seldom() {
    let mut siege = besieged_hut("bedrock");
    refill_until(&mut siege, |_| false);
    let late = siege.changes(Why::Break).iter().filter(|&&(tick, _)| tick > 4500).count();
    assert!(siege.tally.churn <= 10 && late <= 1);
}

#[test]
fn a_doorway_that_is_always_refilled_is_left_for_the_wall() {
    let mut siege = besieged_hut("stone_bricks");
    refill_until(&mut siege, |siege| siege.tally.bites > 0);
    assert!(siege.now() < 700 && siege.tally.churn <= 4);
}

#[test]
fn a_crowd_breaks_a_very_hard_wall_together_and_does_not_tunnel_to_the_floor() {
    for (turns, soil) in ["dirt", "andesite"].into_iter().enumerate() {
        let vault = json!([["crying_obsidian", -2, 63, -2, 2, 66, 2], ["air", -1, 64, -1, 1, 65, 1]]);
        let scenario = with(hunt(vault, ORIGIN, [-10.5, 64.0, 1.5], 14), "ground", json!(soil));
        let mut siege = Siege::turned(with(scenario, "config/preset", json!("brutal")), turns);
        reaches_by(&mut siege, 2400);
        assert_eq!(siege.tally.broken_of(soil), 0);
    }
}

#[test]
fn a_whole_party_digs_one_hole_in_a_very_hard_wall() {
    let scenario = hunt(hut("obsidian", 3), ORIGIN, [-10.5, 64.0, 0.5], 3);
    let mut siege = Siege::new(with(scenario, "config/preset", json!("brutal")));
    reaches_by(&mut siege, 2400);
    assert_eq!(siege.tally.broken, 2);
}
