//! What blocks do by themselves once something near them changes.

use hordeflow_sim::game::{Cause, Why};
use serde_json::json;

use super::lone;

const START: [f64; 3] = [0.5, 64.0, 0.5];

#[test]
fn a_door_a_bed_or_a_tall_plant_goes_as_a_unit_whichever_half_is_broken() {
    let units = [
        ("oak_door[half=lower]", "oak_door[half=upper]", [2, 65, 0]),
        ("red_bed[part=foot,facing=east]", "red_bed[part=head,facing=east]", [3, 64, 0]),
        ("sunflower[half=lower]", "sunflower[half=upper]", [2, 65, 0]),
    ];
    for (first, second, [x, y, z]) in units {
        for broken in [[2, 64, 0], [x, y, z]] {
            let mut siege = lone(json!([[first, 2, 64, 0, 2, 64, 0], [second, x, y, z, x, y, z]]), START);
            siege.dig(broken);
            assert_eq!(
                (siege.block([2, 64, 0]), siege.block([x, y, z]), siege.tally.broken),
                ("air", "air", 1)
            );
        }
    }
}

#[test]
fn attached_blocks_pop_off_with_their_support_and_no_others() {
    let cases = [
        ("ladder[facing=west]", [1, 66, 0], true),
        ("ladder[facing=east]", [1, 66, 0], false),
        ("wall_torch[facing=south]", [2, 66, 1], true),
        ("lever[face=wall,facing=north]", [2, 66, -1], true),
        ("vine[east=true]", [1, 66, 0], true),
        ("torch", [2, 67, 0], true),
        ("white_carpet", [2, 67, 0], true),
        ("poppy", [2, 67, 0], true),
        ("iron_door", [2, 67, 0], true),
        ("lantern[hanging=true]", [2, 65, 0], true),
        ("sea_lantern", [2, 67, 0], false),
        ("oak_fence", [2, 67, 0], false),
        ("cobweb", [2, 67, 0], false),
    ];
    for (block, [x, y, z], pops) in cases {
        let mut siege = lone(json!([["stone", 2, 66, 0, 2, 66, 0], [block, x, y, z, x, y, z]]), START);
        siege.dig([2, 66, 0]);
        assert_eq!(siege.block([x, y, z]) == "air", pops, "{block}");
    }
}

#[test]
fn a_stack_of_gravel_comes_down_on_whoever_digs_it_out() {
    let mut siege = lone(json!([["dirt", 0, 66, 0, 0, 66, 0], ["gravel", 0, 67, 0, 0, 70, 0]]), START);
    assert_eq!(siege.run(20).changes(Why::Fall), []);
    siege.dig([0, 66, 0]);
    siege.run(40);
    let column: Vec<_> = (64..71).map(|y| siege.block([0, y, 0])).collect();
    assert_eq!(column, ["gravel", "gravel", "gravel", "gravel", "air", "air", "air"]);
    assert!(!siege.wounds(Cause::Suffocation).is_empty());
}

#[test]
fn sand_that_lands_on_a_torch_or_a_slab_is_lost() {
    for block in ["torch", "stone_slab"] {
        let mut siege = lone(json!([[block, 3, 64, 0, 3, 64, 0]]), START);
        siege.set_block([3, 70, 0], "sand");
        assert_eq!(siege.run(40).changes(Why::Fall), [(2, [3, 70, 0])]);
    }
}

#[test]
fn a_fluid_lies_still_until_it_is_opened_and_then_spreads_as_far_and_as_fast_as_in_the_game() {
    for (fluid, reach, delay) in [("water", 7, 5), ("lava", 3, 30)] {
        let channel = json!([
            [fluid, 0, 63, 3, 0, 63, 3],
            ["air", 2, 63, 3, 20, 63, 3],
            [fluid, -9, 64, -9, -9, 64, -9]
        ]);
        let mut siege = lone(channel, START);
        assert_eq!(siege.run(99).changes(Why::Flow), []);
        siege.dig([1, 63, 3]);
        let expected: Vec<_> = (1..=reach).map(|x| (100 + delay * x as u64, [x, 63, 3])).collect();
        assert_eq!(siege.run(200).changes(Why::Flow), expected);

        siege.set_block([0, 63, 3], "dirt");
        siege.run(600);
        assert!((1..=reach).all(|x| siege.block([x, 63, 3]) == "air"), "{fluid} drains");
    }
}

#[test]
fn water_runs_toward_a_drop_and_down_it() {
    let mut siege = lone(
        json!([["water", 9, 64, 9, 9, 64, 9], ["air", 12, 60, 9, 12, 63, 9], ["glass", 8, 64, 9, 8, 64, 9]]),
        START,
    );
    siege.set_block([8, 64, 9], "air");
    siege.run(100);
    assert_eq!((siege.block([12, 60, 9]), siege.block([8, 64, 9])), ("water", "air"));
}

#[test]
fn a_gap_between_two_sources_of_water_becomes_one() {
    let mut siege = lone(json!([["water", 5, 63, 5, 7, 63, 5]]), START);
    siege.set_block([6, 63, 5], "air");
    siege.run(10);
    assert_eq!(siege.game.block(siege.cell([6, 63, 5])), siege.game.block(siege.cell([5, 63, 5])));
}

#[test]
fn water_turns_a_source_of_lava_to_obsidian() {
    let mut siege = lone(json!([["water", 1, 63, 2, 1, 63, 2], ["lava", 3, 63, 2, 3, 63, 2]]), START);
    siege.dig([2, 63, 2]);
    assert_eq!(siege.run(40).block([3, 63, 2]), "obsidian");
}
