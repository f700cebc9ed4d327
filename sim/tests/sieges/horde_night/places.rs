//! Where a horde night's zombies appear, and where they never do.

use hordeflow::engine::views::NoStart;
use hordeflow_sim::game::Pose;
use serde_json::{Value, json};

use super::{announced, open_ground};
use crate::harness::{Siege, every_turn};

/// A player at the origin with one wave of six, among these blocks and no others.
fn among(fill: Value, config: Value) -> Value {
    let mut scenario = open_ground(config);
    scenario["fill"] = fill;
    scenario["config"]["presentRange"] = 120.into();
    scenario
}

/// Returns how far a zombie is from the origin along x or z, whichever is more.
fn reach(pose: &Pose) -> i32 {
    pose.at.cell().x.abs().max(pose.at.cell().z.abs())
}

fn assert_all_six(siege: &mut Siege, is_right: impl Fn(&Pose) -> bool) {
    let raiders = siege.appearances(6);
    assert!(raiders.len() == 6 && raiders.iter().all(is_right), "{raiders:?}");
}

fn assert_is_spared(scenario: Value, reason: NoStart) {
    let mut siege = Siege::new(scenario);
    let status = siege.run(1500).game.engine().status();
    assert_eq!(Vec::from_iter(status.spared_players.iter().map(|spared| spared.reason)), [reason]);
    let night = siege.game.night();
    assert!(night.bars.is_empty() && !night.forbids_sleep && night.wave == 0, "{night:?}");
    assert_eq!((announced(siege.finish()), siege.tally.spawned), (vec![], 0));
}

fn sea_round(land: Value) -> Value {
    json!([["stone", -160, 57, -160, 159, 57, 159], ["water", -160, 58, -160, 159, 62, 159], land])
}

#[test]
fn they_come_on_an_island_with_cliffs_in_a_swamp_and_over_the_void() {
    let places = [
        sea_round(json!(["stone", -32, 58, -32, 32, 63, 32])),
        json!([
            ["mud", -160, 62, -160, 159, 62, 159],
            ["water", -160, 63, -160, 159, 63, 159],
            ["mud", 0, 63, 0, 0, 63, 0]
        ]),
        json!([["air", -160, 63, -160, 159, 63, 159], ["end_stone", -40, 60, -40, 40, 63, 40]]),
    ];
    for fill in places {
        let mut siege = Siege::new(among(fill, json!({})));
        assert_all_six(&mut siege, |pose| pose.at.flat().length() >= 23.0);
        assert!(siege.until_bitten().is_some());
    }
}

#[test]
fn only_swimmers_come_across_open_sea() {
    let rock = || sea_round(json!(["stone", -2, 58, -2, 2, 62, 2]));
    let on_the_rock = |config| {
        let mut scenario = among(rock(), config);
        scenario["players"][0]["at"][1] = 63.into();
        scenario
    };
    assert_is_spared(on_the_rock(json!({})), NoStart::NoGround);
    assert!(Siege::new(on_the_rock(json!({"cannotSwim": false}))).until_bitten().is_some());
}

#[test]
fn they_never_appear_in_a_claim() {
    let claimed = |reach: i32| {
        let mut scenario = among(json!([["stone", -128, 63, -128, 127, 63, 127]]), json!({}));
        scenario["claims"] = json!([[-reach, 0, -reach, reach, 100, reach]]);
        scenario
    };
    assert_all_six(&mut Siege::new(claimed(70)), |pose| reach(pose) > 70);
    assert_is_spared(claimed(127), NoStart::Claimed);
}

/// A wall of this half width, with stairs on its inside and a pond and a hut in the yard.
fn walled_town(half: i32) -> Vec<Value> {
    vec![
        json!(["stone", -160, 60, -160, 159, 63, 159]),
        json!(["cobblestone", -half, 64, -half, half, 66, half]),
        json!(["air", 1 - half, 64, 1 - half, half - 1, 66, half - 1]),
        json!(["cobblestone", half - 1, 64, 0, half - 1, 65, 0]),
        json!(["cobblestone", half - 2, 64, 0, half - 2, 64, 0]),
        json!(["water", 8, 61, 8, 14, 63, 14]),
        json!(["oak_planks", -2, 64, -2, 2, 67, 2]),
        json!(["air", -1, 64, -1, 1, 66, 1]),
    ]
}

#[test]
fn they_appear_outside_a_wide_wall_under_any_preset() {
    every_turn(among(walled_town(70).into(), json!({})), |siege| {
        assert_all_six(siege, |pose| reach(pose) > 70)
    });
    let mut potato = among(walled_town(40).into(), json!({"preset": "potato"}));
    potato["config"]["presentRange"] = 24.into();
    let mut siege = Siege::new(potato);
    assert_all_six(&mut siege, |pose| reach(pose) > 40);
    assert!(siege.until_bitten().is_some());
}

#[test]
fn a_walled_town_in_the_sea_is_spared() {
    let mut fill =
        vec![json!(["stone", -160, 59, -160, 159, 59, 159]), json!(["water", -160, 60, -160, 159, 63, 159])];
    fill.push(json!(["stone", -40, 60, -40, 40, 63, 40]));
    fill.extend(walled_town(40).into_iter().skip(1));
    assert_is_spared(among(fill.into(), json!({})), NoStart::Walled);
}

#[test]
fn a_breach_does_not_let_a_later_wave_appear_inside_the_walls() {
    let fill = json!([
        ["bedrock", -96, 63, -96, 95, 63, 95],
        ["dirt", -40, 64, -40, 40, 72, 40],
        ["air", -39, 64, -39, 39, 72, 39]
    ]);
    let mut scenario = among(fill, json!({"hordeNightWaves": 2}));
    scenario["config"]["presentRange"] = 24.into();
    let mut siege = Siege::new(scenario);
    siege.appearances(3);
    siege.until(|siege| siege.game.night().wave == 2).unwrap();
    assert!(siege.tally.broken >= 2 && siege.tally.bites > 0);
    assert_all_six(&mut siege, |pose| reach(pose) > 40);
}

#[test]
fn caves_serve_a_player_underground_unless_they_are_lit_and_never_one_on_the_surface() {
    let heights = |player_y: i32, floor: &str| {
        let fill = json!([
            ["stone", -80, 20, -80, 79, 63, 79],
            ["air", -70, 30, -3, 70, 33, 3],
            [floor, -70, 29, -3, 70, 29, 3]
        ]);
        let mut scenario = among(fill, json!({}));
        scenario["players"][0]["at"][1] = player_y.into();
        Vec::from_iter(Siege::new(scenario).appearances(6).iter().map(|pose| pose.at.y as i32))
    };
    assert_eq!(
        [heights(30, "stone"), heights(30, "glowstone"), heights(64, "stone")],
        [[30; 6], [64; 6], [64; 6]]
    );
}

#[test]
fn under_the_roof_of_the_nether_they_come_on_the_players_level() {
    let fill = json!([
        ["netherrack", -80, 60, -80, 79, 90, 79],
        ["air", -80, 64, -80, 79, 80, 79],
        ["bedrock", -80, 91, -80, 79, 91, 79]
    ]);
    assert_all_six(&mut Siege::new(among(fill, json!({}))), |pose| pose.at.y == 64.0);
}

#[test]
fn land_that_is_lit_all_over_does_not_keep_them_away() {
    let fill = json!([["glowstone", -48, 63, -48, 47, 63, 47]]);
    assert!(Siege::new(among(fill, json!({}))).until_bitten().is_some());
}

#[test]
fn only_the_players_whom_the_horde_can_reach_are_warned() {
    let mut scenario = open_ground(json!({}));
    scenario["fill"].as_array_mut().unwrap().push(json!(["stone", 1000, 63, 0, 1000, 63, 0]));
    scenario["players"] = json!([{"at": [1000.5, 64, 0.5]}, {"at": [0.5, 64, 0.5]}, {"at": [2.5, 64, 0.5], "mode": "creative"}]);
    let mut siege = Siege::new(scenario);
    let mut told = Vec::new();
    while siege.tick().now() < 1100 {
        let announcements = siege.game.orders().handover.announcements.iter();
        told.extend(
            announcements.flat_map(|announcement| announcement.players.clone().unwrap()).map(|id| id.0),
        );
    }
    assert_eq!(told, [1, 1]);
    let spared = siege.game.engine().status().spared_players;
    let reasons = Vec::from_iter(spared.iter().map(|spared| (spared.player.0, spared.reason)));
    assert_eq!(reasons, [(0, NoStart::NoGround), (2, NoStart::NotHunted)]);
}
