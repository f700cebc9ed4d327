//! Hunters that no player is near: which go off screen, how they travel, and where they return.

use hordeflow::contract::{BodyId, Ticks};
use hordeflow::engine::views::{OffscreenView, TravelGoal};
use hordeflow_sim::game::{Event, Pose, identity};
use hordeflow_sim::scenario::Mode;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn, play};

/// Five hunters at the west end of a long floor, whose player teleports 300 blocks east at tick 20.
fn left_behind(fill: Value, config: Value) -> Value {
    let mut rows = vec![json!(["bedrock", -48, 63, -48, 351, 63, 47])];
    rows.extend(fill.as_array().cloned().unwrap_or_default());
    json!({"fill": rows, "config": config, "players": [{"at": [0.5, 64, 0.5]}],
           "zombies": [{"at": [-19.5, 64, 0.5], "count": 5, "spread": 3, "hunting": 0}],
           "events": [{"tick": 20, "player": 0, "at": [300.5, 64, 0.5]}], "ticks": 4500})
}

fn plain() -> Value {
    left_behind(json!([]), json!({}))
}

/// Hunters are left behind in potato mode. The player stays so near that the game does not despawn those that remain on
/// screen.
fn left_nearby(fill: Value, config: Value) -> Value {
    let mut scenario = left_behind(fill, config);
    scenario["config"]["presentRange"] = json!(24);
    scenario["events"][0]["at"][0] = json!(90.5);
    scenario
}

/// Hunters are left behind, and no chunk is loaded from x = 48 to 127. The fills make the land beyond that gap.
fn across_the_unloaded(fill: Value) -> Value {
    let mut scenario = left_behind(fill, json!({}));
    scenario["fill"][0] = json!(["bedrock", -48, 63, -48, 47, 63, 47]);
    scenario
}

/// A hunter outside the present range, in a lane that has no cover. The player faces down it.
pub fn lane() -> Value {
    json!({"ticks": 1500, "config": {"presentRange": 60},
        "fill": [["bedrock", -1, 63, -1, 1, 66, 140], ["air", 0, 64, 0, 0, 65, 139]],
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [0.5, 64, 70.5], "hunting": 0}]})
}

impl Siege {
    fn record_of(&self, id: u32) -> Option<OffscreenView> {
        self.game.engine().offscreen_hunter(identity(BodyId(id)))
    }

    pub fn away(&self) -> usize {
        self.game.engine().status().offscreen
    }

    /// Plays until `count` zombies have returned or the scenario ends. Returns the pose of each at its return.
    pub fn appearances(&mut self, count: usize) -> Vec<Pose> {
        let mut poses = Vec::new();
        while poses.len() < count && !self.game.is_over() {
            for event in &self.tick().game.frame().events.clone() {
                if let Event::Return { zombie } = event {
                    poses.push(self.zombie(zombie.0));
                }
            }
        }
        poses
    }
}

#[test]
fn hunters_left_behind_travel_at_a_walk_return_once_and_bite() {
    every_turn(plain(), |siege| {
        assert_eq!((siege.run(100).zombies().len(), siege.away()), (0, 5));
        let back = siege.appearances(5);
        assert!(back.iter().all(|pose| (96.0..=104.5).contains(&pose.at.flat_distance(siege.player(0)))));
        // The trip is 210 blocks at 8.6 ticks each, with a rest or two.
        assert!((1800..2400).contains(&siege.now()), "{}", siege.now());
        assert!(siege.until_bitten().is_some());
        assert_eq!((siege.tally.uploads, siege.tally.returns, siege.tally.deaths), (5, 5, 0));
    });
}

#[test]
fn a_hunter_in_the_corner_of_its_zone_stays_under_orders() {
    let mut siege = Siege::new(json!({"fill": [["stone", -4, 63, -4, 130, 63, 130]], "ticks": 100,
        "events": [{"tick": 20, "player": 0, "at": [0.5, 64, 0.5]}],
        "players": [{"at": [90.5, 64, 90.5]}], "zombies": [{"at": [118.5, 64, 118.5], "hunting": 0}]}));
    assert_eq!(siege.finish().tally.uploads, 0);
    assert!(siege.game.drive(BodyId(0)).is_some());
}

#[test]
fn any_player_in_the_zone_keeps_a_hunter_in_the_world() {
    let mut scenario = plain();
    scenario["players"] = json!([{"at": [0.5, 64, 0.5]}, {"at": [60.5, 64, 0.5], "mode": "creative"}]);
    assert_eq!(Siege::new(scenario).run(300).tally.uploads, 0);
}

#[test]
fn only_zombies_that_hunt_a_player_go_off_screen() {
    let mut scenario = plain();
    scenario["players"] = json!([{"at": [300.5, 64, 0.5]}, {"at": [0.5, 64, 0.5], "mode": "villager"}]);
    scenario["zombies"] = json!([{"at": [-9.5, 64, 0.5], "hunting": 1}, {"at": [90.5, 64, 30.5]}]);
    assert_eq!(Siege::new(scenario).run(300).tally.uploads, 0);

    let mut siege = Siege::new(plain());
    siege.run(10).game.set_mode(0, Mode::Spectator);
    assert_eq!(siege.run(300).tally.uploads, 0);
}

#[test]
fn a_penned_hunter_stays_put_and_its_free_neighbour_goes() {
    let pen = json!([["cobblestone", -30, 64, -10, -10, 65, 10], ["air", -29, 64, -9, -11, 65, 9]]);
    let mut scenario = left_nearby(pen, json!({"blockOpsEnabled": false}));
    scenario["zombies"] =
        json!([{"at": [-19.5, 64, 0.5], "hunting": 0}, {"at": [-19.5, 64, 12.5], "hunting": 0}]);
    every_turn(scenario, |siege| {
        siege.run(700);
        assert_eq!(siege.zombies().iter().map(|pose| pose.id.0).collect::<Vec<_>>(), [0]);
        assert_eq!(siege.away(), 1);
    });
}

#[test]
fn nobody_goes_off_screen_with_the_option_off() {
    let scenario = left_behind(json!([]), json!({"offscreenEnabled": false}));
    assert_eq!(Siege::new(scenario).run(200).tally.uploads, 0);
}

#[test]
fn potato_mode_uploads_at_24_and_returns_within_16_behind_the_players_back() {
    let mut siege = Siege::new(json!({"fill": [["stone", -80, 63, -80, 80, 63, 80]], "ticks": 900,
        "config": {"presentRange": 24}, "players": [{"at": [0.5, 64, 0.5]}],
        "zombies": [{"at": [0.5, 64, -30.5], "hunting": 0}]}));
    let back = siege.appearances(1);
    assert!((-16.0..-14.0).contains(&back[0].at.z), "{back:?}");
    assert!(siege.until_bitten().is_some());
}

#[test]
fn an_offscreen_hunter_in_plain_view_returns_as_soon_as_it_has_cover() {
    let mut siege = Siege::new(lane());
    assert_eq!((siege.run(500).tally.uploads, siege.tally.returns), (1, 0));
    siege.set_block([0, 65, 2], "stone");
    assert_eq!(siege.run(100).tally.returns, 1);
}

#[test]
fn an_offscreen_hunter_regenerates_and_gains_capped_levels_that_show_in_its_health() {
    let config = json!({"offscreenUpgradeTicks": 300, "offscreenMaxLevel": 2});
    let mut siege = Siege::new(left_behind(json!([]), config));
    siege.game.strike_zombie(BodyId(0), 0, 10.0);
    let early = siege.run(100).record_of(0).unwrap();
    let later = siege.run(300).record_of(0).unwrap();
    assert_eq!((early.level, later.level), (0, 1));
    assert!((later.health - early.health - 0.15).abs() < 0.01, "{early:?} {later:?}");
    assert!(siege.appearances(5).iter().all(|pose| pose.health == 24.0));
}

#[test]
fn an_offscreen_hunter_is_updated_every_6_ticks() {
    let mut siege = Siege::new(plain());
    siege.game.strike_zombie(BodyId(0), 0, 10.0);
    siege.run(100);
    let changed = |_: &Ticks| siege.record_of(0) != siege.tick().record_of(0);
    assert_eq!((0..60).filter(changed).count(), 10);
}

#[test]
fn an_offscreen_hunter_that_has_lost_the_trail_rests_and_roams_by_turns() {
    let mut scenario = left_behind(json!([]), json!({"offscreenTrackRange": 100}));
    scenario["zombies"] = json!([{"at": [-9.5, 64, 0.5], "look": [0.5, 64, 0.5]}]);
    let mut siege = Siege::new(scenario);
    siege.run(100);
    let intentions: Vec<_> = (0..100).map(|_| siege.run(10).record_of(0).unwrap().intention).collect();
    assert!(intentions.contains(&TravelGoal::Rest) && !intentions.contains(&TravelGoal::Pursue));
    assert!(intentions.iter().any(|intention| matches!(intention, TravelGoal::Roam(_))));
}

#[test]
fn a_hunter_that_only_saw_its_prey_follows_it_off_screen_and_finds_it_again() {
    let mut scenario = plain();
    scenario["zombies"] = json!([{"at": [-9.5, 64, 0.5], "look": [0.5, 64, 0.5]}]);
    let mut siege = Siege::new(scenario);
    assert!(siege.until_bitten().is_some());
    assert_eq!(siege.tally.returns, 1);
}

#[test]
fn offscreen_hunters_are_capped_and_expire() {
    let config = json!({"offscreenMaxRecords": 3, "offscreenLifetimeTicks": 100});
    let mut siege = Siege::new(left_nearby(json!([]), config));
    assert_eq!((siege.run(100).away(), siege.zombies().len()), (3, 2));
    assert_eq!(siege.run(80).away(), 0);
}

#[test]
fn a_recall_leaves_no_hunter_off_screen_and_uploads_no_more() {
    for (tick, uploads) in [(10, 0), (100, 5)] {
        let mut siege = Siege::new(plain());
        siege.run(tick).game.engine_mut().recall_hunters(true);
        assert_eq!((siege.tick().away(), siege.run(300).away(), siege.tally.uploads), (0, 0, uploads));
    }
}

#[test]
fn offscreen_hunters_pass_a_wall_by_its_gap_and_wait_at_one_that_has_none() {
    let wall = json!([["stone", 100, 64, -48, 100, 66, 47]]);
    let mut scenario = left_behind(wall, json!({}));
    // The rim keeps the hunters off the unloaded land on either side.
    let rims = [json!(["stone", -48, 64, -48, 351, 66, -48]), json!(["stone", -48, 64, 47, 351, 66, 47])];
    scenario["fill"].as_array_mut().unwrap().extend(rims);
    scenario["ticks"] = 8000.into();
    every_turn(scenario, |siege| {
        assert_eq!((siege.run(3000).tally.returns, siege.away()), (0, 5));
        for y in [64, 65] {
            siege.set_block([100, y, 30], "air");
        }
        assert_eq!(siege.appearances(5).len(), 5);
    });
}

#[test]
fn hunters_return_outside_a_walled_compound_of_200_by_200() {
    let land = json!([
        ["bedrock", 128, 63, -128, 431, 63, 127],
        ["stone", 190, 64, -110, 410, 68, 110],
        ["air", 191, 64, -109, 409, 68, 109]
    ]);
    every_turn(across_the_unloaded(land), |siege| {
        while siege.tally.returns < 5 {
            let back = siege.appearances(1);
            // A hunter that comes late may walk in through the hole that the others have made.
            let outside = back.iter().all(|pose| pose.at.y == 64.0 && pose.at.x < 190.0);
            assert!(!back.is_empty() && (outside || siege.tally.broken >= 2), "{back:?}");
        }
    });
}

#[test]
fn offscreen_hunters_get_out_of_a_hollow_wall_by_a_route() {
    let hollow = json!([["bedrock", 40, 64, -20, 80, 68, 20], ["air", 40, 64, -19, 79, 68, 19]]);
    let back = |config| Siege::new(left_behind(hollow.clone(), config)).appearances(5).len();
    assert_eq!([json!({}), json!({"routeNodesPerTick": 0})].map(back), [5, 0]);
}

#[test]
fn under_a_nether_roof_hunters_return_on_the_floor() {
    let land = json!([["netherrack", 128, 63, -48, 351, 66, 47], ["bedrock", 128, 74, -48, 351, 75, 47]]);
    let mut scenario = across_the_unloaded(land);
    scenario["events"][0]["at"] = json!([300.5, 67, 0.5]);
    every_turn(scenario, |siege| {
        let heights: Vec<_> = siege.appearances(5).iter().map(|pose| pose.at.y).collect();
        assert_eq!(heights, [67.0; 5]);
    });
}

#[test]
fn an_offscreen_hunter_does_not_come_to_rest_inside_walls_that_load_around_it() {
    let mut scenario = across_the_unloaded(json!([["bedrock", 288, 63, -16, 319, 63, 15]]));
    let compound = json!([
        ["bedrock", 128, 63, -48, 351, 63, 47],
        ["stone", 140, 64, -40, 340, 68, 40],
        ["air", 141, 64, -39, 339, 68, 39]
    ]);
    scenario["events"].as_array_mut().unwrap().push(json!({"tick": 1900, "fill": compound}));
    let mut siege = Siege::new(scenario);
    assert!(siege.run(1899).record_of(0).unwrap().at.x > 150.0);
    let back = siege.appearances(5);
    assert!(back.iter().all(|pose| pose.at.x < 140.0 || pose.at.z.abs() > 40.0), "{back:?}");
    assert!(!back.is_empty());
}

#[test]
fn nobody_returns_in_water_or_on_magma() {
    let land = json!([["magma_block", 190, 63, -48, 197, 63, 47], ["water", 198, 64, -47, 200, 64, 46]]);
    let mut siege = Siege::new(left_behind(land, json!({})));
    let back = siege.appearances(5);
    assert!(back.len() == 5 && back.iter().all(|pose| pose.at.x > 201.0), "{back:?}");
}

#[test]
fn late_orders_upload_and_return_each_hunter_once() {
    let mut scenario = plain();
    scenario["orderDelay"] = 10.into();
    let tally = &play(scenario).tally;
    assert_eq!((tally.uploads, tally.returns), (5, 5));
}
