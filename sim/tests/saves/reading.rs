use std::fs;
use std::path::Path;

use anyhow::Result;
use hordeflow::space::{Cell, SectionPos};
use hordeflow_sim::blocks::Blocks;
use hordeflow_sim::save::{Save, Section};
use tempfile::tempdir;

use crate::tiny::{OLDEST, TOO_OLD, chunk, plain, store};

fn read(save: &Path, cx: i32, cz: i32) -> Result<Option<Vec<Section>>> {
    Save::open(save)?.chunk(cx, cz, &mut Blocks::new())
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
