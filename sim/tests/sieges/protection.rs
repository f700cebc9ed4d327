//! Where and when the horde changes no block.

use hordeflow::contract::{BodyId, Verdict};
use hordeflow::space::CellBox;
use serde_json::{Value, json};

use crate::harness::{Siege, every_turn, play};
use crate::healing::repairs::{corridor, dirt_plug, pillar};

fn with(mut scenario: Value, option: &str, value: impl Into<Value>) -> Value {
    scenario["config"][option] = value.into();
    scenario
}

fn edits(siege: &Siege) -> u32 {
    siege.tally.broken + siege.tally.placed
}

#[test]
fn a_claim_is_untouched_and_no_crater_is_dug_along_its_border() {
    for flow_mode in ["volume", "plane"] {
        let hut = json!({"ground": "dirt", "claims": [[0, -64, -8, 15, 319, 8]], "config": {"flowMode": flow_mode},
            "fill": [["dirt", 0, 64, -3, 6, 67, 3], ["air", 1, 64, -2, 5, 66, 2], ["dirt", -2, 64, -1, -1, 66, 1]],
            "players": [{"at": [3.5, 64, 0.5]}], "ticks": 900,
            "zombies": [{"at": [-9.5, 64, 0.5], "count": 6, "spread": 2, "hunting": 0}]});
        every_turn(hut, |siege| assert_eq!(edits(siege.finish()), 0, "{flow_mode}"));
    }
}

#[test]
fn a_wall_beside_an_unloaded_chunk_is_breached_where_the_host_can_edit() {
    let mut siege = Siege::new(json!({"ground": "stone", "ticks": 3000,
        "fill": [["dirt", 10, 64, 10, 15, 67, 10], ["dirt", 10, 64, 10, 10, 67, 15]],
        "players": [{"at": [14.5, 64, 13.5]}], "zombies": [{"at": [15.5, 64, 4.5], "hunting": 0}]}));
    for chunk in [[16, 64, -16], [16, 64, 0], [16, 64, 16], [0, 64, 16], [-16, 64, 16]] {
        siege.game.unload_chunk(siege.cell(chunk));
    }
    let missed =
        |siege: &Siege| siege.game.observation().outcomes.iter().any(|it| it.verdict == Verdict::Missed);
    assert!(siege.until(missed).is_some());
    assert!(siege.until_bitten().is_some());
}

#[test]
fn a_claim_made_in_the_middle_of_a_dig_ends_it() {
    let mut siege = Siege::new(corridor(json!([["stone", 0, 64, 0, 0, 65, 0]])));
    siege.until(|siege| siege.game.cracks().values().any(|&stage| stage == 9)).unwrap();
    siege.game.set_claims(vec![CellBox::around(siege.cell([0, 64, 0]), 1, 400)]);
    assert_eq!(edits(siege.run(400)), 0);
    assert!(siege.game.cracks().is_empty());
}

#[test]
fn a_block_that_turns_to_bedrock_as_it_falls_survives() {
    let mut siege = Siege::new(dirt_plug());
    siege.until(|siege| !siege.game.orders().edits.is_empty()).unwrap();
    for at in [[0, 64, 0], [0, 65, 0]] {
        siege.set_block(at, "bedrock");
    }
    assert_eq!(edits(siege.run(400)), 0);
}

#[test]
fn every_switch_stops_an_edit_that_is_already_on_its_way() {
    let switches: [fn(&mut Siege); 2] = [
        |siege| siege.game.level_mut().griefing = false,
        |siege| {
            let off = json!({"ticks": 1, "config": {"preset": "harmless"}, "players": [], "zombies": []});
            let off = hordeflow_sim::scenario::Scenario::from_json(&off).unwrap();
            siege.game.configure(&off.config).unwrap();
        },
    ];
    for (scenario, switch) in
        [dirt_plug(), pillar()].iter().flat_map(|each| switches.map(|switch| (each, switch)))
    {
        let mut siege = Siege::new(scenario.clone());
        siege.until(|siege| !siege.game.orders().edits.is_empty()).unwrap();
        switch(&mut siege);
        assert_eq!(edits(siege.run(400)), 0);
        assert!(siege.game.drive(BodyId(0)).is_some_and(|drive| drive.target.is_some()));
    }
}

#[test]
fn edits_keep_to_the_listed_dimensions() {
    let listed = |list: Value| edits(Siege::new(with(dirt_plug(), "blockOpsDimensions", list)).run(300));
    assert_eq!([listed(json!(["the_nether"])), listed(json!(["the_nether", "overworld"]))], [0, 2]);
}

#[test]
fn edits_can_be_kept_to_the_night() {
    let mut siege = Siege::new(with(dirt_plug(), "blockOpsNightOnly", true));
    siege.game.set_time(12_000);
    assert_eq!(edits(siege.run(400)), 0);
    assert_eq!(edits(siege.run(330)), 2);
}

#[test]
fn a_player_who_has_just_respawned_is_left_alone_for_a_while() {
    let mut siege = Siege::new(with(dirt_plug(), "graceTicks", 400));
    siege.game.respawn_player(0);
    assert!(edits(siege.run(395)) == 0 && siege.game.drive(BodyId(0)).is_none());
    assert_eq!(edits(siege.run(200)), 2);
}

#[test]
fn brutal_breaks_obsidian_and_default_does_not() {
    let plug = corridor(json!([["obsidian", 0, 65, 0, 0, 65, 0]]));
    let broken = |preset: &str| play(with(plug.clone(), "preset", preset)).tally.broken;
    assert_eq!([broken("default"), broken("brutal")], [0, 1]);
}
