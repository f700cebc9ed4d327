//! Reading the ledger's parts as earlier releases wrote them.
//!
//! Those releases did not record what the horde had left in a cell. So whatever such a cell holds is left alone, with
//! one exception for fallen blocks.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;

use super::history::EntryKind;
use super::state_names::{has_item, is_air, is_water_or_lava};
use super::stored::{Changes, ENTRY_KINDS, StoredDebt, StoredLedger, StoredLogRecord, StoredPlacedBlock};
use crate::contract::Tick;
use crate::space::Cell;

/// Versions 1 and 2 of the part `ledger`, which differ only in their rows for broken blocks.
#[derive(Deserialize)]
struct OldLedger<Broken> {
    names: Vec<String>,
    purging: bool,
    broken: Vec<Broken>,
    placed: Vec<StoredPlacedBlock>,
    log: Vec<StoredLogRecord>,
}

#[derive(Deserialize)]
struct BrokenV1 {
    at: Cell,
    was: u32,
    tick: Tick,
    _other_half: Option<Cell>,
    urgent: bool,
    doubted: bool,
}

#[derive(Deserialize)]
struct BrokenV2 {
    at: Cell,
    was: u32,
    tick: Tick,
    urgent: bool,
    /// The world on disk may have the block.
    doubted: bool,
    /// A fall, a pop or a flood may have reached the cell, or may have passed it by.
    loose: bool,
    /// A fall may have reached the cell.
    fall: bool,
}

impl From<BrokenV1> for BrokenV2 {
    fn from(BrokenV1 { at, was, tick, urgent, doubted, .. }: BrokenV1) -> Self {
        Self { at, was, tick, urgent, doubted, loose: false, fall: false }
    }
}

pub fn read_ledger(version: u32, bytes: &[u8]) -> postcard::Result<StoredLedger> {
    if version == 1 {
        postcard::from_bytes(bytes).map(convert::<BrokenV1>)
    } else {
        postcard::from_bytes(bytes).map(convert::<BrokenV2>)
    }
}

/// Reads version 1 of the part `changes`.
pub fn read_changes(bytes: &[u8]) -> postcard::Result<Changes> {
    let (cells, rows): (Vec<Cell>, OldLedger<BrokenV2>) = postcard::from_bytes(bytes)?;
    Ok(Changes { cells, rows: convert(rows) })
}

fn convert<Broken: Into<BrokenV2>>(old: OldLedger<Broken>) -> StoredLedger {
    let OldLedger { names, purging, broken, placed, log } = old;
    let broken: Vec<BrokenV2> = broken.into_iter().map(Into::into).collect();
    let name = |index: u32| names.get(index as usize).map_or("", String::as_str);

    let mut falls_by_column: FxHashMap<(i32, i32), Vec<&BrokenV2>> = FxHashMap::default();
    for row in broken.iter().filter(|row| row.fall && has_item(name(row.was))) {
        falls_by_column.entry((row.at.x, row.at.z)).or_default().push(row);
    }
    let is_break = |record: &&StoredLogRecord| {
        matches!(ENTRY_KINDS.get(usize::from(record.kind)), Some(EntryKind::Broke | EntryKind::Dropped))
    };
    let dug_away: FxHashSet<(Cell, &str)> =
        log.iter().filter(is_break).map(|record| (record.at, name(record.was))).collect();

    // A block is the horde's if a fall reached its cell, one like it is missing above, and the horde has not dug
    // one like it out of that cell since. Left alone, it would exist twice.
    let fallen_into = |row: &BrokenV2| -> Vec<u32> {
        let Some(column) = falls_by_column.get(&(row.at.x, row.at.z)) else { return Vec::new() };
        let above = column.iter().filter(|other| row.fall && other.at.y > row.at.y).map(|other| other.was);
        let mut fallen: Vec<u32> =
            above.filter(|&block| !dug_away.contains(&(row.at, name(block)))).collect();
        fallen.sort_unstable();
        fallen.dedup();
        fallen
    };
    let debts = broken.iter().map(|row| StoredDebt {
        at: row.at,
        block: row.was,
        since: row.tick,
        urgent: row.urgent,
        is_hole: !is_air(name(row.was)) && !is_water_or_lava(name(row.was)),
        // The world on disk has the break, so any block in the cell was put there later.
        foreign: !row.doubted && !row.loose,
        transformed: false,
        leftovers: fallen_into(row),
    });
    let debts = debts.collect();
    StoredLedger { names, purging, debts, placed, log, refunds: Vec::new(), players: Vec::new() }
}
