//! Drives and acts: when they arrive, and how long they stand.

use hordeflow::contract::{Act, BodyId, Crack, Drive, Orders, Steer};
use hordeflow::space::{Cell, Vec3};
use serde_json::json;

use super::{ZOMBIE, assert_near, east, jumping, lone};
use crate::harness::Siege;

const START: [f64; 3] = [0.5, 64.0, 0.5];

#[test]
fn orders_arrive_after_the_scenarios_delay_and_in_sequence() {
    for delay in [1, 6] {
        let mut siege =
            Siege::unplugged(json!({"ground": "stone", "zombies": [{"at": START}], "orderDelay": delay}));
        siege.order(jumping());
        assert_eq!(siege.until(|siege| siege.body().at.y > 64.0), Some(delay));
        siege.order(east()).tick().order(Drive::default()).run(delay - 1);
        assert_eq!(siege.game.drive(ZOMBIE), Some(east()));
        assert_eq!(siege.tick().game.drive(ZOMBIE), Some(Drive::default()));
    }
}

#[test]
fn a_drive_lasts_30_ticks() {
    let mut siege = lone(json!([]), START);
    assert!(siege.order(east()).run(30).game.drive(ZOMBIE).is_some());
    assert!(siege.tick().game.drive(ZOMBIE).is_none());
    assert_near(siege.run(30).body().at.x, 0.5 + 30.0 * 0.116_52, 0.01);
}

#[test]
fn a_drive_holds_the_games_own_pursuit_and_a_release_frees_it() {
    let mut siege = Siege::unplugged(json!({
        "ground": "stone",
        "players": [{"at": [9.5, 64, 0.5]}],
        "zombies": [{"at": START, "hunting": 0}],
    }));
    assert_eq!(siege.hold(Drive::default(), 10)[9].x, 0.5);
    siege.game.give(Orders { releases: vec![ZOMBIE], ..Orders::default() });
    assert!(siege.run(10).body().at.x > 1.0);
    assert!(siege.until_bitten().is_some());
}

#[test]
fn steering_stops_on_arrival_and_resumes_after_a_shove() {
    let post = Steer { to: Vec3::new(3.5, 64.0, 0.5), speed: 1.0, stop_within: 0.3 };
    let mut siege = lone(json!([]), START);
    let drive = Drive { steer: Some(post), ..Drive::default() };
    let path = siege.hold(drive, 60);
    assert!(path[50] == path[59] && path[59].flat_distance(post.to) < 0.3);
    let path = siege.act(Act::Leap(Vec3::new(0.0, 0.0, 0.9))).hold(drive, 60);
    assert!(path[4].z > 1.5 && path[59].flat_distance(post.to) < 0.3);
}

#[test]
fn the_jump_is_held_only_below_its_height() {
    let mut siege = lone(json!([]), START);
    assert_eq!(siege.hold(Drive { jump_below: Some(64.0), ..Drive::default() }, 1)[0].y, 64.0);
    assert!(siege.hold(Drive { jump_below: Some(64.1), ..Drive::default() }, 1)[0].y > 64.0);
}

#[test]
fn a_leap_needs_ground_and_a_stroke_needs_water() {
    let push = Vec3::new(0.1, 0.0, 0.0);
    assert_eq!(lone(json!([]), [0.5, 70.0, 0.5]).act(Act::Leap(push)).tick().body().at.x, 0.5);
    assert_eq!(lone(json!([]), START).act(Act::Stroke(push)).tick().body().at.x, 0.5);
    assert_eq!(
        lone(json!([["water", 0, 64, 0, 0, 64, 0]]), START).act(Act::Stroke(push)).tick().body().at.x,
        0.6
    );
}

#[test]
fn orders_for_a_zombie_that_is_gone_reach_no_other() {
    let zombies = json!([{"at": START}, {"at": [5.5, 64, 0.5]}, {"at": [9.5, 64, 0.5]}]);
    let mut siege = Siege::unplugged(json!({"ground": "stone", "zombies": zombies}));
    siege.order(jumping()).order(Drive { body: BodyId(2), ..jumping() }).game.kill_zombie(ZOMBIE);
    assert_eq!(siege.tick().tally.deaths, 1);
    assert!(siege.zombie(1).at.y == 64.0 && siege.zombie(2).at.y > 64.0);
}

#[test]
fn cracks_stay_until_they_are_cleared() {
    let mut siege = lone(json!([]), START);
    let at = Cell::new(0, 63, 0);
    for stage in [Some(4), None] {
        siege.game.give(Orders { cracks: vec![Crack { at, stage }], ..Orders::default() });
        assert_eq!(siege.run(5).game.cracks().get(&at).copied(), stage);
    }
}
