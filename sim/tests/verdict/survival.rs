//! When a player would have died.

use hordeflow_sim::scenario::Armour;
use serde_json::{Value, json};

use crate::harness::{assert_says, report_of, siege_of};

/// Returns a scenario in which zombies start beside the player and do nothing but bite.
fn beset_by(zombies: u32, ticks: u64) -> Value {
    let mut scenario = siege_of(json!([]), ticks);
    scenario["zombies"] = json!([{ "at": [1.5, 64, 0.5], "count": zombies, "spread": 1, "hunting": 0 }]);
    scenario["config"] = json!({ "leapChance": 0 });
    scenario
}

/// Returns the ticks from the first bite to the player's death.
fn ticks_to_die(scenario: &Value, armour: Option<&str>) -> u64 {
    let mut scenario = scenario.clone();
    if let Some(armour) = armour {
        scenario["players"][0]["armour"] = json!(armour);
    }
    let report = report_of(&scenario);
    report.players[0].died_at.unwrap() - report.players[0].first_bite.unwrap()
}

#[test]
fn one_zombie_kills_a_player_without_armour_with_its_eighth_bite() {
    // Seven bites take 21 points, but 1.5 have healed by then.
    assert_eq!(ticks_to_die(&beset_by(1, 300), None), 7 * 20);
}

#[test]
fn a_crowd_lands_at_most_one_bite_in_half_a_second() {
    assert!((6 * 10..7 * 20).contains(&ticks_to_die(&beset_by(8, 300), None)));
}

#[test]
fn armour_takes_its_share_of_each_bite() {
    for (armour, damage) in [(Armour::Leather, 2.34), (Armour::Iron, 1.38), (Armour::Diamond, 0.69)] {
        assert!((armour.reduce(3.0) - damage).abs() < 1e-9, "{armour:?}");
    }
    // Each second takes 1.38 points and heals 0.25, so the 18th bite is the last.
    assert_eq!(ticks_to_die(&beset_by(1, 500), Some("iron")), 17 * 20);
}

#[test]
fn a_survivor_is_told_how_close_it_was() {
    let report = report_of(&beset_by(1, 60));
    assert_eq!(report.tally.bites, 3);
    assert_says(&report, "You would have been alive at 0:03, with 6 of 10 hearts at the worst moment.");
}
