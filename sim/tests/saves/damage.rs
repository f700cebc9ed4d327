//! What `siege` says about a save that is damaged or holds unknown blocks.

use std::fs;
use std::path::Path;

use hordeflow::space::Cell;

use crate::command::{assert_refused, folder_with, simulate};
use crate::tiny::{OLDEST, chunk, plain, store};

const SIEGE: &str = "siege world --at 3,0,3 --zombies 3 --distance 8 --ticks 200 --advise";
/// The first chunk of a region file starts here, with its length and its compression.
const FIRST_CHUNK_BYTE: usize = 8192;

/// Plays a siege that must succeed, and returns its warnings.
fn warnings(folder: &Path) -> Vec<String> {
    let output = simulate(folder, SIEGE);
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{errors}");
    errors.lines().filter(|line| line.starts_with("warning:")).map(str::to_owned).collect()
}

fn edit(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

#[test]
fn unknown_blocks_and_lost_chunks_are_warned_of_once() {
    let modded = |cell: Cell| if cell.y == -2 { format!("mod:ore{}", cell.x & 3) } else { plain(cell) };
    let folder = folder_with(OLDEST, modded);
    let region = store(&folder.path().join("world/region"), 1, 0, &chunk(1, 0, OLDEST, "full", plain));
    let past_the_end = [0, 9, 0, 1];
    edit(&region, |bytes| bytes[4..8].copy_from_slice(&past_the_end));

    let warnings = warnings(folder.path());
    let count = |text| warnings.iter().filter(|warning| warning.contains(text)).count();
    assert_eq!((count("unknown blocks"), count("has lost 1"), warnings.len()), (1, 1, 2), "{warnings:?}");
}

#[test]
fn damage_beside_the_player_is_a_wall_with_one_plain_warning() {
    let damages: [fn(&mut Vec<u8>); 5] = [
        |bytes| bytes[FIRST_CHUNK_BYTE + 8..][..30].fill(0xff),
        |bytes| bytes[FIRST_CHUNK_BYTE + 4] = 3,
        |bytes| bytes[FIRST_CHUNK_BYTE + 4] = 4,
        |bytes| bytes[FIRST_CHUNK_BYTE + 4] = 99,
        |bytes| bytes.truncate(100),
    ];
    for damage in damages {
        let folder = folder_with(OLDEST, plain);
        edit(&folder.path().join("world/region/r.-1.0.mca"), damage);
        let [warning] = &warnings(folder.path())[..] else { panic!("there should be one warning") };
        assert!(warning.contains("r.-1.0.mca") && warning.ends_with("counts as a wall"), "{warning}");
        assert!(!warning.contains(['{', '(', '"']), "{warning}");
    }
}

#[test]
fn damage_to_the_players_own_chunk_is_refused_with_the_cause() {
    let folder = folder_with(OLDEST, plain);
    edit(&folder.path().join("world/region/r.0.0.mca"), |bytes| {
        bytes[FIRST_CHUNK_BYTE + 8..][..30].fill(0xff)
    });
    assert_refused(folder.path(), SIEGE, "r.0.0.mca: it is damaged: its data cannot be unpacked\n");
}
