//! Prey that the horde leaves alone, as the game's mobs do.

use super::*;

/// One zombie looks at a player from this many blocks away. The values hold further keys for each.
fn meeting(distance: f64, mut player: Value, mut zombie: Value) -> Value {
    player["at"] = json!([0.5, 64, 0.5]);
    zombie["at"] = json!([0.5 - distance, 64, 0.5]);
    zombie["look"] = json!([0.5, 64, 0.5]);
    meadow(json!({"players": [player], "zombies": [zombie], "ticks": 60}))
}

fn is_hunted(scenario: Value) -> bool {
    Siege::new(scenario).until(|siege| prey_of(siege, 0).is_some()).is_some()
}

#[test]
fn invulnerable_prey_is_not_hunted_but_is_still_reported() {
    for mode in ["survival", "villager"] {
        for zombie in [json!({}), json!({"hunting": 0})] {
            assert!(is_hunted(meeting(8.0, json!({"mode": mode}), zombie.clone())));

            let scenario = meeting(8.0, json!({"mode": mode, "invulnerable": true}), zombie);
            assert!(!is_hunted(scenario.clone()));
            assert_eq!(Siege::new(scenario).tick().game.observation().prey.len(), 1);
        }
    }
}

#[test]
fn a_creative_player_is_hunted_by_the_option_although_nothing_can_hurt_them() {
    let mut scenario = meeting(8.0, json!({"mode": "creative"}), json!({}));
    assert!(!is_hunted(scenario.clone()));

    scenario["config"]["targetCreativePlayers"] = true.into();
    assert!(is_hunted(scenario));
}

#[test]
fn only_a_player_of_the_zombies_own_team_is_spared() {
    assert!(!is_hunted(meeting(8.0, json!({"team": 1}), json!({"team": 1}))));
    assert!(!is_hunted(meeting(8.0, json!({"team": 1}), json!({"team": 1, "hunting": 0}))));
    assert!(is_hunted(meeting(8.0, json!({"team": 1}), json!({"team": 2}))));
    assert!(is_hunted(meeting(8.0, json!({"team": 1}), json!({}))));
    assert!(is_hunted(meeting(8.0, json!({}), json!({"team": 1}))));
}

#[test]
fn a_zombie_does_not_join_its_group_in_hunting_its_team_mate() {
    let mut siege = Siege::new(meadow(json!({
        "players": [{"at": [0.5, 64, 0.5], "team": 1}],
        "zombies": [
            {"at": [-12.5, 64, 0.5], "look": [0.5, 64, 0.5], "team": 1},
            {"at": [-12.5, 64, 2.5], "look": [0.5, 64, 0.5]},
        ],
        "ticks": 300,
    })));

    assert_eq!(siege.until(|siege| prey_of(siege, 0).is_some()), None);
    assert_eq!(prey_of(&siege, 1), Some(0));
}

#[test]
fn a_zombie_head_halves_the_range_of_sight() {
    let head = json!({"zombieHead": true});
    assert!(is_hunted(meeting(19.0, head.clone(), json!({}))));
    assert!(!is_hunted(meeting(21.0, head, json!({}))));
    assert!(is_hunted(meeting(21.0, json!({}), json!({}))));
}
