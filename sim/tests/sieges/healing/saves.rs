//! Sieges on real saves, which are not part of this repository. `make saves-test` runs these where they are present.

use std::collections::BTreeMap;
use std::path::Path;

use hordeflow::space::{Cell, CellBox};
use hordeflow_sim::game::{Event, Why};
use hordeflow_sim::scenario::Mode;
use serde_json::json;

use crate::harness::Siege;

const SIEGE_TICKS: u64 = 2400;

/// Besieges a player who has dug in or walled up at `at`, at default options. The server restarts during the siege and
/// again before the healing.
fn assert_ends_as_it_began(save: &str, at: [i32; 3], zombies_at: [[f64; 3]; 3]) {
    let worlds = std::env::var("HORDEFLOW_WORLDS").expect("HORDEFLOW_WORLDS names the folder of the saves");
    let [x, y, z] = at;
    let groups = zombies_at.map(|at| json!({"at": at, "count": 20, "hunting": 0}));
    let mut siege = Siege::new(json!({
        "world": Path::new(&worlds).join(save), "ticks": 40_000, "zombies": groups,
        "players": [{"at": [f64::from(x) + 0.5, y, f64::from(z) + 0.5]}]
    }));
    let feet = Cell::new(x, y, z);
    let room = CellBox::spanning(feet, feet.above(1));
    siege.game.fill(room.grown(1, 1), "cobblestone").unwrap();
    siege.game.fill(room, "air").unwrap();
    siege.move_player(0, [f64::from(x) + 0.5, y.into(), f64::from(z) + 0.5]);
    let events_before = siege.run(10).events.len();
    let items_before = siege.items().len();

    siege.until(|siege| siege.tally.broken + siege.tally.placed >= 3).unwrap();
    siege.game.restart().unwrap();
    siege.run(SIEGE_TICKS);
    assert!(siege.tally.bites > 0, "the horde gets in");

    siege.game.set_mode(0, Mode::Spectator);
    siege.game.unload_zombies();
    siege.run(100).game.restart().unwrap();
    let is_healed = |siege: &Siege| siege.game.engine().owed() + siege.game.engine().status().standing == 0;
    siege.tick().until(is_healed).expect("the healing ends");
    siege.run(200);

    let mut first_states = BTreeMap::new();
    for &(_, event) in &siege.events[events_before..] {
        if let Event::Block { at, from, .. } = event {
            first_states.entry(at).or_insert(from);
        }
    }
    let spell = |state| siege.game.blocks().spell(state);
    let changed = first_states.iter().filter(|&(&at, &was)| siege.game.block(at) != Some(was));
    let scars: Vec<String> = changed
        .map(|(&at, &was)| format!("{at:?}: {} is {}", spell(was), spell(siege.game.block(at).unwrap())))
        .collect();
    println!(
        "{save}: {} broken, {} placed, {} falls and pops, {} flows, {} cells changed on the way, {} at the end",
        siege.tally.broken,
        siege.tally.placed,
        siege.changes(Why::Fall).len(),
        siege.changes(Why::Flow).len(),
        first_states.len(),
        scars.len()
    );
    assert_eq!((scars, &siege.items()[items_before..]), (vec![], &[][..]));
}

#[test]
#[ignore = "needs real saves"]
fn a_village_ends_as_it_began() {
    let zombies = [[-234.5, 68.0, -152.5], [-205.5, 66.0, -132.5], [-177.5, 66.0, -176.5]];
    assert_ends_as_it_began("plains-village-26.1", [-206, 72, -170], zombies);
}

#[test]
#[ignore = "needs real saves"]
fn a_shelter_in_an_inlet_ends_as_it_began() {
    let zombies = [[-149.5, 65.0, -96.5], [-189.5, 65.0, -169.5], [-162.5, 69.0, -148.5]];
    assert_ends_as_it_began("plains-village-26.1", [-165, 58, -115], zombies);
}

#[test]
#[ignore = "needs real saves"]
fn a_tree_house_ends_as_it_began() {
    assert_ends_as_it_began(
        "forest-river-1.18",
        [-11, 80, 9],
        [[36.5, 73.0, 27.5], [8.5, 69.0, 56.5], [14.5, 91.0, -16.5]],
    );
}

#[test]
#[ignore = "needs real saves"]
fn a_nether_valley_ends_as_it_began() {
    let zombies = [[-11.5, 56.0, 97.5], [0.5, 46.0, 118.5], [-41.5, 65.0, 115.5]];
    assert_ends_as_it_began("nether-1.20", [-19, 40, 127], zombies);
}
