//! Roles: kinds of hunter, drawn by weight and kept.

use std::sync::Arc;

use hordeflow::config::Options;
use hordeflow::config::behaviour::Behaviour;
use hordeflow::contract::BodyId;
use hordeflow::engine::views::Activity;
use serde_json::{Value, json};

use crate::harness::Siege;
use crate::healing::repairs::corridor;
use crate::horde_night::open_ground;

fn all_of(role: Value, mut scenario: Value) -> Siege {
    scenario["mind"] = json!({"roles": {"kind": role}});
    Siege::new(scenario)
}

fn roles(siege: &Siege) -> Vec<String> {
    siege.zombies().iter().map(|pose| siege.inspect(pose.id.0).unwrap().role).collect()
}

fn herd(count: u32, roles: Value) -> Value {
    json!({"fill": [["bedrock", -32, 63, -32, 111, 63, 31]], "mind": {"roles": roles}, "ticks": 2000,
           "config": {"presentRange": 40}, "players": [{"at": [0.5, 64, 0.5]}],
           "zombies": [{"at": [-19.5, 64, 0.5], "count": count, "spread": 8, "hunting": 0}]})
}

#[test]
fn roles_are_drawn_by_weight_from_their_day_on_and_by_default_there_are_none() {
    let kinds =
        json!({"common": {"weight": 3}, "rare": {}, "never": {"weight": 0}, "late": {"day": 2, "weight": 4}});
    let shares = |time: u64| {
        let mut scenario = herd(200, kinds.clone());
        scenario["time"] = time.into();
        let drawn = roles(&Siege::new(scenario));
        ["common", "rare", "never", "late"].map(|name| drawn.iter().filter(|role| *role == name).count())
    };
    assert!(matches!(shares(18_000), [130..=170, 30..=70, 0, 0]), "{:?}", shares(18_000));
    assert!(matches!(shares(42_000), [55..=95, 10..=40, 0, 80..=120]), "{:?}", shares(42_000));
    assert_eq!(Siege::new(herd(3, json!({}))).game.orders().handover.roles, []);
}

#[test]
fn a_role_outlasts_a_restart_a_save_a_name_an_upload_and_other_weights() {
    let mut siege = Siege::new(herd(12, json!({"a": {}, "b": {}, "c": {}})));
    let drawn = roles(siege.run(2));
    assert!(drawn.iter().any(|role| *role != drawn[0]));

    siege.game.restart().unwrap();
    assert_eq!(roles(siege.run(2)), drawn);

    let saved = siege.game.unload_zombies();
    siege.run(2).game.load_zombies(&saved).unwrap();
    assert_eq!(roles(siege.run(2)), drawn);

    for named in [true, false] {
        for id in 0..12 {
            siege.game.mob_mut(BodyId(id)).unwrap().named = named;
        }
        siege.run(2);
    }
    assert_eq!(roles(&siege), drawn);

    let behaviour: Arc<_> =
        Behaviour::parse("{roles: {c: {weight: 0}, new: {}, b: {}, a: {weight: 9}}}").unwrap();
    let options = Options { behaviour, ..siege.game.options().clone() };
    siege.game.engine_mut().set_options(options);
    assert_eq!(roles(siege.run(2)), drawn);

    siege.move_player(0, [70.5, 64.0, 0.5]);
    siege.until(|siege| siege.away() == 12).unwrap();
    siege.until(|siege| siege.away() == 0).unwrap();
    assert_eq!(roles(siege.run(2)), drawn);
}

#[test]
fn a_runner_catches_a_walking_player_whom_others_lose() {
    let chase = json!({"fill": [["bedrock", -16, 63, -8, 140, 63, 8]], "ticks": 550, "config": {"leapEnabled": false},
        "players": [{"at": [0.5, 64, 0.5], "walk": [[135.5, 64, 0.5]]}],
        "zombies": [{"at": [-8.5, 64, 0.5], "look": [0.5, 65, 0.5]}]});
    assert!(all_of(json!({"speed": 2.2}), chase.clone()).until_bitten().is_some());
    assert_eq!(all_of(json!({}), chase).until_bitten(), None);
}

#[test]
fn speed_is_a_factor_on_the_ground_covered() {
    let covered = |speed: f64| {
        let mut siege = all_of(json!({"speed": speed}), {
            let mut scenario = herd(1, json!({}));
            scenario["players"][0]["at"][0] = json!(50.5);
            scenario["config"] = json!({});
            scenario
        });
        let start = siege.run(40).zombie(0).at;
        siege.run(80).zombie(0).at.flat_distance(start)
    };
    let ratios = [0.5, 2.0].map(|speed| covered(speed) / covered(1.0) / speed);
    assert!(ratios.iter().all(|ratio| (0.93..1.07).contains(ratio)), "{ratios:?}");
}

#[test]
fn a_role_digs_and_builds_only_if_it_may() {
    let wall = json!([["dirt", 0, 64, 0, 0, 65, 0]]);
    let pit = json!([["bedrock", -3, 52, -1, 4, 62, 1], ["air", -2, 53, 0, 3, 63, 0]]);
    for mode in ["volume", "plane"] {
        for (digs, builds) in [(true, false), (false, true)] {
            let edits = [&wall, &pit].map(|obstacle| {
                let mut scenario = corridor(obstacle.clone());
                scenario["config"]["flowMode"] = mode.into();
                let mut siege = all_of(json!({"digs": digs, "builds": builds}), scenario);
                let tally = &siege.run(300).tally;
                (tally.broken > 0, tally.placed > 0)
            });
            assert_eq!(edits, [(digs, false), (false, builds)], "{mode}");
        }
    }
}

#[test]
fn zombies_that_cannot_dig_follow_through_the_hole_of_those_that_can() {
    let mut siege = Siege::new(json!({"ground": "bedrock", "ticks": 1200,
        "fill": [["oak_planks", -4, 64, -4, 4, 67, 4], ["air", -3, 64, -3, 3, 66, 3]],
        "mind": {"roles": {"digger": {}, "runner": {"weight": 2, "speed": 2.2, "digs": false, "builds": false}}},
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-14.5, 64, 0.5], "count": 9, "spread": 3, "hunting": 0}]}));
    let drawn = roles(&siege);
    let all_inside = |siege: &Siege| {
        assert!((0..9).all(|id| drawn[id as usize] == "digger" || siege.doing(id) != Activity::Digging));
        siege.zombies().iter().all(|pose| (pose.at.x - 0.5).abs() < 4.5 && (pose.at.z - 0.5).abs() < 4.5)
    };
    assert!(siege.until(all_inside).is_some());
}

#[test]
fn a_role_leaps_only_if_it_may() {
    for leaps in [true, false] {
        let mut scenario = herd(3, json!({}));
        scenario["config"] = json!({"leapChance": 1, "leapCooldownActivations": 1});
        let aloft = |siege: &Siege| siege.zombies().iter().any(|pose| pose.at.y > 64.5) || siege.now() > 300;
        assert_eq!(all_of(json!({"leaps": leaps}), scenario).until(aloft).unwrap() <= 300, leaps);
    }
}

#[test]
fn the_mind_can_ask_for_the_day_the_night_and_the_role() {
    let holds = |clause: &str, time: u64| {
        let mut scenario = herd(1, json!({"other": {"weight": 0}, "own": {}}));
        scenario["time"] = time.into();
        scenario["mind"]["machines"] = json!({"main": {"start": "no", "states": {"no": {"do": "rest"}, "yes": {"do": "rest"}},
                                                       "transitions": {"to": "yes", "when": clause}}});
        Siege::new(scenario).run(10).inspect(0).unwrap().state == "yes"
    };
    assert_eq!([47_000, 48_000].map(|time| holds("day >= 3", time)), [false, true]);
    assert_eq!([6_000, 18_000].map(|time| holds("night", time)), [false, true]);
    assert_eq!(["role.other", "role.own", "!role.own"].map(|clause| holds(clause, 0)), [false, true, false]);
}

#[test]
fn a_role_is_not_drawn_after_its_last_day() {
    let drawn_on = |day: u64| {
        let mut scenario = herd(5, json!({"early": {"lastDay": 2}}));
        scenario["time"] = (day * 24_000 - 6000).into();
        roles(&Siege::new(scenario))
    };
    assert_eq!([drawn_on(2), drawn_on(3)], [["early"; 5], [""; 5]]);
}

#[test]
fn a_role_digs_at_its_own_speed() {
    let ticks_per_block = |speed: f64| {
        let mut siege =
            all_of(json!({"digSpeed": speed}), corridor(json!([["oak_planks", 0, 64, 0, 0, 65, 0]])));
        let began = siege.until(|siege| siege.doing(0) == Activity::Digging).unwrap();
        (siege.until(|siege| siege.tally.broken > 0).unwrap() - began) as f64
    };
    let [slow, usual, fast] = [0.25, 1.0, 2.0].map(ticks_per_block);
    assert!(
        (3.7..4.3).contains(&(slow / usual)) && (0.45..0.58).contains(&(fast / usual)),
        "{slow} {usual} {fast}"
    );
}

#[test]
fn a_role_with_a_mob_is_spawned_as_that_mob_and_given_to_no_other_zombie() {
    let mut scenario = open_ground(json!({"hordeNightSize": 16}));
    scenario["mind"] = json!({"roles": {"dry": {"mob": "husk"}, "plain": {}}});
    scenario["zombies"] = json!([{"at": [10.5, 64, 0.5], "count": 10, "spread": 3}]);
    let mut siege = Siege::new(scenario);
    assert_eq!(roles(&siege), ["plain"; 10]);
    let raiders = siege.appearances(16);
    siege.run(30);
    let mut husks = 0;
    for raider in raiders {
        let is_husk = siege.game.mob_mut(raider.id).unwrap().husk;
        assert_eq!(siege.inspect(raider.id.0).unwrap().role, if is_husk { "dry" } else { "plain" });
        husks += usize::from(is_husk);
    }
    assert!((3..=13).contains(&husks), "{husks}");
}
