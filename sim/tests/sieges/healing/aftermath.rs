//! What an edit sets off is put right with it: falls, late pops, floods and changes of shape.

use hordeflow::contract::BodyId;
use hordeflow_sim::game::Why;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn};
use crate::healing::random_siege::{RandomSiege, SIEGE_TICKS, seeds};
use crate::healing::repairs::{FEET, HEAD, HEAL, corridor, dirt_plug, overrun, overrun_in, region};

fn state(siege: &Siege, at: [i32; 3]) -> String {
    siege.game.blocks().spell(siege.game.block(siege.cell(at)).unwrap())
}

fn plug_under_sand() -> Value {
    corridor(json!([
        ["glowstone", 0, 64, 0, 0, 65, 0],
        ["sand", 0, 66, 0, 0, 66, 0],
        ["gravel", 0, 67, 0, 0, 67, 0]
    ]))
}

#[test]
fn after_any_siege_and_any_restarts_the_world_heals_state_for_state_and_nothing_drops() {
    let (mut falls, mut flows, mut placed) = (0, 0, 0);
    for seed in seeds(24) {
        let (mut run, mut restarts) = (RandomSiege::new(seed), Vec::new());
        for tick in 0..SIEGE_TICKS + run.healing_ticks() {
            if tick == SIEGE_TICKS {
                run.lift_siege();
            }
            if run.random.u32(..300) == 0 {
                run.siege.game.restart().unwrap();
                restarts.push(run.siege.now());
            }
            run.tick();
        }
        assert_eq!((run.scars(), run.items()), (vec![], vec![]), "seed {seed}, restarts {restarts:?}");
        falls += run.siege.changes(Why::Fall).len();
        flows += run.siege.changes(Why::Flow).len();
        placed += run.siege.tally.placed;
    }
    assert!(falls > 200 && flows > 200 && placed > 10, "{falls} falls, {flows} flows, {placed} placed");
}

#[test]
fn sand_that_slid_into_a_hole_drops_nothing_and_goes_back_up() {
    every_turn(plug_under_sand(), |siege| {
        let before = region(siege);
        siege.until(|siege| siege.block(HEAD) == "sand" || siege.block(FEET) == "sand").unwrap();
        siege.game.kill_zombie(BodyId(0));
        let heap = if siege.run(200).block(FEET) == "sand" { FEET } else { HEAD };
        let heap = siege.cell(heap);
        siege.game.mine(heap).unwrap();
        assert!(region(siege.run(HEAL + 100)) == before);
        assert_eq!(siege.items(), [""; 0]);
    });
}

#[test]
fn a_block_whose_place_a_player_has_taken_drops_once() {
    for plug in ["stone", "sand", "dirt"] {
        let mut siege = overrun_in(dirt_plug());
        siege.set_block(FEET, plug);
        siege.run(HEAL + 100).game.restart().unwrap();
        siege.run(100);
        assert_eq!([siege.block(FEET), siege.block(HEAD)], [plug, "dirt"]);
        assert_eq!(siege.items(), ["dirt"]);
        assert!(siege.game.mine(siege.cell(FEET)).unwrap());
    }
}

#[test]
fn a_players_sand_in_a_hole_that_sand_once_fell_through_is_left_alone() {
    let mut siege = overrun_in(plug_under_sand());
    siege.run(200).set_block(FEET, "sand");
    siege.run(HEAL);
    assert_eq!([siege.block(FEET), siege.block(HEAD)], ["sand", "glowstone"]);
    assert_eq!(siege.items(), ["glowstone"]);
}

#[test]
fn a_door_whose_floor_a_player_has_taken_drops() {
    let mut siege = overrun_in(corridor(json!([
        ["dirt", 0, 63, 0, 0, 63, 0],
        ["oak_door[facing=east]", 0, 64, 0, 0, 64, 0],
        ["oak_door[facing=east,half=upper]", 0, 65, 0, 0, 65, 0]
    ])));
    siege.run(100).set_block([0, 63, 0], "air");
    assert_eq!(siege.run(HEAL + 100).block(FEET), "air");
    assert_eq!(siege.items(), ["oak_door"]);
}

#[test]
fn still_water_that_was_built_over_returns() {
    let mut siege = Siege::new(json!({
        "fill": [["bedrock", -12, 60, -1, 1, 75, 1], ["air", -11, 64, 0, -1, 65, 0], ["air", -1, 64, 0, -1, 74, 0],
                 ["air", 0, 70, 0, 0, 74, 0], ["water", -1, 63, 0, -1, 63, 0]],
        "players": [{"at": [0.5, 70, 0.5]}], "zombies": [{"at": [-8.5, 64, 0.5], "hunting": 0}],
        "config": {"breakHealTicks": 200}, "ticks": 2400
    }));
    let before = region(&siege);
    overrun(&mut siege);
    assert_eq!(siege.block([-1, 63, 0]), "dirt");
    assert!(region(siege.run(900)) == before);
}

#[test]
fn what_a_flood_washes_away_or_hardens_returns() {
    let mut scenario = corridor(json!([
        ["dirt", 0, 64, 0, 0, 65, 0],
        ["bedrock", -1, 63, 2, 1, 66, 2],
        ["water", 0, 64, 1, 0, 64, 1],
        ["torch", -3, 64, 0, -3, 64, 0],
        ["lava", -5, 63, 0, -5, 63, 0]
    ]));
    scenario["zombies"][0]["at"][0] = (-1.5).into();
    // Swimmers build no dams.
    scenario["config"]["cannotSwim"] = false.into();
    let mut siege = Siege::new(scenario);
    let before = region(&siege);
    siege.until(|siege| siege.block(FEET) != "dirt").unwrap();
    siege.game.kill_zombie(BodyId(0));
    siege.run(50);
    assert_eq!([siege.block([-3, 64, 0]), siege.block([-5, 63, 0])], ["water", "obsidian"]);
    assert!(region(siege.run(HEAL + 400)) == before);
    assert_eq!(siege.items(), [""; 0]);
}

#[test]
fn a_pane_broken_after_its_neighbour_heals_joined_to_it() {
    let joined = "glass_pane[east=true,west=true]";
    let mut siege = Siege::new(corridor(json!([
        ["glass_pane[east=true,north=true,south=true]", 0, 64, 0, 0, 65, 0],
        [joined, 1, 64, 0, 1, 65, 0],
        ["glass_pane[west=true,north=true,south=true]", 2, 64, 0, 2, 65, 0],
        ["air", 1, 64, -1, 1, 65, 1],
        [joined, 1, 64, 0, 1, 65, 0]
    ])));
    let before = region(&siege);
    siege.until(|siege| siege.block(FEET) == "air").unwrap();
    assert!(state(&siege, [1, 64, 0]).contains("west=false"));
    overrun(&mut siege);
    assert!(region(siege.run(HEAL + 100)) == before);
}

#[test]
fn a_plate_or_a_button_that_went_while_pressed_heals_released() {
    for switch in ["stone_pressure_plate", "light_weighted_pressure_plate", "stone_button[face=floor]"] {
        let mut siege = Siege::new(corridor(json!([
            ["dirt", 0, 64, 0, 0, 65, 0],
            ["air", 0, 66, 0, 0, 66, 0],
            [switch, 0, 66, 0, 0, 66, 0]
        ])));
        let (before, at) = (region(&siege), siege.cell([0, 66, 0]));
        while siege.block([0, 66, 0]) != "air" {
            siege.game.press(at).unwrap();
            assert!(region(&siege) != before && !siege.tick().game.is_over());
        }
        overrun(&mut siege);
        assert!(region(siege.run(HEAL + 100)) == before, "{}", state(&siege, [0, 66, 0]));
    }
}
