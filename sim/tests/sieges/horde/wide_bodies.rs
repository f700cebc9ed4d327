//! Bodies that are wider than a block.

use serde_json::{Value, json};

use super::{ORIGIN, edits, hunt, reaches, with};
use crate::harness::every_turn;

/// One zombie, 1.14 wide and 3.7 high.
fn giant(fill: Value, player: [f64; 3]) -> Value {
    with(hunt(fill, player, [-12.5, 64.0, 0.5], 1), "zombies/0/scale", json!(1.9))
}

/// A wall across the whole land, on bedrock, with these openings.
fn wall(block: &str, openings: &[Value]) -> Value {
    let mut fill =
        vec![json!(["bedrock", -40, 63, -40, 40, 63, 40]), json!([block, -5, 64, -40, -5, 90, 40])];
    fill.extend_from_slice(openings);
    giant(fill.into(), ORIGIN)
}

#[test]
fn a_wide_body_makes_a_hole_two_wide() {
    every_turn(wall("dirt", &[]), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (8, 0));
    });
}

#[test]
fn a_wide_body_widens_a_doorway_that_is_too_narrow() {
    every_turn(wall("oak_planks", &[json!(["air", -5, 64, 0, -5, 67, 0])]), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (4, 0));
    });
}

#[test]
fn a_wide_body_skips_a_narrow_gap_for_one_that_it_fits() {
    let gaps = [json!(["air", -5, 64, 0, -5, 67, 0]), json!(["air", -5, 64, 6, -5, 67, 7])];
    every_turn(wall("bedrock", &gaps), reaches);
}

#[test]
fn a_wide_body_bridges_and_digs_down() {
    every_turn(giant(json!([["air", -8, 54, -40, -3, 63, 40]]), ORIGIN), reaches);
    let cellar = json!([["dirt", -20, 54, -9, 9, 63, 9], ["air", -1, 56, -1, 1, 58, 1]]);
    every_turn(giant(cellar, [0.5, 56.0, 0.5]), reaches);
}

#[test]
fn a_placed_block_stays_while_any_corner_of_a_wide_body_stands_on_it() {
    let tower = giant(json!([["stone", 0, 64, 0, 0, 73, 0]]), [0.5, 74.0, 0.5]);
    every_turn(with(tower, "config/placedBlockLifetimeTicks", json!(200)), |siege| {
        reaches(siege);
        assert_eq!(siege.run(500).tally.hurt, 0.0);
    });
}
