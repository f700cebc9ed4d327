//! An off-screen hunter that has a path returns in bounded time, and then stays in the world.

use std::f64::consts::TAU;

use fastrand::Rng;
use hordeflow::contract::BodyId;
use hordeflow::engine::views::TravelGoal;
use hordeflow::space::Vec3;
use hordeflow_sim::game::{Pose, identity};
use serde_json::{Value, json};

use crate::harness::Siege;
use crate::offscreen::lane;

const SURFACE_Y: f64 = 128.0;
const PRESENT_RANGES: [f64; 6] = [24.0, 40.0, 72.0, 104.0, 120.0, 150.0];
/// At the last two depths, a zombie on the surface at the return range is more than 128 blocks from the player.
const DEPTHS: [f64; 4] = [0.0, 30.0, 80.0, 170.0];

/// An open plain, with the player on a ledge this far below it. The player faces south.
fn plain(range: f64, depth: f64) -> Value {
    let side = range as i32 + 56;
    let feet = SURFACE_Y - depth;
    json!({"fill": [["stone", -side, 127, -side, side, 127, side], ["stone", 0, feet as i32 - 1, 0, 0, feet as i32 - 1, 0]],
           "config": {"presentRange": range, "returnRange": range, "blockOpsEnabled": false, "flowMaxGrid": 16, "flowMargin": 2},
           "players": [{"at": [0.5, feet, 0.5]}], "ticks": 3500})
}

fn is_in_plain_view(pose: &Pose, player: Vec3) -> bool {
    let way = pose.at - player;
    way.y == 0.0 && way.length() <= 96.0 && way.unit().z > 75_f64.to_radians().cos()
}

#[test]
fn a_hunter_returns_unseen_and_stays_at_every_range_facing_and_depth() {
    let mut rng = Rng::with_seed(1);
    for (range, depth) in PRESENT_RANGES.into_iter().flat_map(|range| DEPTHS.map(|depth| (range, depth))) {
        let hunter = |bearing: f64| {
            let (x, z) = bearing.sin_cos();
            let out = (range + 8.0) / x.abs().max(z.abs());
            json!({"at": [x * out, SURFACE_Y, z * out], "hunting": 0})
        };
        let mut scenario = plain(range, depth);
        scenario["zombies"] = json!([hunter(0.0), hunter(rng.f64() * TAU), hunter(rng.f64() * TAU)]);
        let mut siege = Siege::new(scenario);
        let back = siege.appearances(3);
        let case = format!("range {range}, depth {depth}: {back:?}");
        assert!(
            back.len() == 3 && !back.iter().any(|pose| is_in_plain_view(pose, siege.player(0))),
            "{case}"
        );
        assert_eq!((siege.run(100).zombies().len(), siege.tally.uploads), (3, 3), "{case}");
    }
}

#[test]
fn a_horde_night_brings_its_hunters_at_every_range_and_depth() {
    for (seed, range) in PRESENT_RANGES.into_iter().enumerate() {
        for depth in [DEPTHS[0], DEPTHS[1 + seed % 3]] {
            let mut scenario = plain(range, depth);
            scenario["ticks"] = json!(5000);
            scenario["seed"] = json!(seed);
            scenario["config"]["hordeNightEvery"] = 1.into();
            scenario["config"]["hordeNightSize"] = 4.into();
            scenario["config"]["hordeNightWaves"] = 1.into();
            let mut siege = Siege::new(scenario);
            let raiders = siege.appearances(4).len();
            assert_eq!((raiders, siege.run(100).zombies().len()), (4, 4), "range {range}, depth {depth}");
        }
    }
}

#[test]
fn a_hunter_that_cannot_get_out_of_sight_returns_at_the_far_edge() {
    let mut siege = Siege::new(lane());
    assert_eq!((siege.run(800).tally.uploads, siege.tally.returns), (1, 0));
    let back = siege.appearances(1);
    assert!(back.len() == 1 && back[0].at.z >= 50.0, "{back:?}");
}

#[test]
fn a_hunter_that_left_from_a_cave_returns_on_the_surface_in_the_end() {
    let mut siege = Siege::new(json!({"ticks": 4000, "config": {"blockOpsEnabled": false},
        "fill": [["stone", -16, -1, -16, 47, -1, 15], ["stone", 96, 89, -160, 303, 89, 159]],
        "players": [{"at": [0.5, 0, 0.5]}], "zombies": [{"at": [20.5, 0, 0.5], "hunting": 0}],
        "events": [{"tick": 10, "player": 0, "at": [220.5, 90, 0.5]}]}));
    let heights: Vec<_> = siege.appearances(1).iter().map(|pose| pose.at.y).collect();
    assert_eq!(heights, [90.0]);
}

#[test]
fn a_hunter_that_only_saw_its_prey_stays_on_the_hunt_far_above_it() {
    let mut scenario = plain(120.0, 170.0);
    scenario["fill"][0][4] = 300.into();
    scenario["players"][0]["at"] = json!([200.5, SURFACE_Y, 0.5]);
    scenario["zombies"] = json!([{"at": [190.5, SURFACE_Y, 0.5], "look": [200.5, SURFACE_Y, 0.5]}]);
    scenario["events"] = json!([{"tick": 30, "player": 0, "at": [0.5, SURFACE_Y - 170.0, 0.5]}]);
    let mut siege = Siege::new(scenario);
    assert_eq!(siege.appearances(1).len(), 1);
    assert!(siege.run(1500).game.drive(BodyId(0)).is_some_and(|drive| drive.target.is_some()));
}

/// A slow hunter is behind a player. It goes off screen when the player steps away, and returns when they come back.
fn commuter() -> Siege {
    Siege::new(json!({"fill": [["bedrock", -80, 63, -80, 80, 63, 80]], "ticks": 9000,
        "config": {"presentRange": 24, "navSpeed": 0.1, "offscreenUpgradeTicks": 500},
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [0.5, 64, -13.5], "hunting": 0}]}))
}

/// Keeps the hunter off screen for 200 ticks, and returns its level and the travel goals that it had.
fn trip(siege: &mut Siege) -> (u8, Vec<TravelGoal>) {
    siege.move_player(0, [0.5, 64.0, 60.5]);
    siege.until(|siege| siege.away() == 1).unwrap();
    let record = |siege: &Siege| siege.game.engine().offscreen_hunter(identity(BodyId(0))).unwrap();
    let intentions = (0..20).map(|_| record(siege.run(10)).intention).collect();
    let level = record(siege).level;
    let at = record(siege).at;
    siege.move_player(0, [at.x, 64.0, at.z + 14.0]);
    siege.until(|siege| siege.away() == 0).unwrap();
    (level, intentions)
}

#[test]
fn the_upgrade_timer_runs_on_through_returns_uploads_and_restarts() {
    let mut siege = commuter();
    let levels = [(); 3].map(|()| {
        siege.run(5).game.restart().unwrap();
        trip(&mut siege).0
    });
    assert_eq!(levels, [0, 0, 1]);
}

#[test]
fn a_pursuit_that_is_cut_into_short_trips_still_ends_in_a_rest() {
    let mut siege = commuter();
    assert!((0..13).any(|_| trip(&mut siege).1.contains(&TravelGoal::Rest)));
}

#[test]
fn an_offscreen_hunter_keeps_its_travel_goal_over_a_restart() {
    let mut siege = commuter();
    siege.run(10).move_player(0, [0.5, 64.0, 60.5]);
    let record = |siege: &Siege| siege.game.engine().offscreen_hunter(identity(BodyId(0))).unwrap();
    siege.run(100).game.restart().unwrap();
    assert_eq!(record(&siege).intention, TravelGoal::Pursue);
}

/// A hunter behind its player's back at this time of day, just outside potato mode's present range.
fn by_day(time: u64) -> Value {
    json!({"fill": [["stone", -80, 63, -80, 80, 63, 80], ["stone", -1, 70, -32, 1, 70, -29]],
           "time": time, "ticks": 1500, "config": {"presentRange": 24},
           "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [0.5, 64, -30.5], "hunting": 0}]})
}

#[test]
fn lamps_do_not_keep_off_a_hunter_that_has_walked_all_the_way() {
    let mut scenario = by_day(18_000);
    scenario["fill"] = json!([["glowstone", -48, 63, -48, 47, 63, 47]]);
    let mut siege = Siege::new(scenario);
    assert_eq!((siege.finish().zombies().len(), siege.tally.uploads, siege.tally.returns), (1, 1, 1));
}

#[test]
fn an_offscreen_hunter_waits_for_dusk_and_is_never_burnt() {
    let mut siege = Siege::new(by_day(11_800));
    assert_eq!((siege.run(700).tally.uploads, siege.tally.returns), (1, 0));
    assert!(siege.until_bitten().is_some());
    assert_eq!(siege.tally.hurt, 0.0);
}

#[test]
fn by_day_a_hunter_returns_only_as_a_husk_with_a_helmet_in_shade_or_in_rain_even_after_a_restart() {
    let returns = |change: fn(&mut Value)| {
        let mut scenario = by_day(6000);
        change(&mut scenario);
        let mut siege = Siege::new(scenario);
        siege.run(50).game.restart().unwrap();
        siege.run(300).tally.returns
    };
    assert_eq!(returns(|_| {}), 0);
    assert_eq!(returns(|it| it["fill"][1] = json!(["glass", -9, 70, -32, 9, 70, 0])), 0);
    assert_eq!(returns(|it| it["fill"][1] = json!(["oak_planks", -9, 70, -32, 9, 70, 0])), 1);
    assert_eq!(returns(|it| it["zombies"][0]["husk"] = true.into()), 1);
    assert_eq!(returns(|it| it["zombies"][0]["helmet"] = true.into()), 1);
    assert_eq!(returns(|it| it["weather"] = "rain".into()), 1);
}
