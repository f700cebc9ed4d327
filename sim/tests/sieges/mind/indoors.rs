//! Prey behind glass and walls, at the default options.

use hordeflow::contract::{Noise, NoiseKind};

use super::*;
use crate::harness::{every_turn, play};

/// A closed cabin of this block round the origin, with eight zombies that face it.
fn cabin(block: &str, mut inmate: Value) -> Value {
    inmate["at"] = json!([0.5, 64, 0.5]);
    json!({
        "ground": "stone", "fill": [[block, -3, 64, -3, 3, 67, 3], ["air", -2, 64, -2, 2, 66, 2]],
        "players": [inmate], "zombies": [{"at": [-10.5, 64, 1.5], "count": 8, "spread": 2, "look": [0.5, 65, 0.5]}],
        "ticks": 1000})
}

fn with(mut scenario: Value, key: &str, value: Value) -> Value {
    scenario[key] = value;
    scenario
}

/// Returns the route of a player who paces this many lengths of the cabin, three blocks each.
fn pacing(lengths: usize) -> Value {
    [[0.5, 64.0, -1.0], [0.5, 64.0, 2.0]].iter().cycle().take(lengths).map(|at| json!(at)).collect()
}

#[track_caller]
fn assert_left_alone(scenario: Value) {
    let tally = &play(scenario).tally;
    assert_eq!((tally.bites, tally.broken, tally.placed), (0, 0, 0));
}

#[track_caller]
fn assert_broken_into(siege: &mut Siege) {
    assert!(siege.until_bitten().is_some() && siege.tally.broken > 0);
}

#[test]
fn glass_panes_bars_and_fences_hide_nobody_and_tinted_glass_does() {
    for (window, seen) in [
        ("glass", true),
        ("red_stained_glass", true),
        ("glass_pane[north=true,south=true]", true),
        ("iron_bars[north=true,south=true]", true),
        ("birch_fence[north=true,south=true]", true),
        ("copper_grate", true),
        ("tinted_glass", false),
        ("oak_leaves", false),
    ] {
        let mut scenario = cabin("dirt", json!({}));
        scenario["fill"].as_array_mut().unwrap().push(json!([window, -3, 65, -1, -3, 65, 1]));
        assert_eq!(prey_of(Siege::new(scenario).run(60), 0).is_some(), seen, "{window}");
    }
}

#[test]
fn prey_behind_glass_is_broken_in_to_and_never_bitten_through_it() {
    every_turn(cabin("blue_stained_glass", json!({})), assert_broken_into);
    let mut siege = Siege::new(with(
        cabin("glass_pane[north=true,south=true,east=true,west=true]", json!({})),
        "claims",
        json!([[-9, 54, -9, 9, 80, 9]]),
    ));
    siege.move_player(0, [-1.9, 64.0, 1.0]);
    siege.run(300);
    assert!((0..8).all(|id| prey_of(&siege, id) == Some(0)));
    assert_eq!(siege.tally.bites, 0);
}

#[test]
fn a_player_who_keeps_pacing_is_dug_out_and_not_before_twenty_seconds() {
    every_turn(cabin("spruce_planks", json!({"walk": pacing(60)})), |siege| {
        siege.until(|siege| !siege.game.cracks().is_empty());
        assert!((360..700).contains(&siege.now()));
        assert_broken_into(siege);
    });
}

#[test]
fn a_whole_group_comes_for_a_player_that_one_member_keeps_hearing() {
    let mut scenario = cabin("dirt", json!({"walk": pacing(40)}));
    scenario["zombies"] = json!([{"at": [-20.5, 64, 0.5]}, {"at": [-28.5, 64, 0.5]}]);
    // Neither zombie can come nearer, and no groan alerts the second one.
    scenario["fill"].as_array_mut().unwrap().extend([
        json!(["bedrock", -31, 63, -2, -19, 67, 2]),
        json!(["air", -29, 64, 0, -29, 65, 0]),
        json!(["air", -21, 64, 0, -21, 65, 0]),
    ]);
    let hunted = [true, false].map(|groups| {
        let mut siege = Siege::new(with(scenario.clone(), "config", json!({"groupsEnabled": groups})));
        siege.run(450);
        [0, 1].map(|id| prey_of(&siege, id).is_some())
    });
    assert_eq!(hunted, [[true, true], [true, false]]);
}

#[test]
fn a_few_steps_or_a_sneaking_player_cost_no_block() {
    assert_left_alone(cabin("dirt", json!({"walk": pacing(8)})));
    assert_left_alone(cabin("dirt", json!({"walk": pacing(30), "sneaking": true})));
}

#[test]
fn a_few_steps_now_and_then_never_add_up() {
    let mut siege = Siege::new(cabin("dirt", json!({})));
    for _ in 0..12 {
        siege.game.walk_player(0, &[Vec3::new(0.5, 64.0, -1.0), Vec3::new(0.5, 64.0, 2.0)]);
        siege.run(400);
    }
    assert_eq!(siege.tally.broken, 0);
}

#[test]
fn a_machine_or_a_decoy_beside_a_silent_player_costs_no_block() {
    for kind in [NoiseKind::World, NoiseKind::Decoy] {
        let mut siege = Siege::new(cabin("dirt", json!({})));
        for _ in 0..50 {
            siege.run(20).game.make_noise(Noise { at: ORIGIN, radius: 24.0, ticks: 40, kind });
        }
        assert_eq!((siege.tally.broken, siege.tally.placed), (0, 0));
    }
}

#[test]
fn with_suspicion_off_no_noise_costs_a_block() {
    let scenario = cabin("dirt", json!({"walk": pacing(60)}));
    assert_left_alone(with(scenario, "config", json!({"soundSuspicionTicks": 0})));
}

/// The zombies are about six blocks from the player, and face away.
fn sickbed(inmate: Value, x: f64) -> Value {
    with(
        cabin("dirt", inmate),
        "zombies",
        json!([{"at": [x, 64, 0.5], "count": 3, "spread": 0.5, "look": [-30, 64, 0.5]}]),
    )
}

#[test]
fn a_badly_wounded_player_is_smelt_through_walls_even_when_sneaking_unseen() {
    every_turn(sickbed(json!({"health": 6, "sneaking": true, "invisible": true}), -5.5), assert_broken_into);
}

#[test]
fn a_lesser_wound_a_greater_distance_a_villager_or_the_option_off_gives_no_scent() {
    let brief = |scenario| with(scenario, "ticks", 300.into());
    assert_left_alone(brief(sickbed(json!({"health": 7}), -5.5)));
    assert_left_alone(brief(sickbed(json!({"health": 2}), -8.5)));
    assert_left_alone(brief(sickbed(json!({"health": 2, "mode": "villager"}), -5.5)));
    assert_left_alone(brief(with(
        sickbed(json!({"health": 2}), -5.5),
        "config",
        json!({"targetSmellRadius": 0}),
    )));
}

#[test]
fn the_horde_edits_for_villagers_only_if_allowed_to_but_bites_them_anyway() {
    let villager = cabin("glass", json!({"mode": "villager"}));
    assert_left_alone(villager.clone());
    for config in [json!({"blockOpsForVillagers": true}), json!({"preset": "brutal"})] {
        assert_broken_into(&mut Siege::new(with(villager.clone(), "config", config)));
    }

    let mut siege = Siege::new(villager);
    for y in [64, 65] {
        siege.set_block([3, y, 0], "air");
    }
    assert!(siege.until_bitten().is_some() && siege.tally.broken == 0);
}
