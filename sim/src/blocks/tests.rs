use hordeflow::contract::{BlockTraits, Fluid, Harm};
use hordeflow::space::Aabb;

use super::*;

fn block(text: &str) -> Block {
    let mut blocks = Blocks::new();
    let state = blocks.parse(text).unwrap();
    blocks.get(state).clone()
}

fn top(text: &str) -> f64 {
    block(text).traits.boxes.iter().map(|shape| shape.max.y).fold(0.0, f64::max)
}

#[test]
fn air_is_state_zero_and_has_the_default_traits() {
    assert_eq!(Blocks::new().parse("minecraft:air").unwrap(), AIR);
    assert_eq!(block("air").traits, BlockTraits::default());
}

#[test]
fn every_state_is_spelled_as_it_is_parsed() {
    let known = Blocks::new();
    let mut blocks = Blocks::new();
    assert!(known.iter().count() > 30_000);
    for (state, _) in known.iter() {
        assert_eq!(blocks.parse(&known.spell(state)).unwrap(), state);
    }
}

#[test]
fn hardness_and_tools_are_the_games() {
    for (name, hardness, needs_tool) in [
        ("glass", 0.3, false),
        ("netherrack", 0.4, true),
        ("dirt", 0.5, false),
        ("stone", 1.5, true),
        ("cinnabar", 1.5, true),
        ("oak_door", 3.0, false),
        ("iron_door", 5.0, false),
        ("obsidian", 50.0, true),
        ("water", 100.0, false),
        ("lava", 100.0, false),
        ("bedrock", -1.0, false),
    ] {
        let traits = block(name).traits;
        assert_eq!((traits.hardness, traits.needs_tool), (hardness, needs_tool), "{name}");
    }
}

#[test]
fn shapes_follow_the_properties() {
    assert_eq!(top("oak_slab"), 0.5);
    assert_eq!(block("oak_slab[type=double]").traits.boxes, [Aabb::CUBE]);
    assert_eq!(top("oak_fence"), 1.5);
    assert_eq!(top("oak_fence_gate[open=true]"), 0.0);
    assert_eq!(top("snow[layers=5]"), 0.5);
    assert_eq!(block("oak_door[facing=east]").traits.boxes[0].max.x, 0.1875);
}

#[test]
fn traits_follow_the_properties() {
    assert_eq!(block("oak_stairs[waterlogged=true]").traits.fluid, Fluid::Water);
    assert_eq!(block("oak_stairs").traits.fluid, Fluid::None);
    assert_eq!(block("campfire").traits.harm, Harm::Touch);
    assert_eq!(block("campfire[lit=false]").traits.harm, Harm::None);
    assert!(block("oak_door[half=upper]").traits.upper_half && !block("oak_door").traits.upper_half);
    assert!(block("oak_trapdoor[open=true]").traits.hatch && !block("oak_trapdoor").traits.hatch);
    assert!(block("red_sand").traits.falls && !block("soul_sand").traits.falls);
    assert!(block("suspicious_gravel").traits.falls && !block("pointed_dripstone").traits.falls);
    assert!(block("stone").suffocates && !block("glass").suffocates && !block("oak_slab").suffocates);
}

#[test]
fn a_misspelt_state_is_refused_with_the_cause() {
    for (text, cause) in [
        ("stoen", "did you mean `stone`?"),
        ("grass", "did you mean `short_grass`?"),
        ("oak_door[facng=east]", "did you mean `facing`?"),
        ("oak_door[facing=up]", "north, south, west, east"),
        ("oak_door[facing=east,facing=west]", "twice"),
        ("oak_door[facing=east", "does not end with `]`"),
        ("oak_door[facing]", "property=value"),
        ("stone[lit=true]", "it has none"),
    ] {
        let error = Blocks::new().parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_save_may_use_old_names_and_strange_properties() {
    let mut blocks = Blocks::new();
    assert_eq!(blocks.saved("minecraft:grass", &[]), blocks.parse("short_grass").unwrap());
    let door = blocks.saved("minecraft:oak_door", &[("facing", "east"), ("half", "third"), ("wet", "yes")]);
    assert_eq!(door, blocks.parse("oak_door[facing=east]").unwrap());
}

#[test]
fn an_unknown_block_is_solid_and_keeps_its_name() {
    let mut blocks = Blocks::new();
    let casing = blocks.saved("create:casing", &[("axis", "x")]);
    assert_eq!(blocks.parse("create:casing").unwrap(), casing);
    assert_eq!(blocks.get(casing).traits, BlockTraits::cube(1.5, true));
    assert_eq!(blocks.spell(casing), "create:casing");
    assert_eq!(blocks.iter().last().map(|(state, _)| state), Some(casing));
}

#[test]
fn emission_and_opacity_follow_the_properties() {
    let states =
        ["furnace[lit=true]", "furnace", "candle[candles=2,lit=true]", "oak_slab", "oak_slab[type=double]"];
    let light = states.map(block).map(|block| (block.emission, block.opacity));
    assert_eq!(light, [(13, 15), (0, 15), (6, 0), (0, 0), (0, 15)]);
}

#[test]
fn a_block_that_silk_touch_cannot_refund_is_unbreakable() {
    for name in [
        "budding_amethyst",
        "cake",
        "candle_cake",
        "chorus_plant",
        "frogspawn",
        "lodestone",
        "powder_snow",
        "red_candle_cake",
        "reinforced_deepslate",
    ] {
        assert!(block(name).traits.protected, "{name}");
    }
    assert!(!block("amethyst_block").traits.protected);
}
