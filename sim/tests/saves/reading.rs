use std::fs;
use std::path::Path;

use anyhow::Result;
use fastnbt::{LongArray, Value, nbt};
use hordeflow::space::{Cell, SectionPos};
use hordeflow_sim::blocks::Blocks;
use hordeflow_sim::save::{Save, Section};
use tempfile::tempdir;

use crate::tiny::{OLDEST, TOO_OLD, chunk, plain, store};

/// The data version of 26.3.
const NEWEST: i32 = 5023;

fn read(save: &Path, cx: i32, cz: i32) -> Result<Option<Vec<Section>>> {
    Save::open(save)?.intact_chunk(cx, cz, &mut Blocks::new())
}

#[track_caller]
fn assert_refused(save: &Path, cause: &str) {
    let error = format!("{:#}", read(save, 0, 0).expect_err("it should be refused"));
    assert!(error.contains(cause), "{error}");
}

#[test]
fn every_cell_is_read_whatever_the_size_of_the_palette() {
    for kinds in [2, 16, 17, 25] {
        let name = |cell: Cell| {
            format!("minecraft:note_block[note={}]", (cell.x + 3 * cell.y + 7 * cell.z).rem_euclid(kinds))
        };
        let (save, mut blocks) = (tempdir().unwrap(), Blocks::new());
        store(&save.path().join("region"), -33, 5, &chunk(-33, 5, OLDEST, "full", name));
        let sections = Save::open(save.path()).unwrap().chunk(-33, 5, &mut blocks).unwrap().unwrap();
        assert_eq!(sections.len(), 2);
        for (y, states) in sections {
            for cell in (SectionPos { x: -33, y, z: 5 }).cells().cells() {
                assert_eq!(states[cell.index()], blocks.parse(&name(cell)).unwrap());
            }
        }
    }
}

#[test]
fn a_block_entity_is_read_without_its_address_and_its_empty_parts() {
    let entities = nbt!([
        {"id": "minecraft:chest", "x": -3, "y": 7, "z": 2, "Items": [{"id": "minecraft:stick"}], "Lock": ""},
        {"id": "minecraft:furnace", "x": -3, "y": 8, "z": 2, "Items": [], "RecipesUsed": {}, "CookTime": 0},
    ]);
    let folder = tempdir().unwrap();
    store(folder.path(), -1, 0, &fastnbt::to_bytes(&nbt!({ "block_entities": entities })).unwrap());
    let mut save = Save::open(folder.path()).unwrap();
    let keys = [7, 8, 9].map(|y| save.block_data(Cell::new(-3, y, 2)).unwrap());
    assert_eq!(keys, [vec!["Items"], vec!["CookTime"], vec![]]);
}

#[test]
fn each_folder_layout_and_dimension_is_found() {
    for (stored, opened) in [
        ("region", ""),
        ("region", "region"),
        ("dimensions/minecraft/overworld/region", ""),
        ("dimensions/minecraft/the_nether/region", "dimensions/minecraft/the_nether"),
        ("DIM-1/region", "DIM-1"),
        ("DIM1/region", ""),
    ] {
        let save = tempdir().unwrap();
        store(&save.path().join(stored), 0, 0, &chunk(0, 0, OLDEST, "minecraft:full", plain));
        assert_eq!(read(&save.path().join(opened), 0, 0).unwrap().unwrap().len(), 1, "{stored}");
    }
}

#[test]
fn absent_and_unfinished_chunks_are_unknown() {
    let save = tempdir().unwrap();
    store(save.path(), 0, 0, &chunk(0, 0, OLDEST, "minecraft:carvers", plain));
    fs::write(save.path().join("r.1.0.mca"), []).unwrap();
    for cx in [0, 1, 32, 64] {
        assert!(read(save.path(), cx, 0).unwrap().is_none(), "{cx}");
    }
}

#[test]
fn an_oversized_chunk_is_read_from_its_own_file() {
    let save = tempdir().unwrap();
    let region = store(save.path(), 0, 0, &[]);
    let mut bytes = fs::read(&region).unwrap();
    let uncompressed_elsewhere = [0, 0, 0, 1, 0x83];
    bytes[8192..][..5].copy_from_slice(&uncompressed_elsewhere);
    fs::write(region, bytes).unwrap();
    assert_refused(save.path(), "c.0.0.mcc");
    fs::write(save.path().join("c.0.0.mcc"), chunk(0, 0, OLDEST, "full", plain)).unwrap();
    assert_eq!(read(save.path(), 0, 0).unwrap().unwrap().len(), 1);
}

#[test]
fn what_is_no_save_is_refused_with_the_cause() {
    let folder = tempdir().unwrap();
    assert_refused(&folder.path().join("gone"), "cannot open the save");
    assert_refused(folder.path(), "has no region files");
    fs::write(folder.path().join("world.zip"), []).unwrap();
    assert_refused(&folder.path().join("world.zip"), "is a file");
    fs::create_dir(folder.path().join("db")).unwrap();
    assert_refused(folder.path(), "Bedrock");
}

#[test]
fn a_save_from_before_1_18_is_refused() {
    let save = tempdir().unwrap();
    store(save.path(), 0, 0, &chunk(0, 0, TOO_OLD, "full", plain));
    assert_refused(save.path(), "older than 1.18");
}

#[test]
fn a_truncated_or_damaged_region_is_refused() {
    let save = tempdir().unwrap();
    let region = store(save.path(), 0, 0, &chunk(0, 0, OLDEST, "full", plain));
    let mut bytes = fs::read(&region).unwrap();
    for length in [1, 4096, 8192, 8200] {
        fs::write(&region, &bytes[..length]).unwrap();
        assert_refused(save.path(), "truncated");
    }
    bytes[8200..8230].fill(0xff);
    fs::write(&region, bytes).unwrap();
    assert_refused(save.path(), "damaged");
}

#[test]
fn a_bad_header_entry_drops_that_chunk_alone() {
    let save = tempdir().unwrap();
    store(save.path(), 0, 0, &chunk(0, 0, OLDEST, "full", plain));
    let region = store(save.path(), 1, 0, &chunk(1, 0, OLDEST, "full", plain));
    let mut bytes = fs::read(&region).unwrap();
    let (past_the_end, in_the_header, without_sectors) = ([0, 9, 0, 1], [0, 0, 1, 1], [0, 0, 2, 0]);
    for entry in [past_the_end, in_the_header, without_sectors] {
        bytes[..4].copy_from_slice(&entry);
        fs::write(&region, &bytes).unwrap();
        assert!(read(save.path(), 0, 0).unwrap().is_none(), "{entry:?}");
        assert_eq!(read(save.path(), 1, 0).unwrap().unwrap().len(), 1, "{entry:?}");
    }
}

/// A chunk of one section, whose first cell holds the palette's second entry and every other cell the first.
fn with_palette(version: i32, palette: &[Value]) -> Vec<u8> {
    let data = LongArray::new((0..256).map(|word| i64::from(word == 0)).collect());
    let section = nbt!({ "Y": 0_i8, "block_states": { "palette": palette.to_vec(), "data": data } });
    fastnbt::to_bytes(&nbt!({ "DataVersion": version, "Status": "minecraft:full", "sections": [section] }))
        .unwrap()
}

#[test]
fn the_palettes_of_26_3_are_read_and_so_is_a_later_version_that_keeps_them() {
    let bare = [nbt!("minecraft:stone"), nbt!("minecraft:oak_log")];
    let mixed =
        [nbt!({ "": "minecraft:stone" }), nbt!({ "id": "minecraft:oak_log", "properties": { "axis": "x" } })];
    for version in [NEWEST, NEWEST + 500] {
        for (palette, log) in [(&bare, "oak_log[axis=y]"), (&mixed, "oak_log[axis=x]")] {
            let save = tempdir().unwrap();
            store(save.path(), 0, 0, &with_palette(version, palette));
            let (_, states) = &read(save.path(), 0, 0).unwrap().unwrap()[0];
            assert_eq!([0, 1].map(|cell| Blocks::new().spell(states[cell])), [log, "stone"]);
        }
    }
}

#[test]
fn an_unknown_layout_is_too_new_in_a_later_version_and_damage_in_a_known_one() {
    let save = tempdir().unwrap();
    let numbers = [nbt!(1), nbt!(2)];
    store(save.path(), 0, 0, &with_palette(NEWEST, &numbers));
    assert_refused(save.path(), "damaged");
    let renamed =
        [nbt!({ "DataVersion": NEWEST + 1 }), nbt!({ "DataVersion": NEWEST + 1, "Status": "full" })];
    let renamed = renamed.map(|chunk| fastnbt::to_bytes(&chunk).unwrap());
    for nbt in renamed.into_iter().chain([with_palette(NEWEST + 1, &numbers)]) {
        store(save.path(), 0, 0, &nbt);
        let error = format!("{:#}", read(save.path(), 0, 0).unwrap_err());
        assert!(error.contains("too new") && !error.contains("damaged"), "{error}");
    }
}

/// The sample was written by lz4-java's `LZ4BlockOutputStream`, as the game's are. It holds one section of
/// stone, after padding that spans two of the stream's blocks.
#[test]
fn a_chunk_compressed_with_lz4_is_read() {
    const LZ4: u8 = 4;
    let (save, sample) = (tempdir().unwrap(), include_bytes!("lz4-chunk.bin"));
    let region = store(save.path(), 0, 0, &[]);
    let length = (sample.len() as u32 + 1).to_be_bytes();
    fs::write(&region, [&fs::read(&region).unwrap()[..8192], &length, &[LZ4], sample].concat()).unwrap();
    let (y, states) = &read(save.path(), 0, 0).unwrap().unwrap()[0];
    assert_eq!((*y, Blocks::new().spell(states[4095])), (3, "stone".to_owned()));
}
