//! Obstacles at which other mobs get stuck.

use hordeflow::engine::views::Activity;
use hordeflow_sim::game::Why;
use serde_json::json;

use super::{ORIGIN, corridor, edits, hunt, hut, reaches, reaches_by, with};
use crate::harness::{Siege, every_turn};

#[test]
fn at_an_outside_corner_a_zombie_digs_at_once_and_opens_a_hole_joined_by_faces() {
    every_turn(hunt(hut("cobblestone", 2), ORIGIN, [3.5, 64.0, 3.5], 1), |siege| {
        assert!(siege.until(|siege| siege.doing(0) == Activity::Digging).is_some_and(|tick| tick < 100));
        reaches(siege);
        assert!(siege.changes(Why::Break).iter().all(|(_, [x, _, z])| x.abs() != z.abs()));
    });
}

#[test]
fn a_bigger_crowd_is_never_slower_to_breach() {
    let first_bite = |count| {
        let mut siege = Siege::new(hunt(hut("stone", 3), ORIGIN, [-11.5, 64.0, 0.5], count));
        reaches(&mut siege);
        siege.now()
    };
    let ticks = [1, 10, 100].map(first_bite);
    assert!(ticks[0] > ticks[1] && ticks[1] >= ticks[2], "{ticks:?}");
}

#[test]
fn a_player_on_a_sheet_overhead_is_reached_through_stone_and_around_bedrock() {
    for block in ["stone", "bedrock"] {
        every_turn(hunt(json!([[block, -4, 68, -4, 4, 68, 4]]), [0.5, 69.0, 0.5], ORIGIN, 1), reaches);
    }
}

#[test]
fn leaves_over_a_take_off_are_removed_and_with_breaking_off_nobody_hops() {
    let step = json!([["bedrock", 0, 64, 0, 10, 64, 0], ["oak_leaves", -1, 66, 0, -1, 66, 0]]);
    let scenario = with(corridor(4, step), "players/0/at", json!([6.5, 65, 0.5]));
    every_turn(scenario.clone(), |siege| {
        reaches(siege);
        assert_eq!(edits(siege), (1, 0));
    });
    let mut siege = Siege::new(with(scenario, "config/blockOpsEnabled", json!(false)));
    assert!((0..400).all(|_| siege.tick().zombie(0).at.y == 64.0));
    assert_eq!(
        siege.inspect(0).unwrap().reason,
        "there is no path to its target; it can get no nearer from this block"
    );
}

#[test]
fn on_carpet_or_slabs_under_a_lintel_an_adult_makes_room_and_a_baby_need_not() {
    for floor in ["white_carpet", "stone_slab"] {
        let scenario = corridor(3, json!([["stone", 0, 66, 0, 0, 66, 0], [floor, -1, 64, 0, 0, 64, 0]]));
        every_turn(scenario.clone(), |siege| {
            reaches(siege);
            assert!((1..=2).contains(&siege.tally.broken));
        });
        every_turn(with(scenario, "zombies/0/scale", json!(0.5)), |siege| {
            reaches(siege);
            assert_eq!(edits(siege), (0, 0));
        });
    }
}

#[test]
fn a_baby_takes_a_gap_that_is_closed_to_adults() {
    let scenario = corridor(3, json!([["bedrock", 0, 65, 0, 1, 66, 0]]));
    every_turn(with(scenario, "zombies/0/scale", json!(0.5)), reaches);
}

#[test]
fn a_player_inside_the_cell_of_a_fence_is_reached() {
    let fence = json!([["oak_fence[north=true,south=true]", 0, 64, -20, 0, 64, 20]]);
    every_turn(hunt(fence, [0.95, 64.0, 0.5], [-4.5, 64.0, 0.5], 1), |siege| reaches_by(siege, 600));
}

#[test]
fn open_trapdoors_at_the_lip_of_a_pit_are_no_floor() {
    let pit = json!([
        ["air", 0, 44, 0, 1, 63, 0],
        ["oak_trapdoor[facing=east,half=top,open=true]", 0, 63, 0, 0, 63, 0],
        ["oak_trapdoor[facing=west,half=top,open=true]", 1, 63, 0, 1, 63, 0]
    ]);
    every_turn(corridor(3, pit), reaches);
}

#[test]
fn a_ladder_is_taken_both_ways_through_an_open_hatch_and_a_shut_one_is_broken() {
    let below = json!([-5.5, 64, 0.5]);
    let above = json!([8.5, 75, 0.5]);
    for (open, facing) in [(true, "west"), (false, "west"), (true, "north"), (false, "south")] {
        let shaft = json!([
            ["air", 4, 64, 0, 4, 77, 0],
            ["bedrock", 5, 64, 0, 10, 66, 0],
            ["air", 2, 75, 0, 10, 77, 0],
            [format!("ladder[facing={facing}]"), 4, 64, 0, 4, 73, 0],
            [format!("oak_trapdoor[facing={facing},half=top,open={open}]"), 4, 74, 0, 4, 74, 0]
        ]);
        for (zombie, player) in [(&below, &above), (&above, &below)] {
            // A shut hatch leaves a gap above the ladder. A zombie can jump that gap only toward the ladder's wall.
            if facing == "south" && zombie == &below {
                continue;
            }
            let scenario = with(corridor(3, shaft.clone()), "players/0/at", player.clone());
            every_turn(with(scenario, "zombies/0/at", zombie.clone()), |siege| {
                reaches_by(siege, 600);
                assert_eq!(edits(siege), (u32::from(!open), 0), "{facing} {open}");
            });
        }
    }
}

#[test]
fn a_ladder_is_left_half_way_and_at_its_foot_under_a_low_lintel() {
    let shaft = json!([
        ["air", 0, 64, 0, 0, 76, 0],
        ["ladder[facing=west]", 0, 64, 0, 0, 76, 0],
        ["air", -10, 70, 0, -1, 71, 0]
    ]);
    for (zombie, player) in [(64, 70), (70, 64)] {
        let scenario = with(corridor(2, shaft.clone()), "players/0/at", json!([-8.5, player, 0.5]));
        every_turn(with(scenario, "zombies/0/at", json!([-5.5, zombie, 0.5])), |siege| {
            reaches_by(siege, 600)
        });
    }
}

#[test]
fn a_corner_is_not_cut_through_fire() {
    let maze = json!([
        ["netherrack", -9, 63, -9, 9, 63, 9],
        ["fire", -9, 64, -9, 9, 64, 9],
        ["air", -9, 64, 4, -4, 64, 4],
        ["air", -4, 64, 0, -4, 64, 4],
        ["air", -4, 64, 0, 0, 64, 0]
    ]);
    every_turn(
        with(hunt(maze, ORIGIN, [-12.5, 64.0, 4.5], 1), "config/blockOpsEnabled", json!(false)),
        reaches,
    );
}

#[test]
fn a_crowd_climbs_a_ladder_on_a_tower_one_after_another() {
    let tower = json!([["bedrock", -3, 64, -3, 3, 75, 3], ["ladder[facing=west]", -4, 64, 0, -4, 75, 0]]);
    let scenario = hunt(tower, [0.5, 76.0, 0.5], [-9.5, 64.0, 6.5], 8);
    every_turn(with(scenario, "config/blockOpsEnabled", json!(false)), |siege| {
        assert!(siege.until(|siege| siege.tally.arrived.len() == 8).is_some());
        assert_eq!(siege.tally.hurt, 0.0);
    });
}

#[test]
fn a_door_that_lets_a_body_past_is_left_and_one_that_does_not_goes_as_a_unit() {
    for kind in ["oak_door", "iron_door"] {
        for (facing, open) in
            ["east", "south", "west", "north"].into_iter().flat_map(|way| [(way, true), (way, false)])
        {
            let half = |half, y| {
                json!([format!("{kind}[facing={facing},open={open},half={half}]"), 0, y, 0, 0, y, 0])
            };
            let mut siege = Siege::new(corridor(2, json!([half("lower", 64), half("upper", 65)])));
            reaches(&mut siege);
            let blocks = ["east", "west"].contains(&facing) != open;
            assert_eq!(edits(&siege), (blocks.into(), 0), "{kind} {facing} {open}");
        }
    }
}

#[test]
fn a_wide_door_from_another_mod_is_attacked_like_any_wall() {
    every_turn(corridor(3, json!([["gates:big_door", 0, 64, 0, 0, 66, 0]])), reaches);
}

#[test]
fn a_shaft_of_gravel_over_a_plug_is_priced_whole_and_buries_nobody() {
    let plug = json!([["stone", 0, 64, 0, 0, 65, 0], ["gravel", 0, 66, 0, 0, 71, 0]]);
    every_turn(corridor(2, plug), |siege| {
        let cost = siege.run(20).inspect(0).unwrap().cost.unwrap();
        assert!(cost >= 2 * (60 + 125) + 6 * (60 + 15), "{cost}");
        assert!(siege.until_bitten().is_some());
        assert_eq!((siege.tally.broken, siege.tally.hurt), (8, 0.0));
    });
}

#[test]
fn a_crowd_that_digs_into_a_dune_is_not_buried() {
    let dune = json!([
        ["sand", -6, 64, -6, 6, 70, 6],
        ["stone", -2, 67, -2, 2, 67, 2],
        ["air", -2, 64, -2, 2, 66, 2]
    ]);
    every_turn(hunt(dune, ORIGIN, [-19.5, 64.0, 0.5], 10), |siege| {
        assert!(siege.until(|siege| siege.tally.arrived.len() >= 6).is_some());
        assert_eq!(siege.tally.hurt, 0.0);
    });
}

#[test]
fn a_zombie_does_not_dig_down_onto_gravel_that_floats_over_lava() {
    let shaft = json!([
        ["dirt", -6, 63, 0, -6, 63, 0],
        ["gravel", -6, 62, 0, -6, 62, 0],
        ["lava", -6, 60, 0, -6, 61, 0],
        ["air", -5, 60, 0, 10, 61, 0]
    ]);
    every_turn(with(corridor(3, shaft), "players/0/at", json!([6.5, 60, 0.5])), |siege| {
        siege.run(600);
        assert_eq!((siege.tally.broken, siege.tally.hurt), (0, 0.0));
    });
}

#[test]
fn a_block_that_is_swapped_loses_its_cracks_and_its_progress() {
    for (other, broken) in [("air", 0), ("obsidian", 0), ("cobblestone", 1)] {
        let mut siege = Siege::new(corridor(2, json!([["stone", 0, 65, 0, 0, 65, 0]])));
        let swapped = siege.until(|siege| siege.game.cracks().values().any(|&stage| stage == 5)).unwrap();
        siege.set_block([0, 65, 0], other);
        assert!(siege.run(4).game.cracks().values().all(|&stage| stage == 0));
        siege.run(400);
        assert_eq!(siege.tally.broken, broken);
        assert!(siege.changes(Why::Break).iter().all(|&(tick, _)| tick >= swapped + 166));
    }
}

#[test]
fn on_open_ground_nothing_is_edited_even_with_late_orders() {
    for delay in [1, 10] {
        every_turn(
            with(hunt(json!([]), ORIGIN, [-20.5, 64.0, 7.5], 12), "orderDelay", json!(delay)),
            |siege| {
                siege.run(500);
                assert_eq!((edits(siege), siege.tally.arrived.len()), ((0, 0), 12));
            },
        );
    }
}

#[test]
fn two_abreast_do_not_wedge_in_a_doorway() {
    let wall = json!([["bedrock", -4, 64, -40, -4, 100, 40], ["air", -4, 64, 0, -4, 65, 0]]);
    every_turn(hunt(wall, [3.5, 64.0, 0.5], [-12.5, 64.0, 0.5], 20), |siege| {
        assert!(siege.until(|siege| siege.tally.arrived.len() == 20).is_some_and(|tick| tick < 1000));
    });
}

#[test]
fn a_zombie_turns_toward_a_step_before_it_jumps() {
    // The zombie starts at the foot of the step, on a walkway with a long drop on both sides. It faces away from
    // the step in one of the four turns.
    let walkway = json!([["bedrock", 0, 79, 0, 0, 79, 0], ["bedrock", 1, 80, 0, 9, 80, 0]]);
    every_turn(hunt(walkway, [9.5, 81.0, 0.5], [0.6, 80.0, 0.5], 1), |siege| {
        let floor = siege.zombie(0).at.y;
        siege.until(|siege| siege.zombie(0).at.y > floor + 1.1).expect("the zombie jumps");
        let ended = siege.until(|siege| siege.zombie(0).at.y < floor + 0.9 || siege.tally.bites > 0);
        assert!(ended.is_some() && siege.tally.bites > 0, "its first jump missed the step");
    });
}
