//! A crowd round prey that stands next to something harmful.

use serde_json::{Value, json};

use super::{ORIGIN, hunt, with};
use crate::harness::Siege;

/// Each harmful block is paired with the block that it stands on.
const HAZARDS: [(&str, &str); 6] = [
    ("soul_campfire", "stone"),
    ("cactus", "red_sand"),
    ("sweet_berry_bush[age=2]", "dirt"),
    ("fire", "netherrack"),
    ("air", "magma_block"),
    ("air", "lava"),
];

fn among((hazard, base): (&str, &str), columns: &[(i32, i32)], count: u32) -> Value {
    let rows =
        |&(x, z): &(i32, i32)| [json!([base, x, 63, z, x, 63, z]), json!([hazard, x, 64, z, x, 64, z])];
    let scenario = hunt(columns.iter().flat_map(rows).collect(), ORIGIN, [-11.5, 64.0, 3.5], count);
    with(scenario, "ticks", json!(900))
}

#[test]
fn a_lone_biter_does_not_lean_into_harm_beside_its_prey() {
    for hazard in HAZARDS {
        let mut siege = Siege::new(among(hazard, &[(-1, 0), (0, 1)], 1));
        assert!(siege.finish().tally.bites > 20 && siege.tally.hurt == 0.0, "{hazard:?}");
    }
}

#[test]
fn a_crowd_pushes_nobody_into_harm_round_its_prey() {
    for (turns, hazard) in HAZARDS.into_iter().enumerate() {
        let mut siege = Siege::turned(among(hazard, &[(0, -1), (2, 1), (-2, 2)], 25), turns % 4);
        assert!(siege.finish().tally.biters.len() >= 4 && siege.tally.arrived.len() >= 15, "{hazard:?}");
        assert!(siege.tally.hurt <= 2.0, "{hazard:?}");
    }
}

#[test]
fn a_crowd_presses_nobody_over_the_cliff_that_its_prey_stands_on() {
    let cliff = hunt(json!([["air", -40, 53, 1, 40, 63, 40]]), ORIGIN, [2.5, 64.0, -12.5], 36);
    let mut siege = Siege::new(with(cliff, "ticks", json!(1200)));
    assert!(siege.finish().tally.biters.len() >= 5 && siege.tally.hurt == 0.0);
}

#[test]
fn climbers_wait_below_a_full_roof_and_push_nobody_off_the_ladder() {
    let tower = json!([["bedrock", -1, 64, -1, 1, 70, 1], ["ladder[facing=north]", 0, 64, -2, 0, 70, -2]]);
    let scenario = with(hunt(tower, [0.5, 71.0, 0.5], [3.5, 64.0, -10.5], 14), "ticks", json!(1200));
    let mut siege = Siege::new(with(scenario, "config/blockOpsEnabled", json!(false)));
    assert!(siege.finish().tally.biters.len() >= 4 && siege.tally.hurt == 0.0);
}

#[test]
fn a_biter_does_not_lean_out_of_reach() {
    let scenario = among(("cactus", "sand"), &[(-1, 0)], 1);
    let scenario =
        with(with(scenario, "players/0/at", json!([0.7, 64, 0.3])), "zombies/0/at", json!([-0.5, 64, 6.5]));
    let mut siege = Siege::new(scenario);
    assert!(siege.finish().tally.bites > 20 && siege.tally.hurt == 0.0);
}
