//! A block that holds up something which could not be put back is protected, as a chest is.

use serde_json::{Value, json};

use super::repairs::{FEET, HEAD, corridor};
use crate::harness::{Siege, every_turn};

/// The corridor has a plug at x = 0, with room for a block above the plug and behind its upper half.
fn plugged_with(rows: Value) -> Value {
    let mut fill = vec![json!(["dirt", 0, 64, 0, 0, 65, 0])];
    fill.extend(rows.as_array().unwrap().iter().cloned());
    let mut scenario = corridor(fill.into());
    scenario["ticks"] = 300.into();
    scenario
}

#[test]
fn the_supports_of_signs_banners_and_the_like_are_never_even_cracked() {
    let cases = [
        json!([["oak_wall_sign[facing=east]", 1, 65, 0, 1, 65, 0]]),
        json!([["red_wall_banner[facing=east]", 1, 65, 0, 1, 65, 0]]),
        json!([["oak_sign", 0, 66, 0, 0, 66, 0]]),
        json!([["comparator", 0, 66, 0, 0, 66, 0]]),
        json!([["cake", 0, 66, 0, 0, 66, 0]]),
        json!([["suspicious_sand", 0, 66, 0, 0, 66, 0]]),
        json!([["sand", 0, 66, 0, 0, 68, 0], ["white_banner", 0, 69, 0, 0, 69, 0]]),
        json!([["air", 0, 64, 0, 0, 64, 0], ["oak_hanging_sign", 0, 64, 0, 0, 64, 0]]),
    ];
    for rows in cases {
        every_turn(plugged_with(rows.clone()), |siege| {
            let head = siege.cell(HEAD);
            assert_eq!(siege.until(|siege| siege.game.cracks().contains_key(&head)), None, "{rows}");
            assert_eq!((siege.block(HEAD), siege.items()), ("dirt", vec![]), "{rows}");
        });
    }
}

#[test]
fn the_protection_begins_and_ends_with_the_sign() {
    let mut siege = Siege::new(plugged_with(json!([])));
    siege.run(5).set_block([1, 65, 0], "oak_wall_sign[facing=east]");
    assert_eq!(siege.run(400).block(HEAD), "dirt");
    siege.set_block([1, 65, 0], "air");
    assert_eq!(siege.run(900).block(HEAD), "air");
}

#[test]
fn the_option_that_unprotects_chests_also_unprotects_supports() {
    let mut scenario = plugged_with(json!([["oak_wall_sign[facing=east]", 1, 65, 0, 1, 65, 0]]));
    scenario["config"]["breakProtectBlockEntities"] = false.into();
    let mut siege = Siege::new(scenario);
    siege.game.hang_decoration(siege.cell([1, 64, 0]), siege.cell(FEET));
    assert!(siege.until_bitten().is_some());
    assert_eq!(siege.items(), ["oak_wall_sign"]);
}

#[test]
fn the_horde_goes_round_a_block_that_bears_an_item_frame() {
    let mut siege = Siege::new(json!({
        "ground": "bedrock", "fill": [["oak_planks", -3, 64, -3, 3, 67, 3], ["air", -2, 64, -2, 2, 66, 2]],
        "players": [{"at": [0.5, 64, 0.5]}], "zombies": [{"at": [-10.5, 64, 0.5], "hunting": 0}], "ticks": 2400
    }));
    for y in [64, 65] {
        siege.game.hang_decoration(siege.cell([-2, y, 0]), siege.cell([-3, y, 0]));
    }
    assert!(siege.until_bitten().is_some());
    assert_eq!([64, 65].map(|y| siege.block([-3, y, 0])), ["oak_planks"; 2]);
}
