//! Hunters that cannot reach their prey turn to other prey.

use hordeflow::contract::BodyId;

use super::*;
use crate::harness::every_turn;

/// Player 0 is sealed in bedrock, and player 1 is in the open. The zombies hunt player 0.
fn vault(count: u32) -> Value {
    json!({
        "ground": "bedrock", "fill": [["bedrock", -1, 64, -1, 1, 66, 1], ["air", 0, 64, 0, 0, 65, 0]],
        "players": [{"at": [0.5, 64, 0.5]}, {"at": [-1.5, 64, -13.5]}],
        "zombies": [{"at": [-12.5, 64, 0.5], "count": count, "spread": 2, "hunting": 0}], "ticks": 1400})
}

fn bitten(siege: &mut Siege, player: usize) -> Option<u64> {
    siege.until(|siege| siege.tally.bites_on[player] > 0)
}

#[test]
fn shut_out_hunters_take_other_prey_and_come_back_when_a_path_opens() {
    every_turn(vault(6), |siege| {
        assert!(bitten(siege, 1).is_some_and(|tick| tick > 400));
        for y in [64, 65] {
            siege.set_block([-1, y, 0], "air");
        }
        bitten(siege, 0).expect("they come back");
        siege.run(100);
        assert!((0..6).all(|id| prey_of(siege, id) == Some(0)));
    });
}

#[test]
fn shut_out_hunters_find_other_prey_behind_them_and_round_a_corner() {
    for at in [[-16.5, 64.0, 3.5], [11.5, 64.0, 0.5]] {
        let mut scenario = vault(4);
        scenario["fill"][0] = json!(["bedrock", -2, 64, -2, 2, 66, 2]);
        scenario["players"][1]["at"] = json!(at);
        every_turn(scenario, |siege| assert!(bitten(siege, 1).is_some(), "{at:?}"));
    }
}

#[test]
fn shut_out_hunters_mostly_stay_with_other_prey_and_come_back_when_it_is_gone() {
    let mut siege = Siege::new(vault(6));
    bitten(&mut siege, 1).expect("they turn to the other player");
    let away = (0..1000).filter(|_| prey_of(siege.tick(), 0) == Some(1)).count();
    assert!(away > 850, "{away}");
    siege.game.set_mode(1, hordeflow_sim::scenario::Mode::Spectator);
    siege.run(10);
    assert!((0..6).all(|id| prey_of(&siege, id) == Some(0)));
}

#[test]
fn hunters_take_no_other_prey_that_they_do_not_sense_and_none_while_they_have_a_path() {
    let mut hidden = vault(6);
    hidden["players"][1]["invisible"] = true.into();
    let mut open = vault(6);
    open["fill"] = json!([]);
    for scenario in [hidden, open] {
        let mut siege = Siege::new(scenario);
        assert!((0..800).all(|_| prey_of(siege.tick(), 0) != Some(1)));
    }
}

#[test]
fn a_hunter_that_is_shut_out_turns_at_once_on_one_who_strikes_it() {
    let mut siege = Siege::new(vault(1));
    siege.run(150).game.strike_zombie(BodyId(0), 1, 1.0);
    assert_eq!(prey_of(siege.run(10), 0), Some(1));
}

#[test]
fn hunters_that_found_their_prey_by_sight_take_other_prey_too_and_come_back() {
    let mut scenario = vault(1);
    scenario["fill"][0][0] = "glass".into();
    scenario["claims"] = json!([[-1, 60, -1, 1, 66, 1]]);
    scenario["zombies"] = json!([{"at": [-8.5, 64, 0.5], "look": [0.5, 64, 0.5]}]);
    scenario["players"][1]["at"] = json!([5.5, 64, -14.5]);
    let mut siege = Siege::new(scenario);
    assert_eq!(prey_of(siege.run(100), 0), Some(0));
    bitten(&mut siege, 1).expect("it turns to the other player");
    siege.game.set_mode(1, hordeflow_sim::scenario::Mode::Spectator);
    siege.move_player(0, [7.5, 64.0, -20.5]);
    assert!(bitten(&mut siege, 0).is_some());
}

#[test]
fn a_horde_night_that_is_shut_out_turns_on_a_villager() {
    let mut siege = Siege::new(json!({
        "fill": [["bedrock", -130, 63, -130, 130, 63, 130], ["bedrock", -1, 64, -1, 1, 66, 1], ["air", 0, 64, 0, 0, 65, 0]],
        "players": [{"at": [0.5, 64, 0.5]}, {"at": [9.5, 64, 9.5], "mode": "villager"}],
        "config": {"hordeNightEvery": 1, "hordeNightSize": 8}, "time": 12_900, "ticks": 4000}));
    assert!(bitten(&mut siege, 1).is_some());
}
