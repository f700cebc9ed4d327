//! The clock, and whom the sun burns.

use hordeflow_sim::game::Cause;
use serde_json::{Value, json};

use crate::harness::Siege;

/// Begins a siege with one zombie at noon. Flags in `changes` are set on the zombie, and other keys on the scenario.
fn at_noon(changes: Value) -> Siege {
    let mut scenario = json!({"ground": "stone", "time": 6000, "zombies": [{"at": [0.5, 64, 0.5]}]});
    for (key, value) in changes.as_object().unwrap() {
        let owner = if value.is_boolean() { &mut scenario["zombies"][0] } else { &mut scenario };
        owner[key] = value.clone();
    }
    Siege::unplugged(scenario)
}

#[test]
fn a_bare_zombie_in_the_sun_dies_in_about_20_seconds() {
    let mut siege = at_noon(json!({}));
    assert!(siege.until(|siege| siege.tally.deaths == 1).is_some_and(|tick| (300..520).contains(&tick)));
    assert_eq!(siege.tally.deaths_by[&Cause::Burning], 1);
}

#[test]
fn a_husk_a_helmet_shade_water_and_rain_keep_the_sun_off_and_glass_does_not() {
    let roof = |block: &str| json!({"fill": [[block, 0, 70, 0, 0, 70, 0]]});
    let burns = |changes: &Value| at_noon(changes.clone()).run(400).tally.hurt > 0.0;
    let wading = json!({"fill": [["water", 0, 64, 0, 0, 64, 0]]});
    let shelters = [json!({"husk": true}), json!({"helmet": true}), json!({"weather": "rain"}), wading];
    for changes in shelters.into_iter().chain(["stone", "oak_leaves", "oak_slab", "tinted_glass"].map(roof)) {
        assert!(!burns(&changes), "{changes}");
    }
    assert!(burns(&roof("glass")));
}

#[test]
fn the_clock_stands_at_midnight_until_it_is_set_and_then_days_pass() {
    let mut siege = Siege::unplugged(json!({"ground": "stone", "zombies": [{"at": [0.5, 64, 0.5]}],
        "events": [{"tick": 6000, "time": 23_000}]}));
    assert_eq!(siege.run(5999).game.observation().level.day_time, Some(18_000));
    assert_eq!(siege.run(460).tally.hurt, 0.0);
    assert_eq!(siege.run(1541).game.observation().level.day_time, Some(25_000));
    assert_eq!(siege.tally.deaths, 1);
}
