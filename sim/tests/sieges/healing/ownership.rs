//! Healing leaves alone whatever somebody else has put in a hole, and refunds the block that belongs there.

use hordeflow::contract::BodyId;
use hordeflow_sim::game::Why;
use serde_json::json;

use super::repairs::{FEET, HEAD, HEAL, corridor, dirt_plug, furnished, overrun, overrun_in, pillar, region};
use crate::harness::Siege;

const DOORWAY: [[i32; 3]; 2] = [[-3, 64, 0], [-3, 65, 0]];

#[test]
fn a_bricked_up_doorway_stays_and_its_door_drops_once_whenever_the_server_restarts() {
    for ticks_to_restart in [0, 1, 2, 500, HEAL - 40, HEAL + 100] {
        let mut siege = overrun_in(furnished());
        for at in DOORWAY {
            siege.set_block(at, "cobblestone");
        }
        siege.run(ticks_to_restart).game.restart().unwrap();
        siege.run(HEAL + 100).game.restart().unwrap();
        siege.run(100);
        assert_eq!(DOORWAY.map(|at| siege.block(at)), ["cobblestone"; 2]);
        assert_eq!(siege.items(), ["oak_door"], "restart after {ticks_to_restart} ticks");
    }
}

#[test]
fn a_players_water_lava_and_plants_count_as_their_blocks() {
    for block in ["water", "lava", "short_grass", "snow"] {
        let mut siege = overrun_in(corridor(json!([["glass", 0, 64, 0, 0, 65, 0]])));
        siege.set_block(FEET, block);
        siege.run(HEAL + 100);
        assert_eq!([siege.block(FEET), siege.block(HEAD)], [block, "glass"]);
        assert_eq!(siege.items(), ["glass"]);
    }
}

#[test]
fn snow_that_falls_into_a_hole_does_not_keep_it_open() {
    let mut siege = overrun_in(dirt_plug());
    siege.game.snow_on(siege.cell(FEET)).unwrap();
    assert_eq!(siege.run(HEAL + 100).block(FEET), "dirt");
    assert!(siege.items().is_empty());
}

#[test]
fn a_players_dirt_in_the_place_of_the_hordes_stays_however_near_a_restart() {
    for restarts_first in [false, true] {
        let mut siege = overrun_in(pillar());
        let (_, at) = siege.changes(Why::Place)[0];
        if restarts_first {
            siege.game.restart().unwrap();
        }
        siege.set_block(at, "air");
        siege.set_block(at, "dirt");
        if !restarts_first {
            siege.game.restart().unwrap();
        }
        assert_eq!(siege.run(800).block(at), "dirt");
        assert_eq!(siege.game.engine().status().standing, 0);
    }
}

#[test]
fn a_placing_that_was_ordered_and_never_made_takes_no_block_after_a_crash() {
    let mut siege = Siege::new(pillar());
    siege.until(|siege| !siege.game.orders().edits.is_empty()).unwrap();
    let at = siege.game.orders().edits[0].at;
    siege.game.kill_zombie(BodyId(0));
    siege.game.start_from(&siege.game.engine().save()).unwrap();
    siege.game.set_block(at, "dirt").unwrap();
    assert_eq!(siege.run(800).block([at.x, at.y, at.z]), "dirt");
}

#[test]
fn fallen_sand_that_a_piston_takes_away_does_not_also_return() {
    let mut siege = Siege::new(corridor(json!([["dirt", 0, 64, 0, 0, 65, 0], ["sand", 0, 66, 0, 0, 66, 0]])));
    siege.until(|siege| siege.block(HEAD) == "sand" || siege.block(FEET) == "sand").unwrap();
    siege.game.kill_zombie(BodyId(0));
    let heap = if siege.run(50).block(FEET) == "sand" { FEET } else { HEAD };
    siege.set_block(heap, "air");
    siege.set_block([5, 64, 0], "sand");
    siege.run(HEAL + 100);
    assert_eq!(
        [FEET, HEAD, [0, 66, 0], [5, 64, 0]].map(|at| siege.block(at)),
        ["dirt", "dirt", "air", "sand"]
    );
    assert!(siege.items().is_empty());
}

#[test]
fn a_players_door_that_is_half_in_a_hole_is_refunded_whole() {
    let mut siege = Siege::new(corridor(json!([["glowstone", 0, 65, 0, 0, 65, 0]])));
    siege.until(|siege| siege.tally.broken == 1).unwrap();
    siege.set_block(FEET, "oak_door[facing=east]");
    siege.set_block(HEAD, "oak_door[facing=east,half=upper]");
    overrun(&mut siege);
    siege.run(HEAL + 100);
    assert_eq!([siege.block(FEET), siege.block(HEAD)], ["air", "glowstone"]);
    assert_eq!(siege.items(), ["oak_door"]);
}

#[test]
fn an_everlasting_fire_returns_and_any_other_stays_out() {
    let cases =
        [("netherrack", "fire", "fire"), ("soul_soil", "soul_fire", "soul_fire"), ("dirt", "fire", "air")];
    for (base, fire, expected) in cases {
        let mut siege = Siege::new(corridor(json!([[base, 0, 64, 0, 0, 65, 0], [fire, 0, 66, 0, 0, 66, 0]])));
        siege.until(|siege| siege.block([0, 66, 0]) == "air").unwrap();
        siege.game.kill_zombie(BodyId(0));
        assert_eq!(siege.run(HEAL + 100).block([0, 66, 0]), expected, "{fire} on {base}");
        assert_eq!(siege.game.engine().owed(), 0);
    }
}

#[test]
fn a_lily_pad_returns_to_its_water() {
    let mut siege =
        Siege::new(corridor(json!([["water", -4, 63, 0, -4, 63, 0], ["lily_pad", -4, 64, 0, -4, 64, 0]])));
    let before = region(&siege);
    let pad = siege.run(3).cell([-4, 64, 0]);
    siege.game.set_mode(0, hordeflow_sim::scenario::Mode::Creative);
    assert!(siege.game.engine_mut().request_breach(pad));
    siege.until(|siege| siege.block([-4, 64, 0]) == "air").unwrap();
    siege.game.kill_zombie(BodyId(0));
    assert!(region(siege.run(HEAL + 100)) == before);
    assert!(siege.items().is_empty());
}

#[test]
fn basalt_that_escaped_lava_has_made_is_removed() {
    let mut scenario = corridor(json!([
        ["dirt", 0, 64, 0, 0, 65, 0],
        ["bedrock", -1, 63, 2, 1, 66, 2],
        ["lava", 0, 64, 1, 0, 64, 1],
        ["soul_soil", -1, 63, 0, -1, 63, 0],
        ["blue_ice", -1, 64, 1, -1, 64, 1]
    ]));
    scenario["zombies"][0]["at"][0] = (-1.5).into();
    let mut siege = Siege::new(scenario);
    let before = region(&siege);
    let plug = siege.run(3).cell(FEET);
    assert!(siege.game.engine_mut().request_breach(plug));
    siege.until(|siege| siege.block(FEET) == "air").unwrap();
    siege.game.kill_zombie(BodyId(0));
    siege.until(|siege| siege.block([-1, 64, 0]) == "basalt").unwrap();
    assert!(region(siege.run(HEAL + 400)) == before);
}
