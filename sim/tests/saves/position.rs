//! Without `--at`, `siege` takes the player's position from the save.

use std::fs;
use std::io::Write;
use std::path::Path;

use fastnbt::{IntArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use tempfile::TempDir;

use crate::command::{assert_refused, folder_with, report};
use crate::tiny::{OLDEST, chunk, plain, store};

const FLAGS: &str = "--zombies 1 --distance 4 --ticks 0 --trace trace.jsonl";
const OVERWORLD: &str = "minecraft:overworld";

fn write_nbt(folder: &TempDir, name: &str, value: &Value) {
    let path = folder.path().join("world").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&fastnbt::to_bytes(value).unwrap()).unwrap();
    fs::write(path, packer.finish().unwrap()).unwrap();
}

fn player(x: f64, dimension: &str) -> Value {
    nbt!({ "Pos": [x, 0.0, 8.25], "Dimension": dimension })
}

/// Returns the x at which the player of a siege stands.
fn player_x(folder: &Path, arguments: &str) -> serde_json::Value {
    report(folder, &format!("siege {arguments} {FLAGS}"));
    let start: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.join("trace.jsonl")).unwrap()).unwrap();
    start["players"][0][0].clone()
}

#[test]
fn the_player_in_level_dat_is_used_unless_at_is_given() {
    let folder = folder_with(OLDEST, plain);
    write_nbt(&folder, "level.dat", &nbt!({ "Data": { "Player": player(-3.25, OVERWORLD) } }));
    assert_eq!(player_x(folder.path(), "world"), json!(-3.25));
    assert_eq!(player_x(folder.path(), "world --at 2,0,2"), json!(2.5));
}

#[test]
fn a_save_from_26_1_on_names_its_owner_among_its_players() {
    let folder = folder_with(OLDEST, plain);
    let uuid = IntArray::new(vec![-1, 2, 3, 4]);
    write_nbt(&folder, "level.dat", &nbt!({ "Data": { "singleplayer_uuid": uuid } }));
    write_nbt(&folder, "players/data/ffffffff-0000-0002-0000-000300000004.dat", &player(5.25, OVERWORLD));
    write_nbt(&folder, "players/data/00000000-0000-0000-0000-000000000000.dat", &player(1.25, OVERWORLD));
    assert_eq!(player_x(folder.path(), "world"), json!(5.25));
}

#[test]
fn a_servers_only_player_is_used_and_several_need_at() {
    let folder = folder_with(OLDEST, plain);
    write_nbt(&folder, "level.dat", &nbt!({ "Data": {} }));
    assert_refused(folder.path(), "siege world", "it holds no player");
    write_nbt(&folder, "playerdata/a.dat", &player(5.25, OVERWORLD));
    write_nbt(&folder, "playerdata/a.dat_old", &player(1.25, OVERWORLD));
    assert_eq!(player_x(folder.path(), "world"), json!(5.25));
    write_nbt(&folder, "playerdata/b.dat", &player(1.25, OVERWORLD));
    assert_refused(folder.path(), "siege world", "it holds 2 players");
}

#[test]
fn a_player_in_the_nether_is_besieged_there() {
    // The overworld has no chunk at this position.
    let folder = folder_with(OLDEST, plain);
    store(&folder.path().join("world/DIM-1/region"), 5, 0, &chunk(5, 0, OLDEST, "full", plain));
    write_nbt(&folder, "level.dat", &nbt!({ "Data": { "Player": player(88.25, "minecraft:the_nether") } }));
    assert_eq!(player_x(folder.path(), "world"), json!(88.25));
    assert_eq!(player_x(folder.path(), "world/DIM-1"), json!(88.25));
    assert_refused(folder.path(), "siege world/region", "in another dimension, minecraft:the_nether");
}

#[test]
fn a_position_that_cannot_be_read_asks_for_at_and_names_the_cause() {
    let folder = folder_with(OLDEST, plain);
    assert_refused(folder.path(), "siege world", "give --at X,Y,Z");
    assert_refused(folder.path(), "siege world", "it has no level.dat");
    assert_refused(folder.path(), "siege gone", "error: cannot open the save");
    fs::write(folder.path().join("world/level.dat"), "text").unwrap();
    assert_refused(folder.path(), "siege world", "level.dat is damaged");
    write_nbt(&folder, "level.dat", &nbt!({ "Data": { "Player": player(f64::NAN, OVERWORLD) } }));
    assert_refused(folder.path(), "siege world", "outside the world");
}
