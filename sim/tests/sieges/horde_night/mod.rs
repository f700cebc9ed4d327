//! The optional horde night.

mod places;
mod saves;
mod shape;

use std::collections::BTreeSet;
use std::f64::consts::FRAC_PI_4;

use hordeflow::contract::{AnnouncementKind, Ticks};
use hordeflow::engine::views::NightRefusal;
use hordeflow_sim::game::{Event, Pose};
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn, play};

/// A player on a plain that is loaded for 64 blocks, and one wave of six. It is midnight, so the night begins at once.
pub fn open_ground(config: Value) -> Value {
    let mut options = json!({"hordeNightEvery": 1, "hordeNightSize": 6, "hordeNightWaves": 1, "presentRange": 48,
                             "hordeNightTicks": 2000});
    options.as_object_mut().unwrap().extend(config.as_object().cloned().unwrap());
    json!({"fill": [["bedrock", -64, 63, -64, 63, 63, 63]], "players": [{"at": [0.5, 64, 0.5]}], "zombies": [],
           "config": options, "ticks": 3100})
}

/// The same, with the player in a walled yard.
fn yard(config: Value) -> Value {
    let mut scenario = open_ground(config);
    let walls = [json!(["bedrock", -30, 64, -30, 30, 68, 30]), json!(["air", -29, 64, -29, 29, 68, 29])];
    scenario["fill"].as_array_mut().unwrap().extend(walls);
    scenario
}

fn is_outside(pose: &Pose) -> bool {
    let cell = pose.at.cell();
    cell.x.abs().max(cell.z.abs()) > 30
}

fn announced(siege: &Siege) -> Vec<(Ticks, AnnouncementKind)> {
    let kind = |&(tick, event)| if let Event::Announcement(kind) = event { Some((tick, kind)) } else { None };
    siege.events.iter().filter_map(kind).collect()
}

#[test]
fn no_horde_comes_by_default_or_where_monsters_may_not_spawn() {
    assert_eq!(play(yard(json!({"hordeNightEvery": 0}))).events, []);
    let mut siege = Siege::new(yard(json!({})));
    siege.game.level_mut().spawns_monsters = false;
    assert_eq!(siege.finish().appearances(1), []);
    assert!(announced(&siege).iter().all(|&(_, kind)| kind != AnnouncementKind::Onset));
}

#[test]
fn the_horde_is_announced_comes_from_outside_the_walls_and_leaves_nobody_behind() {
    every_turn(yard(json!({"blockOpsEnabled": false})), |siege| {
        assert_eq!((siege.run(1000).zombies().len(), siege.game.frame().tick), (0, 1000));
        let raiders = siege.appearances(6);
        assert_eq!(raiders.len(), 6);
        assert!(raiders.iter().all(|pose| pose.at.y == 64.0 && is_outside(pose)));
        assert!(raiders.iter().all(|pose| siege.run(10).inspect(pose.id.0).unwrap().prey.is_some()));
        assert_eq!((siege.finish().run(300).zombies().len(), siege.away(), siege.tally.deaths), (0, 0, 0));
        let announced = announced(siege);
        assert!(matches!(announced[0], (..300, AnnouncementKind::Warning)), "{announced:?}");
        assert_eq!(announced[1..], [(1001, AnnouncementKind::Onset), (3001, AnnouncementKind::End)]);
    });
}

#[test]
fn a_restart_neither_repeats_the_warning_nor_puts_off_the_end() {
    let mut siege = Siege::new(yard(json!({})));
    siege.run(1100).game.restart().unwrap();
    let stages: Vec<_> = announced(siege.finish()).into_iter().map(|(_, kind)| kind).collect();
    assert_eq!(stages, [AnnouncementKind::Warning, AnnouncementKind::Onset, AnnouncementKind::End]);
}

#[test]
fn twenty_nights_stay_under_the_cap_and_none_waits_for_a_trapped_raider() {
    let config = json!({"hordeNightSize": 20, "hordeNightMaxZombies": 10, "hordeNightTicks": 1000, "blockOpsEnabled": false});
    let mut siege = Siege::new(yard(config));
    let mut trapped = 0;
    for night in 0..20 {
        siege.game.level_mut().day_time = Some(night * 24_000 + 18_000);
        let mut caged = false;
        for _ in 0..205 {
            assert!(siege.run(10).zombies().len() + siege.away() <= 10);
            if !caged && let Some(pose) = siege.zombies().first() {
                siege.set_block([pose.at.cell().x, 64, pose.at.cell().z], "cobweb");
                caged = true;
                trapped += 1;
            }
        }
        assert_eq!(siege.zombies().len() + siege.away(), 0, "after night {night}");
    }
    assert_eq!(announced(&siege).len(), 60);
    assert!(trapped >= 15, "{trapped}");
}

/// Begins a horde night on a plain that is loaded for this many blocks each way. It has only its last wave.
fn plain(reach: i32) -> Siege {
    Siege::new(json!({"fill": [["stone", -reach, 63, -reach, reach - 1, 63, reach - 1]], "ticks": 1800,
                      "players": [{"at": [0.5, 64, 0.5]}], "config": {"hordeNightEvery": 1, "hordeNightWaves": 1}}))
}

#[test]
fn the_horde_comes_from_several_sides_and_bites_within_40_seconds_of_the_onset() {
    for reach in [176, 240] {
        let mut siege = plain(reach);
        let raiders = siege.appearances(24);
        let octants: Vec<_> =
            raiders.iter().map(|pose| (pose.at.z.atan2(pose.at.x) / FRAC_PI_4).floor() as i32).collect();
        let most = octants.iter().map(|one| octants.iter().filter(|other| *other == one).count()).max();
        assert!(BTreeSet::from_iter(&octants).len() >= 4 && most <= Some(8), "{octants:?}");
        assert!(raiders.iter().all(|pose| pose.at.flat_distance(siege.player(0)) >= 48.0));
        assert!(siege.until_bitten().is_some_and(|tick| (1000..1600).contains(&tick)));
        assert!(siege.finish().tally.arrived.len() >= 20);
    }
}

#[test]
fn a_lit_field_puts_the_horde_farther_out_and_does_not_keep_it_away() {
    let lamps = (-70..=70).step_by(10).map(|x| json!(["glowstone", x, 63, -70, x, 63, 70]));
    let fill = Vec::from_iter([json!(["stone", -112, 63, -112, 111, 63, 111])].into_iter().chain(lamps));
    let mut siege = Siege::new(json!({"fill": fill, "players": [{"at": [0.5, 64, 0.5]}], "ticks": 1500,
                                      "config": {"hordeNightEvery": 1, "hordeNightSize": 4, "hordeNightWaves": 1}}));
    let raiders = siege.appearances(4);
    assert_eq!(raiders.iter().filter(|pose| pose.at.x.abs().max(pose.at.z.abs()) > 75.0).count(), 4);
}

#[test]
fn raiders_are_drawn_by_weight_and_a_mob_that_is_no_hunter_never_comes() {
    let husks = |mobs: &str| {
        let mut siege = Siege::new(yard(json!({"hordeNightMobs": mobs, "hordeNightSize": 16})));
        let raiders = siege.run(1000).run(190).zombies();
        (raiders.iter().filter(|pose| siege.game.mob_mut(pose.id).unwrap().husk).count(), raiders.len())
    };
    assert_eq!([husks("husk, zombie=0"), husks("creeper")], [(16, 16), (0, 0)]);
    assert!(matches!(husks("husk=3, zombie"), (8..=15, 16)));
}

#[test]
fn messages_are_the_admins_words_or_else_left_to_the_host() {
    let config = json!({"hordeNightWarning": "%s, {run}!", "hordeNightEnd": "", "hordeNightTicks": 200});
    let mut siege = Siege::new(yard(config));
    let mut texts = Vec::new();
    siege.until(|siege| {
        texts.extend(siege.game.orders().handover.announcements.iter().map(|it| it.text.clone()));
        texts.len() == 3
    });
    assert_eq!(texts, [Some("%s, {run}!".to_owned()), None, Some(String::new())]);
}

#[test]
fn a_night_that_an_operator_starts_in_the_dark_outlasts_a_restart_and_can_be_ended() {
    let mut siege = Siege::new(yard(json!({"hordeNightEvery": 0})));
    let set = |siege: &mut Siege, on| siege.tick().game.engine_mut().set_night(on);
    assert_eq!(set(&mut siege, false), Err(NightRefusal::NotOn));
    siege.game.set_time(6000);
    assert_eq!(set(&mut siege, true), Err(NightRefusal::Daytime));
    siege.game.set_time(14_000);
    siege.game.level_mut().spawns_monsters = false;
    assert_eq!(set(&mut siege, true), Err(NightRefusal::NoMonsters));
    siege.game.level_mut().spawns_monsters = true;
    assert_eq!([set(&mut siege, true), set(&mut siege, true)], [Ok(()), Err(NightRefusal::AlreadyOn)]);
    siege.run(300).game.restart().unwrap();
    assert_eq!((siege.appearances(6).len(), set(&mut siege, false)), (6, Ok(())));
    assert_eq!((siege.run(30).zombies().len(), siege.away()), (0, 0));
    let turns: Vec<_> = announced(&siege).into_iter().map(|(_, kind)| kind).collect();
    assert_eq!(turns, [AnnouncementKind::Warning, AnnouncementKind::Onset, AnnouncementKind::End]);
}

#[test]
fn a_night_that_an_operator_has_ended_does_not_begin_again() {
    let mut siege = Siege::new(yard(json!({})));
    siege.run(300).game.engine_mut().set_night(false).unwrap();
    assert!(matches!(
        announced(siege.run(600))[..],
        [(_, AnnouncementKind::Warning), (302, AnnouncementKind::End)]
    ));
}
