//! Options of fields and routes.

use hordeflow::contract::BodyId;
use serde_json::{Value, json};

use super::{compare, is_bitten};
use crate::harness::Siege;
use crate::horde::{ORIGIN, corridor, hunt, with};

/// One zombie 30 blocks west of its prey. It does not leap.
fn long_walk(fill: Value) -> Value {
    with(hunt(fill, ORIGIN, [-29.5, 64.0, 0.5], 1), "config/leapEnabled", json!(false))
}

/// A zombie 50 blocks west of a player whose field reaches 12 blocks, so that it needs a route.
fn beyond_the_field(fill: Value) -> Value {
    json!({
        "ground": "bedrock",
        "fill": fill,
        "config": {"flowMaxGrid": 16, "flowMargin": 4},
        "players": [{"at": [30.5, 64, 0.5]}],
        "zombies": [{"at": [-19.5, 64, 0.5], "hunting": 0}],
        "ticks": 900,
    })
}

/// Plays to the first bite or the end, and returns the highest value that `measure` had on the way.
fn highest(siege: &mut Siege, measure: impl Fn(&Siege) -> f64) -> f64 {
    let mut highest = f64::MIN;
    siege.until(|siege| {
        highest = highest.max(measure(siege));
        siege.tally.bites > 0
    });
    highest
}

/// A corridor with an obstacle in its middle, and a side passage round it that is 16 steps longer.
fn corridor_with_a_detour(obstacle: Value) -> Value {
    let fill = json!([
        ["bedrock", -4, 63, 1, 3, 66, 9],
        ["air", -3, 64, 1, 2, 65, 8],
        ["bedrock", -2, 64, 1, 1, 65, 7],
        obstacle
    ]);
    corridor(2, fill)
}

fn plug_with_a_detour() -> Value {
    corridor_with_a_detour(json!(["dirt", 0, 64, 0, 0, 65, 0]))
}

/// Plays to the first bite, and says whether a block was broken or placed.
fn edits_on_its_path(siege: &mut Siege) -> bool {
    assert!(is_bitten(siege));
    siege.tally.broken + siege.tally.placed > 0
}

#[test]
fn a_longer_recompute_interval_solves_less_often_while_the_prey_walks() {
    let scenario = with(long_walk(json!([])), "players/0/walk", json!([[35.5, 64, 0.5]]));
    let [often, seldom] = compare(&scenario, "flowRecomputeInterval", [10, 60], |siege| {
        siege.run(160).game.engine().status().solves
    });
    assert!(often > 2 * seldom && seldom > 0);
}

#[test]
fn a_plane_leads_over_a_ridge_only_within_the_vertical_tolerance() {
    let scenario =
        with(long_walk(json!([["bedrock", -16, 64, -4, -14, 64, 4]])), "config/flowMode", json!("plane"));
    let crosses_the_ridge = compare(&scenario, "flowVerticalTolerance", [0, 1], |siege| {
        let top = highest(siege, |siege| siege.zombie(0).at.y);
        assert!(siege.tally.bites > 0);
        top >= 65.0
    });
    assert_eq!(crosses_the_ridge, [false, true]);
}

#[test]
fn expensive_straight_steps_make_a_zombie_dig_instead_of_walking_round() {
    assert_eq!(compare(&plug_with_a_detour(), "flowOrthoCost", [3, 50], edits_on_its_path), [false, true]);
}

#[test]
fn a_high_break_cost_makes_a_zombie_walk_round_instead_of_digging() {
    assert_eq!(compare(&plug_with_a_detour(), "flowBreakCost", [0, 1000], edits_on_its_path), [true, false]);
}

#[test]
fn a_high_build_cost_makes_a_zombie_walk_round_instead_of_bridging() {
    let gap = corridor_with_a_detour(json!(["air", -1, 50, 0, 0, 63, 0]));
    assert_eq!(compare(&gap, "flowBuildCost", [0, 1000], edits_on_its_path), [true, false]);
}

#[test]
fn the_diagonal_cost_raises_the_cost_of_a_diagonal_path_only() {
    let diagonal = hunt(json!([]), ORIGIN, [-9.5, 64.0, -9.5], 1);
    let straight = hunt(json!([]), ORIGIN, [-9.5, 64.0, 0.5], 1);
    let cost = |siege: &mut Siege| {
        siege.until(|siege| siege.inspect(0).is_some_and(|zombie| zombie.cost.is_some()));
        siege.inspect(0).unwrap().cost.unwrap()
    };
    let [cheap, expensive] = compare(&diagonal, "flowDiagonalCost", [10, 18], cost);
    assert!(expensive > cheap + 40);
    let [before, after] = compare(&straight, "flowDiagonalCost", [10, 18], cost);
    assert_eq!(before, after);
}

#[test]
fn a_larger_waypoint_step_aims_farther_ahead() {
    // Near its prey a zombie aims at the prey itself, so only the first half of the walk counts.
    let scenario = with(long_walk(json!([])), "ticks", json!(120));
    let aim = |siege: &Siege| {
        let steer = siege.game.drive(BodyId(0)).and_then(|drive| drive.steer);
        steer.map_or(0.0, |steer| steer.to.flat_distance(siege.zombie(0).at))
    };
    let [near, far] = compare(&scenario, "flowWaypointStep", [2, 12], |siege| highest(siege.run(30), aim));
    assert!(near < 4.0 && far > 9.0);
}

#[test]
fn a_route_out_of_a_deep_hollow_needs_enough_route_nodes() {
    let hollow = json!([
        ["bedrock", -14, 64, -12, -14, 70, 12],
        ["bedrock", -30, 64, -12, -14, 70, -12],
        ["bedrock", -30, 64, 12, -14, 70, 12]
    ]);
    assert_eq!(
        compare(&beyond_the_field(hollow), "routeMaxNodes", [1024, 131_072], is_bitten),
        [false, true]
    );
}

#[test]
fn a_wall_cost_keeps_a_route_away_from_walls() {
    // The straight line to the prey runs along this wall.
    let scenario = beyond_the_field(json!([["bedrock", -14, 64, 1, 14, 70, 1]]));
    let [free, costly] = compare(&scenario, "routeWallCost", [0, 50], |siege| {
        let mut ticks_beside_the_wall = 0;
        let arrival = siege.until(|siege| {
            let cell = siege.zombie(0).at.cell();
            ticks_beside_the_wall += u32::from(cell.x.abs() <= 14 && (0..=2).contains(&cell.z));
            cell.x > 14
        });
        assert!(arrival.is_some());
        ticks_beside_the_wall
    });
    assert!(free > 2 * costly);
}
