//! Which prey zombies see, and what they do when they lose sight of it.

use hordeflow::contract::BodyId;

use super::*;
use crate::harness::every_turn;

/// Whether a zombie this far west of a player notices them, if it faces `yaw` degrees away from them.
fn notices(far: f64, yaw: f64, player: &Value) -> bool {
    let at = 0.5 - far;
    let (sin, cos) = yaw.to_radians().sin_cos();
    let mut player = player.clone();
    player["at"] = json!([0.5, 64, 0.5]);
    let zombie = json!({"at": [at, 64, 0.5], "look": [at + cos, 64, 0.5 + sin]});
    let mut siege = Siege::turned(meadow(json!({"players": [player], "zombies": [zombie], "ticks": 60})), 1);
    siege.until(|siege| prey_of(siege, 0).is_some()).is_some()
}

#[test]
fn prey_is_noticed_within_the_field_of_view_or_right_behind() {
    let seen = [(20.0, 95.0), (20.0, -95.0), (20.0, 105.0), (20.0, 180.0), (2.5, 180.0)];
    assert_eq!(seen.map(|(far, yaw)| notices(far, yaw, &json!({}))), [true, true, false, false, true]);
}

#[test]
fn a_sneaking_player_is_noticed_at_16_blocks_and_never_from_behind() {
    let seen = [(15.0, 0.0), (17.0, 0.0), (2.0, 180.0)];
    assert_eq!(seen.map(|(far, yaw)| notices(far, yaw, &json!({"sneaking": true}))), [true, false, false]);
}

#[test]
fn an_invisible_player_is_noticed_at_4_blocks() {
    assert_eq!([3.5, 4.5].map(|far| notices(far, 0.0, &json!({"invisible": true}))), [true, false]);
}

#[test]
fn a_villager_is_noticed_as_a_player_is() {
    assert!(notices(30.0, 0.0, &json!({"mode": "villager"})));
}

#[test]
fn a_silent_player_in_a_sealed_room_is_passed_over_for_one_in_sight() {
    let scenario = meadow(json!({
        "fill": [["dirt", -2, 64, -2, 2, 67, 2], ["air", -1, 64, -1, 1, 66, 1]],
        "players": [{"at": [0.5, 64, 0.5]}, {"at": [-4.5, 64, 40.0]}],
        "zombies": [{"at": [-4.5, 64, 0.5], "look": [0.5, 64, 10.5]}], "ticks": 600}));
    every_turn(scenario, |siege| {
        siege.until(|siege| {
            assert!(
                siege.game.engine().fields().iter().all(|field| field.prey.is_none_or(|prey| prey.0 == 1))
            );
            siege.tally.bites > 0
        });
        assert_eq!((siege.tally.bites_on[0], siege.tally.bites_on[1], siege.tally.broken), (0, 1, 0));
    });
}

#[test]
fn a_zombie_searches_where_its_prey_vanished_and_then_leaves() {
    let scenario = meadow(json!({
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-19.5, 64, 0.5], "look": [0.5, 64, 0.5]}],
        "events": [{"tick": 40, "player": 0, "invisible": true}, {"tick": 60, "player": 0, "at": [20.5, 64, 20.5]}],
        "ticks": 700}));
    every_turn(scenario, |siege| {
        siege.until(|siege| state(siege, 0) == "investigate.search").expect("it searches");
        assert!(distance(siege, 0, ORIGIN) < 3.0);
        let mut walked = 0.0;
        let mut before = siege.zombie(0).at;
        siege.until(|siege| {
            walked += distance(siege, 0, before);
            before = siege.zombie(0).at;
            assert!(distance(siege, 0, ORIGIN) < 10.0);
            state(siege, 0) == "idle"
        });
        assert!(walked > 5.0, "{walked}");
        assert_eq!((siege.run(5).game.drive(BodyId(0)), siege.tally.bites), (None, 0));
    });
}

#[test]
fn a_blow_from_behind_starts_a_hunt_at_once() {
    let mut siege = Siege::new(meadow(json!({
        "players": [{"at": [0.5, 64, 0.5], "invisible": true}],
        "zombies": [{"at": [-14.5, 64, 0.5], "look": [-30, 64, 0.5]}]})));
    assert_eq!(state(siege.run(41), 0), "idle");
    siege.game.strike_zombie(BodyId(0), 0, 1.0);
    assert_eq!(state(siege.tick(), 0), "hunt.chase");
    assert!(siege.until_bitten().is_some());
}

#[test]
fn prey_is_followed_a_third_farther_than_it_is_noticed() {
    let mut siege = Siege::new(meadow(json!({
        "config": {"targetDetectRadius": 15, "targetMemoryTicks": 0, "navSpeed": 0.1},
        "players": [{"at": [14.5, 64, 0.5]}], "zombies": [{"at": [0.5, 64, 0.5], "look": [9, 64, 0.5]}]})));
    let hunted_at = [14.5, 19.5, 22.5, 19.5].map(|x| {
        siege.move_player(0, [x, 64.0, 0.5]);
        state(siege.run(40), 0) == "hunt.chase"
    });
    assert_eq!(hunted_at, [true, true, false, false]);
}
