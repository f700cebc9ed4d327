//! Writes saves as the game does.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use fastanvil::Region;
use fastnbt::{LongArray, Value, nbt};
use hordeflow::space::{Cell, SectionPos};

/// The data versions of 1.18 and 1.17.1.
pub const OLDEST: i32 = 2860;
pub const TOO_OLD: i32 = 2730;

/// A chunk of the sections -1 and 0. `block` names each cell's block, with at most one property.
pub fn chunk(cx: i32, cz: i32, version: i32, status: &str, block: impl Fn(Cell) -> String) -> Vec<u8> {
    let mut sections: Vec<_> = (-1..=0).map(|y| section(SectionPos { x: cx, y, z: cz }, &block)).collect();
    sections.push(nbt!({ "Y": 1_i8 }));
    fastnbt::to_bytes(&nbt!({ "DataVersion": version, "Status": status, "sections": sections })).unwrap()
}

fn section(at: SectionPos, block: impl Fn(Cell) -> String) -> Value {
    let cells: Vec<_> = at.cells().cells().map(block).collect();
    let mut names = cells.clone();
    names.sort();
    names.dedup();
    let palette: Vec<_> = (names.iter())
        .map(|name| match name.trim_end_matches(']').split(['[', '=']).collect::<Vec<_>>()[..] {
            [name, key, value] => nbt!({ "Name": name, "Properties": { key: value } }),
            _ => nbt!({ "Name": name }),
        })
        .collect();
    if names.len() == 1 {
        return nbt!({ "Y": at.y as i8, "block_states": { "palette": palette } });
    }
    let bits = names.len().next_power_of_two().ilog2().max(4) as usize;
    let pack = |word: i64, name| word << bits | names.binary_search(name).unwrap() as i64;
    let words = cells.chunks(64 / bits).map(|run| run.iter().rev().fold(0, pack)).collect();
    nbt!({ "Y": at.y as i8, "block_states": { "palette": palette, "data": LongArray::new(words) } })
}

/// Adds a chunk to its region file in `folder`, and returns that file's path.
pub fn store(folder: &Path, cx: i32, cz: i32, nbt: &[u8]) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    let path = folder.join(format!("r.{}.{}.mca", cx >> 5, cz >> 5));
    let is_new = !path.exists();
    let file = File::options().read(true).write(true).create(true).truncate(false).open(&path).unwrap();
    let mut region = if is_new { Region::create(file) } else { Region::from_stream(file) }.unwrap();
    region.write_chunk((cx & 31) as usize, (cz & 31) as usize, nbt).unwrap();
    path
}

/// Stone below y = 0.
pub fn plain(cell: Cell) -> String {
    if cell.y < 0 { "minecraft:stone" } else { "minecraft:air" }.to_owned()
}
