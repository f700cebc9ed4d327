//! The game at the edge of what a save has generated.

use std::path::Path;

use hordeflow::contract::Orders;
use hordeflow::space::SectionPos;
use hordeflow_sim::game::Game;
use hordeflow_sim::scenario::Scenario;
use serde_json::json;

use crate::tiny;

/// Chunks 0 and 2 along x are generated, and chunk 1 between them only begun.
fn begin(folder: &Path, zombie_x: f64) -> anyhow::Result<Game> {
    for (cx, status) in [(0, "minecraft:full"), (1, "minecraft:carvers"), (2, "minecraft:full")] {
        tiny::store(&folder.join("region"), cx, 0, &tiny::chunk(cx, 0, 3465, status, tiny::plain));
    }
    Game::unplugged(&Scenario::from_json(&json!({
        "world": folder,
        "players": [{"at": [40.5, 0, 8.5]}],
        "zombies": [{"at": [zombie_x, 0, 8.5], "hunting": 0}],
    }))?)
}

#[test]
fn an_unfinished_chunk_is_a_wall_to_a_zombie_and_absent_to_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = begin(folder.path(), 8.5).unwrap();
    let [whole, begun] = [0, 1].map(|x| SectionPos { x, y: -1, z: 0 });
    game.give(Orders { watch: vec![whole, begun], ..Orders::default() });
    game.tick().unwrap();
    assert_eq!((game.observation().sections[0].at, &game.observation().absent[..]), (whole, &[begun][..]));
    let farthest = (0..200).map(|_| game.tick().unwrap().zombies[0].at.x).fold(0.0, f64::max);
    assert!((farthest - 15.7).abs() < 1e-6, "{farthest}");
}

#[test]
fn nobody_may_start_in_an_unfinished_chunk() {
    let folder = tempfile::tempdir().unwrap();
    let error = format!("{:#}", begin(folder.path(), 24.5).err().unwrap());
    assert_eq!(error, "cannot place zombies[0]: 24.5, 0, 8.5 is in a chunk that the save has not generated");
}
