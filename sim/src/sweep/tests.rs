use serde_json::{Value, json};

use super::*;

#[test]
fn the_first_seeds_pass() {
    let complaints: Vec<_> = (0..36).filter_map(|seed| complaint(seed).unwrap()).collect();
    assert!(complaints.is_empty(), "{complaints:#?}");
}

#[test]
fn two_zombies_at_one_node_do_not_wait_for_each_other_beside_lava_or_magma() {
    assert_eq!([579, 914].map(|seed| complaint(seed).unwrap()), [None, None]);
}

/// Judges a siege by twenty zombies on open ground, with `fill` built on it and one more zombie at x = 10.
fn verdict_with(fill: Value) -> Option<Failure> {
    let zombies = json!([{"at": [10.5, 64, 0.5], "hunting": 0},
                         {"at": [-9.5, 64, 0.5], "count": 20, "spread": 3, "hunting": 0}]);
    let rows = [&[json!(["bedrock", -15, 63, -15, 15, 63, 15])], &fill.as_array().unwrap()[..]].concat();
    let json = json!({"fill": rows, "players": [{"at": [0.5, 64, 0.5]}], "zombies": zombies});
    judge(&mut Game::new(&Scenario::from_json(&json).unwrap(), Options::default()).unwrap()).unwrap()
}

#[test]
fn a_zombie_that_is_shut_in_has_stalled_while_others_bite_but_one_that_waits_its_turn_has_not() {
    assert_eq!(verdict_with(json!([])), None);
    let cage = verdict_with(json!([["bedrock", 9, 64, -1, 11, 66, 1], ["air", 10, 64, 0, 10, 65, 0]]));
    assert!(matches!(cage, Some(Failure::Stall { zombie, .. }) if zombie.0 == 0), "{cage:?}");
}

#[test]
fn one_death_fails_a_siege() {
    let fall = verdict_with(json!([["air", 9, 63, -1, 11, 63, 1]]));
    assert!(matches!(fall, Some(Failure::Death { .. })), "{fall:?}");
}

#[test]
fn three_bases_of_each_kind_fall() {
    let seeds = 0..3 * base::KINDS.len() as u64;
    let held: Vec<_> = seeds.filter(|&seed| defended::besiege(seed).unwrap().fell_at.is_none()).collect();
    assert_eq!(held, [0; 0]);
}
