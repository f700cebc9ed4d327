//! Blocks that the horde treats by their tags, or by a rule of their own.

use serde_json::json;

use super::{corridor, edits, hunt, reaches, reaches_by, with};
use crate::harness::{every_turn, play};

#[test]
fn a_tag_in_the_deny_list_or_the_allow_list_covers_its_blocks() {
    let logs = corridor(2, json!([["cherry_wood", 0, 64, 0, 0, 65, 0]]));
    for (list, entry, broken) in [
        ("breakDenyList", "#logs", 0),
        ("breakDenyList", "#planks", 2),
        ("breakAllowList", "#mineable/axe", 2),
        ("breakAllowList", "#mineable/shovel", 0),
    ] {
        let scenario = with(with(logs.clone(), "ticks", json!(600)), "config", json!({list: [entry]}));
        assert_eq!(play(scenario).tally.broken, broken, "{list} {entry}");
    }
}

#[test]
fn a_bed_is_spared_with_the_block_entities_though_it_has_none() {
    let beds = json!([
        ["red_bed[facing=east,part=foot]", 0, 64, 0, 0, 64, 0],
        ["red_bed[facing=east,part=head]", 1, 64, 0, 1, 64, 0]
    ]);
    let scenario = with(corridor(2, beds), "ticks", json!(600));
    let siege = play(scenario.clone());
    let bed = siege.game.block(siege.cell([0, 64, 0])).unwrap();
    assert!(!siege.game.blocks().facts(bed).block_entity);
    assert_eq!((siege.tally.broken, siege.block([0, 64, 0])), (0, "red_bed"));
    assert!(play(with(scenario, "config", json!({"breakProtectBlockEntities": false}))).tally.bites > 0);
}

#[test]
fn a_tower_of_scaffolding_is_climbed_with_no_edit() {
    let tower = json!([["scaffolding[distance=0]", 0, 64, 0, 0, 73, 0]]);
    for count in [1, 6] {
        every_turn(hunt(tower.clone(), [0.5, 74.0, 0.5], [-8.5, 64.0, 0.5], count), |siege| {
            reaches_by(siege, 400);
            assert_eq!(edits(siege), (0, 0));
        });
    }
}

#[test]
fn scaffolding_leads_up_a_cliff_and_over_a_pit() {
    let cliff = json!([["bedrock", 1, 64, -9, 12, 69, 9], ["scaffolding[distance=0]", 0, 64, 0, 0, 69, 0]]);
    let pit = json!([["air", -2, 54, -40, 2, 63, 40], ["scaffolding[distance=0]", -2, 54, 0, 2, 63, 0]]);
    for (fill, y) in [(cliff, 70.0), (pit, 64.0)] {
        let scenario = hunt(fill, [8.5, y, 0.5], [-8.5, 64.0, 0.5], 1);
        every_turn(with(scenario, "config", json!({"blockOpsEnabled": false})), |siege| {
            reaches_by(siege, 400)
        });
    }
}

#[test]
fn a_zombie_descends_a_shaft_of_scaffolding_by_breaking_it() {
    let shaft = json!([
        ["bedrock", -20, 54, -20, 20, 63, 20],
        ["air", -4, 58, 0, 4, 59, 0],
        ["scaffolding[distance=0]", 0, 58, 0, 0, 63, 0]
    ]);
    every_turn(hunt(shaft, [4.5, 58.0, 0.5], [-8.5, 64.0, 0.5], 1), |siege| {
        reaches_by(siege, 600);
        assert!(siege.tally.broken > 0);
    });
}

#[test]
fn a_grove_of_bamboo_is_crossed() {
    let stalks = (-4..=4).flat_map(|x: i32| (-12..=12).map(move |z: i32| (x, z)));
    let stalks = stalks.filter(|(x, z)| (x * 7 + z * z * 3 + x * z).rem_euclid(5) < 2);
    let grove = stalks.map(|(x, z)| json!(["bamboo", x, 64, z, x, 70, z])).collect();
    every_turn(hunt(grove, [8.5, 64.0, 0.5], [-8.5, 64.0, 0.5], 1), reaches);
}
