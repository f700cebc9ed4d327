//! Walking, jumping, stepping, climbing and swimming.

use hordeflow::contract::{Act, Drive, Steer};
use hordeflow::space::Vec3;
use serde_json::{Value, json};

use super::{assert_near, east, jumping, lone, toward};
use crate::harness::Siege;

const START: [f64; 3] = [0.5, 64.0, 0.5];

fn last_stride(path: &[Vec3]) -> Vec3 {
    path[path.len() - 1] - path[path.len() - 2]
}

fn top_speed(fill: Value, at: [f64; 3]) -> f64 {
    last_stride(&lone(fill, at).hold(east(), 150)).x
}

#[test]
fn an_adult_gathers_speed_as_in_the_game() {
    let path = lone(json!([]), START).hold(east(), 4);
    let mut before = 0.5;
    for (at, stride) in path.iter().zip([0.052_900, 0.081_783, 0.097_554, 0.106_164]) {
        assert_near(at.x - before, stride, 1e-6);
        before = at.x;
    }
}

#[test]
fn top_speed_is_2_33_blocks_a_second_and_less_on_ice_in_air_and_in_water() {
    assert_near(top_speed(json!([]), START), 0.116_520, 1e-6);
    assert_near(top_speed(json!([["ice", -5, 63, -5, 40, 63, 5]]), START), 0.112_203, 1e-6);
    assert_near(top_speed(json!([]), [0.5, 900.0, 0.5]), 0.051_111, 1e-6);
    assert_near(top_speed(json!([["water", -5, 64, -5, 40, 67, 5]]), START), 0.023, 1e-6);
}

#[test]
fn speed_counts_twice_so_a_baby_is_2_25_times_as_fast() {
    let baby = Drive { steer: east().steer.map(|steer| Steer { speed: 1.5, ..steer }), ..east() };
    assert_near(last_stride(&lone(json!([]), START).hold(baby, 60)).x, 0.262_170, 1e-6);
}

#[test]
fn soul_sand_and_cobwebs_slow_a_walker() {
    let on_soul_sand = top_speed(json!([["soul_sand", -5, 63, -5, 40, 63, 5]]), START);
    assert_near(on_soul_sand, 0.0529 / (1.0 - 0.546 * 0.4), 1e-6);
    assert_near(top_speed(json!([["cobweb", -5, 64, -5, 40, 64, 5]]), START), 0.0529 / 4.0, 1e-6);
}

#[test]
fn slime_takes_58_percent_of_a_walkers_velocity_in_each_tick() {
    let kept = 0.8 * 0.91 * (0.4 + 0.0784 * 0.2);
    let on_slime = top_speed(json!([["slime_block", -5, 63, -5, 40, 63, 5]]), START);
    assert_near(on_slime, 0.0529 * 0.216 / 0.512 / (1.0 - kept), 1e-6);
}

#[test]
fn a_head_turns_10_degrees_in_a_tick_and_stays_within_75_of_a_walkers_heading() {
    let off_east = |siege: &Siege| (siege.body().yaw + 90.0).rem_euclid(360.0);
    let look = Some(Vec3::new(-99.0, 65.0, 1.0));
    let mut siege = lone(json!([]), START);
    for tick in 1..=17 {
        siege.hold(Drive { look, ..Drive::default() }, 1);
        assert_near(off_east(&siege).into(), f64::from(tick) * 10.0, 1e-3);
    }
    siege.hold(Drive { look, ..east() }, 20);
    assert_near(off_east(&siege).into(), 75.0, 1e-3);
}

#[test]
fn bamboos_box_lies_where_its_column_puts_it() {
    // These are the game's offsets for bamboo in these columns, in sixtieths of a block.
    for (x, z, offset) in [(0, 0, -15), (3, 0, -3), (-7, 12, -13), (20, -9, 9)] {
        let lane = f64::from(z) + 0.5;
        let mut siege = lone(json!([["bamboo", x, 64, z, x, 66, z]]), [f64::from(x) - 1.5, 64.0, lane]);
        let end = siege.hold(toward(9999.0, 64.0, lane), 30)[29];
        assert_near(end.x + 0.3, f64::from(x) + 6.5 / 16.0 + f64::from(offset) / 60.0, 1e-6);
    }
}

#[test]
fn a_zombie_turns_at_most_90_degrees_in_a_tick() {
    let path = lone(json!([]), START).hold(toward(-99.0, 64.0, 1.5), 2);
    assert_near(path[0].x, 0.5, 1e-4);
    assert_near(path[0].z, 0.5529, 1e-4);
    assert_near(last_stride(&path).x, -0.0529, 1e-4);
}

#[test]
fn a_jump_peaks_at_1_2522_and_lands_on_its_twelfth_tick() {
    let heights = [
        0.42, 0.7532, 1.00134, 1.16611, 1.24919, 1.25220, 1.17676, 1.02442, 0.79674, 0.49520, 0.12130, 0.0,
        0.42,
    ];
    for (at, height) in lone(json!([]), START).hold(jumping(), 13).into_iter().zip(heights) {
        assert_near(at.y - 64.0, height, 1e-5);
    }
}

#[test]
fn a_held_jump_repeats_no_sooner_than_every_ten_ticks() {
    let path = lone(json!([["stone", 0, 66, 0, 0, 66, 0]]), START).hold(jumping(), 25);
    let take_offs: Vec<_> = (0..25).filter(|&tick| path[tick].y > 64.0).collect();
    assert_eq!(take_offs, [0, 10, 20]);
}

#[test]
fn honey_halves_a_jump() {
    let path = lone(json!([["honey_block", 0, 63, 0, 0, 63, 0]]), [0.5, 63.9375, 0.5]).hold(jumping(), 1);
    assert_near(path[0].y, 63.9375 + 0.21, 1e-6);
}

#[test]
fn a_flat_leap_covers_4_92_times_its_speed() {
    let mut siege = lone(json!([]), START);
    siege.act(Act::Leap(Vec3::new(0.55, 0.42, 0.0))).run(12);
    assert!(siege.body().on_ground);
    assert_near((siege.body().at.x - 0.5) / 0.55, 4.92, 0.005);
}

#[test]
fn vertical_velocity_rests_at_0_0784_and_ends_at_3_92() {
    assert_near(lone(json!([]), START).run(5).body().velocity.y, -0.0784, 1e-6);
    assert_near(lone(json!([]), [0.5, 2000.0, 0.5]).run(450).body().velocity.y, -3.92, 1e-3);
}

#[test]
fn drops_of_1_3_4_and_10_blocks_take_5_9_10_and_17_ticks() {
    for (depth, ticks) in [(1, 5), (3, 9), (4, 10), (10, 17)] {
        let mut siege =
            lone(json!([["stone", 0, 63 + depth, 0, 0, 63 + depth, 0]]), [0.5, f64::from(64 + depth), 0.5]);
        siege.set_block([0, 63 + depth, 0], "air");
        assert_eq!(siege.tick().until(|siege| siege.body().on_ground), Some(ticks), "from {depth} blocks");
    }
}

#[test]
fn a_walker_steps_up_to_0_6_and_no_higher() {
    let walk_at = |block: &str| lone(json!([[block, 2, 64, -3, 9, 64, 3]]), START).hold(east(), 40)[39];
    assert_eq!(walk_at("white_carpet").y, 64.0625);
    assert_eq!(walk_at("stone_slab").y, 64.5);
    assert_eq!(walk_at("stonecutter").y, 64.5625);
    assert_eq!(walk_at("stone_stairs[facing=east]").y, 65.0);
    for too_high in ["snow[layers=6]", "stone"] {
        assert_near(walk_at(too_high).x, 1.7, 1e-6);
    }
}

#[test]
fn carpet_closes_a_gap_two_blocks_high_to_an_adult() {
    let doorway = json!([["white_carpet", 1, 64, 0, 3, 64, 0], ["stone", 3, 66, 0, 3, 66, 0]]);
    assert_near(lone(doorway, START).hold(east(), 60)[59].x, 2.7, 1e-6);
}

#[test]
fn the_move_control_jumps_for_a_higher_point_within_one_block() {
    let step = || lone(json!([["stone", 2, 64, 0, 3, 64, 0]]), START);
    assert_eq!(step().hold(toward(2.5, 65.0, 0.5), 60)[59].y, 65.0);
    assert!(step().hold(toward(3.5, 65.0, 0.5), 60).iter().all(|at| at.y == 64.0));
}

#[test]
fn a_fence_is_too_high_to_jump() {
    let mut siege = lone(json!([["oak_fence[north=true,south=true]", 2, 64, -3, 2, 64, 3]]), START);
    let path = siege.hold(Drive { steer: east().steer, ..jumping() }, 100);
    assert_near(path[99].x, 2.375 - 0.3, 1e-6);
}

#[test]
fn a_walker_slides_along_a_wall() {
    let end = lone(json!([["stone", 1, 64, -9, 1, 66, 20]]), START).hold(toward(9.5, 64.0, 9.5), 60)[59];
    assert_near(end.x, 0.7, 1e-6);
    assert!(end.z > 4.0);
}

fn shaft(hatch: &str, y: f64) -> Siege {
    let fill = json!([
        ["stone", 1, 64, 0, 1, 80, 0],
        ["ladder[facing=west]", 0, 64, 0, 0, 73, 0],
        [hatch, 0, 74, 0, 0, 74, 0]
    ]);
    lone(fill, [0.5, y, 0.5])
}

#[test]
fn a_ladder_is_climbed_by_pushing_or_jumping_and_descended_without_harm() {
    for drive in [east(), jumping()] {
        assert_near(last_stride(&shaft("air", 64.0).hold(drive, 30)).y, (0.2 - 0.08) * 0.98, 1e-6);
    }
    let mut siege = shaft("air", 73.0);
    assert_near(last_stride(&siege.hold(Drive::default(), 30)).y, -0.15, 1e-6);
    assert_eq!((siege.run(60).body().at.y, siege.tally.hurt), (64.0, 0.0));
}

#[test]
fn a_sneaking_player_stays_on_a_ladder_and_sinks_through_scaffolding() {
    let height_after = |block: &str, sneaking: bool| {
        let fill = json!([["stone", 1, 64, 0, 1, 80, 0], [block, 0, 64, 0, 0, 73, 0]]);
        let players = json!([{"at": [0.5, 70, 0.5], "sneaking": sneaking}]);
        Siege::unplugged(json!({"ground": "stone", "fill": fill, "players": players})).run(60).player(0).y
    };
    assert_eq!([true, false].map(|on| height_after("ladder[facing=west]", on)), [70.0, 64.0]);
    assert_eq!([true, false].map(|on| height_after("scaffolding[distance=0]", on)), [64.0, 70.0]);
}

#[test]
fn scaffolding_is_walked_into_and_climbed_and_bears_a_body_from_above() {
    let tower = json!([["scaffolding[distance=0]", 2, 64, 0, 2, 67, 0]]);
    assert!(lone(tower.clone(), START).hold(east(), 40)[39].x > 4.0);
    let mut siege = lone(tower, [2.5, 64.0, 0.5]);
    siege.hold(Drive { jump_below: Some(68.0), ..Drive::default() }, 80);
    assert_eq!((siege.body().at.y, siege.body().on_ground), (68.0, true));
}

#[test]
fn overhanging_scaffolding_has_a_floor() {
    let arm = json!([["scaffolding[distance=1,bottom=true]", 0, 70, 0, 0, 70, 0]]);
    assert_eq!(lone(arm, [0.5, 70.6, 0.5]).run(40).body().at.y, 70.125);
}

#[test]
fn an_open_trapdoor_continues_only_a_ladder_on_its_own_wall() {
    let highest = |hatch| shaft(hatch, 70.0).hold(jumping(), 80).iter().map(|at| at.y).fold(0.0, f64::max);
    assert!(highest("oak_trapdoor[facing=west,open=true]") > 75.0);
    assert!(highest("oak_trapdoor[facing=north,open=true]") < 74.3);
    assert!(highest("oak_trapdoor[facing=west,open=false]") < 72.1);
}

#[test]
fn a_zombie_sinks_in_water_unless_it_jumps() {
    let pool = || lone(json!([["water", -3, 64, -3, 3, 90, 3]]), [0.5, 70.0, 0.5]);
    assert_near(last_stride(&pool().hold(Drive::default(), 80)).y, -0.025, 1e-6);
    let path = pool().hold(jumping(), 2);
    assert_near(path[0].y - 70.0, 0.3, 1e-6);
    assert_near(last_stride(&path).y, 0.3 * 0.8 - 0.005 + 0.3, 1e-6);
}

#[test]
fn a_zombie_is_in_water_from_the_tick_on_which_it_enters() {
    let mut siege = lone(json!([["water", 0, 60, 0, 0, 63, 0]]), [0.5, 66.0, 0.5]);
    siege.until(|siege| siege.body().at.y < 63.88);
    assert!(siege.body().in_water);
}

#[test]
fn lava_halves_velocity_in_each_tick() {
    let path = lone(json!([["lava", -3, 64, -3, 3, 75, 3]]), [0.5, 70.0, 0.5]).hold(east(), 25);
    assert_near(last_stride(&path).y, -0.04, 1e-6);
    assert!(last_stride(&path).x < 0.01);
}

#[test]
fn a_swimmer_at_the_surface_climbs_out_against_the_bank() {
    let mut siege = lone(json!([["water", -3, 58, -3, 0, 63, 3]]), [0.65, 63.5, 0.5]);
    let end = siege.hold(east(), 40)[39];
    assert!(end.x > 1.0 && end.y == 64.0, "{end:?}");
}

#[test]
fn a_current_adds_0_014_in_each_tick() {
    let stream = json!([
        ["water", 0, 64, 0, 0, 64, 0],
        ["water[level=1]", 1, 64, 0, 1, 64, 0],
        ["water[level=2]", 2, 64, 0, 2, 64, 0]
    ]);
    assert_near(lone(stream, [1.5, 64.0, 0.5]).tick().body().at.x, 1.514, 1e-9);
}

#[test]
fn overlapping_zombies_push_each_other_twice_in_a_tick() {
    // The pairs lie across the borders of the search grid's squares, in each direction.
    for (dx, dz) in [(0.25, 0.0), (-0.25, 0.25), (0.0, 0.25), (0.25, 0.25)] {
        let zombies = json!([{"at": [-dx / 2.0, 64, -dz / 2.0]}, {"at": [dx / 2.0, 64, dz / 2.0]}]);
        let mut siege = Siege::unplugged(json!({"ground": "stone", "zombies": zombies}));
        let bodies = &siege.tick().game.observation().bodies;
        let shove = Vec3::new(dx, 0.0, dz) * (2.0 * 0.05 / 0.25_f64.sqrt());
        assert_near((bodies[1].velocity.flat() - shove).length(), 0.0, 1e-8);
        assert_near((bodies[0].velocity.flat() + shove).length(), 0.0, 1e-8);
    }
}

#[test]
fn the_grid_finds_every_overlapping_pair() {
    let groups = json!([{"at": [0, 64, 0], "count": 300, "spread": 6}, {"at": [0, 64, 0], "count": 9, "spread": 6, "scale": 2.5}]);
    let mut siege = Siege::unplugged(json!({"ground": "stone", "zombies": groups}));
    for _ in 0..10 {
        let boxes: Vec<_> = siege.tick().zombies().iter().map(|pose| pose.aabb()).collect();
        let earlier =
            |index: usize| boxes[..index].iter().filter(|other| other.overlaps(boxes[index])).count();
        assert_eq!(siege.game.overlapping_pairs(), (0..boxes.len()).map(earlier).sum::<usize>());
    }
}

#[test]
fn players_and_climbers_are_not_pushed() {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "fill": [["vine[east=true]", 5, 64, 0, 5, 64, 0]],
        "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [0.7, 64, 0.5]}, {"at": [5.1, 64, 0.5]}, {"at": [4.9, 64, 0.5]}],
    }));
    siege.run(20);
    assert_eq!((siege.player(0).x, siege.zombie(1).at.x), (0.5, 5.1));
    assert!(siege.zombie(0).at.x > 1.1 && siege.zombie(2).at.x < 4.5);
}

#[test]
fn a_player_walks_4_317_blocks_a_second_up_steps_and_stops_at_the_last_point() {
    let walker = json!({"at": [0.5, 64, 0.5], "walk": [[20.5, 64, 0.5], [20.5, 65, 9.5]]});
    let mut siege = Siege::unplugged(
        json!({"ground": "stone", "fill": [["dirt", 15, 64, 5, 25, 64, 12]], "players": [walker]}),
    );
    let before = siege.run(30).player(0).x;
    assert_near(siege.run(20).player(0).x - before, 4.317, 1e-3);
    assert_near((siege.run(200).player(0) - Vec3::new(20.5, 65.0, 9.5)).length(), 0.0, 0.01);
}
