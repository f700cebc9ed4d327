//! Compares every block state with Minestom's data for the same version of the game.

use std::collections::{BTreeMap, BTreeSet};

use hordeflow::contract::Fluid;
use serde_json::{Value, json};

use crate::blocks::{Blocks, listed};
use crate::game::material::Material;

/// The cases in which Minestom's data differs from the game: the field, the blocks, and the reason.
const DIFFERENCES: [(&str, &str, &str); 2] = [
    (
        "gravity",
        "suspicious_sand suspicious_gravel",
        "it flags only a `FallingBlock`, and these fall by other code",
    ),
    (
        "fluid",
        "*_coral *_coral_fan *_coral_wall_fan sea_pickle conduit",
        "it keeps the default state's water in the states that are not waterlogged",
    ),
];

fn numbers(text: &str) -> Vec<f64> {
    text.split(['[', ']', ',', ' ']).filter_map(|word| word.parse().ok()).collect()
}

fn as_f32(value: &Value, default: f32) -> Value {
    value.as_f64().map_or(default, |number| number as f32).into()
}

#[test]
#[ignore = "needs Minestom's data"]
fn every_state_is_as_in_minestoms_data_but_for_the_known_differences() {
    let data: BTreeMap<String, Value> = super::read("BLOCK_DATA", "block.json");
    let mut blocks = Blocks::new();
    let mut count = 0;
    let mut differing = BTreeSet::new();
    for (name, block) in &data {
        assert_eq!(blocks.parse(name).unwrap().0, block["defaultStateId"], "{name}");
        for (properties, state) in block["states"].as_object().unwrap() {
            let id = blocks.parse(&format!("{name}{properties}")).unwrap();
            let facts = blocks.facts(id);
            let material = Material::of(id);
            let field = |key: &str| state.get(key).unwrap_or(&block[key]);
            let flag = |key| Value::from(field(key) == true);
            let corners = facts.boxes.iter().flat_map(|shape| [shape.min, shape.max]);
            let corners: Vec<_> = corners.flat_map(|corner| [corner.x, corner.y, corner.z]).collect();
            let compared = [
                ("stateId", id.0.into(), field("stateId").clone()),
                ("collisionShape", json!(corners), json!(numbers(field("collisionShape").as_str().unwrap()))),
                ("hardness", facts.hardness.into(), as_f32(field("hardness"), 0.0)),
                ("friction", material.friction.into(), as_f32(field("friction"), 0.0)),
                ("speedFactor", material.speed_factor.into(), as_f32(field("speedFactor"), 1.0)),
                ("speedFactor", facts.speed_factor.into(), as_f32(field("speedFactor"), 1.0)),
                ("jumpFactor", material.jump_factor.into(), as_f32(field("jumpFactor"), 1.0)),
                ("jumpFactor", facts.jump_factor.into(), as_f32(field("jumpFactor"), 1.0)),
                (
                    "lightEmission",
                    blocks.get(id).emission.into(),
                    field("lightEmission").as_u64().unwrap_or(0).into(),
                ),
                ("lightBlock", blocks.get(id).opacity.into(), field("lightBlock").clone()),
                ("requiresTool", facts.needs_tool.into(), flag("requiresTool")),
                ("replaceable", facts.replaceable.into(), flag("replaceable")),
                ("gravity", facts.falls.into(), flag("gravity")),
                ("fluid", (facts.fluid != Fluid::None).into(), flag("fluid")),
                ("blockEntity", facts.block_entity.into(), field("blockEntity").is_object().into()),
            ];
            let unequal = compared.into_iter().filter(|(_, ours, theirs): &(_, Value, Value)| ours != theirs);
            differing.extend(unequal.map(|(key, ..)| (key, name.trim_start_matches("minecraft:"))));
            count += 1;
        }
    }
    assert_eq!(count, blocks.iter().count());
    for (field, names, _) in DIFFERENCES {
        let before = differing.len();
        differing.retain(|&(key, name)| key != field || !listed(names, name));
        assert!(differing.len() < before, "{field} no longer differs");
    }
    assert!(differing.is_empty(), "{differing:?}");
}

fn is_in_tag(tags: &BTreeMap<String, Value>, tag: &str, block: &str) -> bool {
    let mut entries = tags[tag]["values"].as_array().unwrap().iter().filter_map(Value::as_str);
    entries.any(|entry| entry.strip_prefix('#').map_or(entry == block, |inner| is_in_tag(tags, inner, block)))
}

#[test]
#[ignore = "needs Minestom's data"]
fn every_block_has_the_tags_of_minestoms_data_and_of_the_mods_data_pack() {
    let mut tags: BTreeMap<String, Value> = super::read("BLOCK_DATA", "tags/block.json");
    let own = "../java/fabric/src/main/resources/data/hordeflow/tags/block";
    for tag in ["hurts_on_touch", "hurts_underfoot", "see_through", "unbreakable", "weak"] {
        tags.insert(
            format!("hordeflow:{tag}"),
            super::read("CARGO_MANIFEST_DIR", &format!("{own}/{tag}.json")),
        );
    }
    let blocks = Blocks::new();
    let mut seen = BTreeSet::new();
    for (state, block) in blocks.iter() {
        let is_first_state = seen.insert(block.name.clone());
        if !is_first_state {
            continue;
        }
        let facts = blocks.facts(state);
        let expected: Vec<_> =
            tags.keys().filter(|tag| is_in_tag(&tags, tag, facts.block())).cloned().collect();
        assert_eq!(facts.tags, expected, "{}", block.name);
    }
}
