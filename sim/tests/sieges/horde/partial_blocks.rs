//! Ground that is covered with blocks of part height.

use serde_json::{Value, json};

use super::{hunt, reaches_by};
use crate::harness::Siege;

const LOW_COVERS: [&str; 4] = ["moss_carpet", "snow[layers=3]", "birch_slab", "spruce_trapdoor"];

fn covered(cover: &str, build: &[Value], feet: f64, count: u32) -> Value {
    let fill = [&[json!([cover, -25, 64, -25, 25, 64, 25])], build].concat();
    hunt(fill.into(), [0.5, feet, 0.5], [-11.5, 65.0, 2.5], count)
}

#[test]
fn a_spot_is_cleared_to_build_on() {
    for (turns, cover) in LOW_COVERS.into_iter().enumerate() {
        for count in [1, 12] {
            let perch = [json!(["bedrock", 0, 69, 0, 0, 69, 0])];
            let mut siege = Siege::turned(covered(cover, &perch, 70.0, count), turns);
            reaches_by(&mut siege, 600);
            assert_eq!(siege.tally.broken_of("dirt"), 0, "{cover}");
        }
    }
}

#[test]
fn a_jump_from_a_floor_of_part_height_gets_the_headroom_that_its_arc_needs() {
    let sunk = ["farmland", "dirt_path", "mud", "snow[layers=7]"].map(|cover| (cover, 66));
    for (turns, (cover, sill)) in LOW_COVERS.map(|cover| (cover, 65)).into_iter().chain(sunk).enumerate() {
        let room = [
            json!(["bedrock", -2, 64, -2, 2, sill + 3, 2]),
            json!(["air", -1, sill, -1, 1, sill + 2, 1]),
            json!(["oak_planks", -2, sill + 2, 0, -2, sill + 2, 0]),
            json!(["air", -2, sill, 0, -2, sill + 1, 0]),
        ];
        let mut siege = Siege::turned(covered(cover, &room, sill.into(), 6), turns % 4);
        reaches_by(&mut siege, 400);
    }
}

#[test]
fn a_floor_that_no_jump_gets_high_enough_from_is_dug_out() {
    for (turns, cover) in ["snow[layers=6]", "honey_block"].into_iter().enumerate() {
        for count in [1, 16] {
            let perch = [json!(["bedrock", 0, 69, 0, 0, 69, 0])];
            let mut siege = Siege::turned(covered(cover, &perch, 70.0, count), turns);
            reaches_by(&mut siege, 600);
            assert!(siege.tally.placed <= 10, "{cover}");
        }
    }
}
