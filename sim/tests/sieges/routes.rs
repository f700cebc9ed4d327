//! Hunters that no field reaches: a straggler's phases, routes, the trail and sliding.

use hordeflow::contract::BodyId;
use hordeflow::engine::views::Activity;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};

/// A hunter 50 blocks west of a player whose field reaches 12.
fn off_the_grid(fill: Value, config: Value) -> Value {
    let mut scenario = json!({
        "ground": "bedrock",
        "fill": fill,
        "config": config,
        "players": [{"at": [30.5, 64, 0.5]}],
        "zombies": [{"at": [-19.5, 64, 0.5], "hunting": 0}],
        "ticks": 1400,
    });
    scenario["config"]["flowMaxGrid"] = json!(16);
    scenario["config"]["flowMargin"] = json!(4);
    scenario
}

/// A U-shaped wall that is open to the west.
fn hollow_wall() -> Value {
    json!([
        ["bedrock", -14, 64, -6, -14, 70, 6],
        ["bedrock", -24, 64, -6, -14, 70, -6],
        ["bedrock", -24, 64, 6, -14, 70, 6]
    ])
}

/// Plays to the first bite or the end. Returns each activity of zombie 0, with the tick on which it began.
fn activities(siege: &mut Siege) -> Vec<(Activity, u64)> {
    let mut activities = Vec::new();
    siege.until(|siege| {
        activities.push((siege.doing(0), siege.now()));
        siege.tally.bites > 0
    });
    activities.dedup_by_key(|&mut (activity, _)| activity);
    activities
}

fn does(siege: &mut Siege, activity: Activity) -> bool {
    activities(siege).iter().any(|&(done, _)| done == activity)
}

#[test]
fn a_hollow_wall_defeats_sliding_and_not_the_graph() {
    every_turn(off_the_grid(hollow_wall(), json!({"routeNodesPerTick": 0})), |siege| {
        assert_eq!(siege.run(500).tally.bites, 0);
        assert!(siege.zombie(0).at.x < -14.0);
    });
    every_turn(off_the_grid(hollow_wall(), json!({})), |siege| {
        assert!(does(siege, Activity::Routing) && siege.tally.bites > 0);
    });
}

#[test]
fn without_a_route_a_hunter_slides_along_a_plain_wall() {
    let wall = json!([["bedrock", -14, 64, -6, -14, 70, 9]]);
    every_turn(off_the_grid(wall.clone(), json!({"routeNodesPerTick": 0})), |siege| {
        assert!(does(siege, Activity::Sliding) && siege.tally.bites > 0);
    });
    let mut siege = Siege::new(off_the_grid(wall, json!({"routeNodesPerTick": 0, "routeSlideBlocks": 5})));
    assert!(!does(&mut siege, Activity::Sliding) && siege.tally.bites == 0);
}

#[test]
fn without_a_route_a_hunter_follows_the_footsteps_out_of_the_hollow() {
    let fled = |steps: u32| {
        let config = json!({"routeNodesPerTick": 0, "routeTrailSteps": steps});
        let mut scenario = off_the_grid(hollow_wall(), config);
        let walk = json!([[-27.5, 64, 0.5], [-27.5, 64, 10.5], [0.5, 64, 10.5], [30.5, 64, 0.5]]);
        scenario["players"] = json!([{"at": [-16.5, 64, 0.5], "walk": walk}]);
        // The zombie is caged until the player is far away.
        scenario["zombies"][0]["at"] = json!([-17.5, 64, -3.5]);
        let cage = [json!(["bedrock", -19, 64, -5, -17, 66, -3]), json!(["air", -18, 64, -4, -18, 65, -4])];
        scenario["fill"].as_array_mut().unwrap().extend(cage);
        scenario["events"] = json!([{"tick": 450, "fill": [["air", -19, 64, -5, -17, 66, -3]]}]);
        let mut siege = Siege::new(scenario);
        (does(&mut siege, Activity::Tracking), siege.tally.bites > 0)
    };
    assert_eq!([fled(256), fled(0)], [(true, true), (false, false)]);
}

#[test]
fn without_a_route_the_local_rules_dig() {
    let mut siege = Siege::new(off_the_grid(json!([["dirt", -14, 64, -40, -14, 68, 40]]), json!({})));
    assert!(siege.until_bitten().is_some() && siege.tally.broken > 0);
}

#[test]
fn past_its_field_a_hunter_walks_round_a_short_wall_and_digs_through_a_long_one() {
    for (half, block, digs) in [(4, "dirt", false), (30, "dirt", true), (22, "bedrock", false)] {
        // A persistent zombie is never uploaded.
        let scenario = json!({"fill": [["bedrock", -135, 63, -47, 8, 63, 47], [block, -123, 64, -half, -123, 68, half]],
            "players": [{"at": [0.5, 64, 0.5]}], "ticks": 2400,
            "zombies": [{"at": [-125.5, 64, 0.5], "hunting": 0, "persistent": true}]});
        let mut siege = Siege::new(scenario);
        assert!(does(&mut siege, Activity::Routing) || digs, "{half}");
        assert_eq!((siege.tally.bites > 0, siege.tally.broken > 0), (true, digs), "{half}");
    }
}

#[test]
fn hunters_follow_routes_when_no_field_is_left_for_their_prey() {
    let mut fill = Vec::new();
    let mut players = Vec::new();
    let mut zombies = Vec::new();
    for (index, z) in (0..52).map(|index| (index, index * 64)) {
        fill.extend([
            json!(["bedrock", -15, 63, z, 15, 63, z + 15]),
            json!(["bedrock", -8, 64, z + 5, 0, 68, z + 11]),
            json!(["air", -8, 64, z + 6, -1, 68, z + 10]),
        ]);
        players.push(json!({"at": [9.5, 64, z + 8], "mode": "villager"}));
        zombies.push(json!({"at": [-2.5, 64, z + 8], "hunting": index}));
    }
    let mut siege = Siege::new(json!({"fill": fill, "players": players, "zombies": zombies}));
    siege.run(120);
    assert_eq!((0..52).filter(|&id| siege.doing(id) == Activity::Routing).count(), 4);
    assert!(siege.game.engine().status().caps.iter().any(|cap| cap.contains("get simpler paths")));
    assert_eq!(siege.run(500).tally.biters.len(), 52);
}

#[test]
fn a_route_leads_round_a_wall_that_is_wider_than_the_field() {
    let mut scenario = off_the_grid(json!([["bedrock", 26, 64, -40, 26, 90, 34]]), json!({}));
    scenario["zombies"][0]["at"] = json!([24.5, 64, 0.5]);
    assert!(Siege::new(scenario).until_bitten().is_some());
}

#[test]
fn a_route_takes_short_cuts_by_line_of_sight() {
    let mut scenario = off_the_grid(json!([]), json!({"stragglerReturnTicks": 0}));
    scenario["zombies"][0]["at"] = json!([-35.5, 64, 30.5]);
    let mut siege = Siege::new(scenario);
    siege.until(|siege| siege.doing(0) == Activity::Routing).unwrap();
    let start = siege.zombie(0).at;
    let mut walked = 0.0;
    for _ in 0..400 {
        let before = siege.zombie(0).at;
        walked += siege.tick().zombie(0).at.flat_distance(before);
    }
    // Moves in eight directions would add 8 per cent.
    assert!(walked > 40.0 && walked < 1.06 * siege.zombie(0).at.flat_distance(start), "{walked}");
}

#[test]
fn a_straggler_goes_through_its_phases_on_time() {
    let config = json!({"stragglerDriftTicks": 30, "stragglerReturnTicks": 60});
    let mut scenario = off_the_grid(json!([]), config);
    scenario["players"][0]["at"] = json!([-8.5, 64, 0.5]);
    let mut siege = Siege::new(scenario);
    siege.until(|siege| siege.doing(0) == Activity::Walking).unwrap();
    siege.move_player(0, [-18.5, 64.0, 38.5]);
    let reason = |siege: &Siege| siege.inspect(0).unwrap().reason;
    let lost = siege.until(|siege| reason(siege).contains("last direction")).unwrap();
    let from = siege.zombie(0).at;
    let turned = siege.until(|siege| reason(siege).contains("nearest part")).unwrap();
    let corner = siege.zombie(0).at;
    let routed = siege.until(|siege| siege.doing(0) == Activity::Routing).unwrap();
    assert!(corner.x - from.x > 3.0 && siege.zombie(0).at.z - corner.z > 6.0);
    assert!((30..=40).contains(&(turned - lost)) && (60..=80).contains(&(routed - turned)));
    assert!(siege.until_bitten().is_some());
}

#[test]
fn a_straggler_that_gets_nowhere_is_released_and_rejoins_when_near() {
    let pit = json!([["air", -21, 58, -1, -19, 63, 1]]);
    let mut scenario = off_the_grid(pit, json!({"stragglerReleaseTicks": 200, "blockOpsEnabled": false}));
    scenario["zombies"][0]["at"] = json!([-18.5, 58, 0.5]);
    let mut siege = Siege::new(scenario);
    let released = siege.run(20).until(|siege| siege.doing(0) == Activity::Idle).unwrap();
    assert!((200..=290).contains(&released), "{released}");
    assert!(siege.run(200).inspect(0).unwrap().reason.contains("fell behind"));
    assert_eq!(siege.game.drive(BodyId(0)), None);
    siege.move_player(0, [-14.5, 64.0, 0.5]);
    assert!(siege.run(45).game.drive(BodyId(0)).is_some());
}

#[test]
fn a_straggler_that_makes_progress_is_kept() {
    let thick_wall = json!([["dirt", -16, 64, -40, -8, 68, 40]]);
    for fill in [hollow_wall(), thick_wall] {
        let mut siege = Siege::new(off_the_grid(fill, json!({"stragglerReleaseTicks": 120})));
        assert!(!does(siege.run(5), Activity::Idle) && siege.tally.bites > 0);
    }
}

#[test]
fn plane_mode_has_no_routes() {
    let mut siege = Siege::new(off_the_grid(hollow_wall(), json!({"flowMode": "plane"})));
    assert!(!does(&mut siege, Activity::Routing) && siege.tally.bites == 0);
}
