//! Horde nights on real saves. `HORDEFLOW_WORLDS` names the folder that holds them.

use std::env;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use hordeflow::space::{Cell, CellBox};
use serde_json::json;

use crate::harness::Siege;

struct Save {
    name: &'static str,
    /// A place to stand while the others are drawn.
    stand: [i32; 3],
    x: RangeInclusive<i32>,
    z: RangeInclusive<i32>,
    /// This many of the 50 places are on the save.
    places: usize,
}

const SAVES: [Save; 3] = [
    Save { name: "forest-river-1.18", stand: [-11, 70, 9], x: -176..=159, z: -176..=175, places: 26 },
    Save { name: "plains-village-26.1", stand: [-139, 69, -122], x: -240..=-33, z: -224..=-1, places: 20 },
    Save { name: "flat-village-26.2", stand: [0, -60, -160], x: -288..=287, z: -304..=-17, places: 4 },
];

/// Draws places on the topmost ground of a column, which is under the trees and may be a roof, but is never water.
fn surface_places(world: &Path, index: usize) -> Vec<Cell> {
    let save = &SAVES[index];
    let mut siege = Siege::new(json!({"world": world, "players": [{"at": save.stand}], "ticks": 0}));
    let mut rng = Rng::with_seed(index as u64);
    let mut places = Vec::new();
    while places.len() < save.places {
        let (x, z) = (rng.i32(save.x.clone()), rng.i32(save.z.clone()));
        siege.game.load(CellBox::around(Cell::new(x, 0, z), 0, 0)).unwrap();
        let facts = |y| siege.game.blocks().facts(siege.game.block(Cell::new(x, y, z)).unwrap());
        let is_leaves = |y| siege.block([x, y, z]).ends_with("leaves");
        let is_free = |y| facts(y).boxes.is_empty() && siege.block([x, y, z]) != "water";
        let ground = (-64..300).rev().find(|&y| !is_free(y) && !is_leaves(y)).unwrap();
        if !facts(ground).boxes.is_empty() && is_free(ground + 1) && is_free(ground + 2) {
            places.push(Cell::new(x, ground + 1, z));
        }
    }
    places
}

fn assert_bites_everywhere(preset: &str) {
    let folder = PathBuf::from(env::var_os("HORDEFLOW_WORLDS").expect("HORDEFLOW_WORLDS names the saves"));
    let mut unbitten = Vec::new();
    for (index, Save { name, .. }) in SAVES.iter().enumerate() {
        let world = folder.join(name);
        for place in surface_places(&world, index) {
            let at = place.foot();
            let mut siege = Siege::new(json!({"world": world, "time": 12_000, "ticks": 7000,
                "config": {"hordeNightEvery": 1, "preset": preset}, "players": [{"at": [at.x, at.y, at.z]}]}));
            let first_bite = siege.until_bitten();
            println!("{name} {} {} {}: first bite at {first_bite:?}", place.x, place.y, place.z);
            if first_bite.is_none() {
                unbitten.push((name, place));
            }
        }
    }
    assert_eq!(unbitten, []);
}

#[test]
#[ignore = "needs real saves"]
fn a_horde_night_bites_at_50_random_places() {
    assert_bites_everywhere("default");
}

#[test]
#[ignore = "needs real saves"]
fn a_horde_night_bites_at_50_random_places_under_the_potato_preset() {
    assert_bites_everywhere("potato");
}
