//! The ledger's part of the store. The fields and their order are fixed: see `docs/store.md`.

use serde::{Deserialize, Serialize};

use super::healing::Wound;
use super::history::Record;
use super::names::Names;
use super::{Deed, Ledger};
use crate::space::Cell;
use crate::store::Part;
use crate::terrain::Mirror;

/// A deed is stored as its place here.
const DEEDS: [Deed; 6] =
    [Deed::Broke, Deed::Dropped, Deed::Placed, Deed::Expired, Deed::Healed, Deed::GivenUp];

type Position = [i32; 3];

#[derive(Default, Serialize, Deserialize)]
pub struct Stored {
    names: Vec<String>,
    purging: bool,
    wounds: Vec<StoredWound>,
    placed: Vec<StoredBlock>,
    log: Vec<StoredRecord>,
}

impl Part for Stored {
    const NAME: &'static str = "ledger";
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct StoredWound {
    at: Position,
    was: u32,
    tick: u64,
    twin: Option<Position>,
    urgent: bool,
    doubted: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredBlock {
    at: Position,
    tick: u64,
    used: u64,
    urgent: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    at: Position,
    deed: u8,
    was: u32,
    became: u32,
    tick: u64,
    unix_seconds: u64,
    player: Option<u32>,
}

fn position(Cell { x, y, z }: Cell) -> Position {
    [x, y, z]
}

fn cell([x, y, z]: Position) -> Cell {
    Cell { x, y, z }
}

impl Ledger {
    pub fn save(&self) -> Stored {
        let unsaved = &self.unsaved;
        let healed = unsaved.healed.iter().map(|(at, &(wound, _))| (at, Wound { doubted: true, ..wound }));
        let wounds =
            healed.chain(self.wounds.iter().map(|(at, &wound)| (at, wound))).map(|(at, wound)| StoredWound {
                at: position(at),
                was: wound.was,
                tick: wound.tick,
                twin: wound.twin.map(position),
                urgent: wound.urgent,
                doubted: wound.doubted || wound.tick >= unsaved.since,
            });
        let expired = unsaved.expired.iter().map(|(at, &tick)| (at, tick, 0, true));
        let placed = expired.chain(self.placed.list());
        let log = self.records.iter().map(|record| StoredRecord {
            at: position(record.at),
            deed: DEEDS.iter().position(|deed| *deed == record.deed).unwrap_or_default() as u8,
            was: record.was,
            became: record.became,
            tick: record.tick,
            unix_seconds: record.unix_seconds,
            player: record.player,
        });
        Stored {
            names: self.names.texts().to_vec(),
            purging: self.purging,
            wounds: wounds.collect(),
            placed: placed
                .map(|(at, tick, used, urgent)| StoredBlock { at: position(at), tick, used, urgent })
                .collect(),
            log: log.collect(),
        }
    }

    pub fn restore(&mut self, stored: Stored, mirror: &mut Mirror) {
        (self.names, self.purging, self.waking) = (Names::of(stored.names), stored.purging, true);
        for StoredWound { at, was, tick, twin, urgent, doubted } in stored.wounds {
            self.wounds.insert(
                cell(at),
                Wound { was, tick, twin: twin.map(cell), urgent, doubted, ..Wound::default() },
            );
        }
        for StoredBlock { at, tick, used, urgent } in stored.placed {
            self.placed.restore(cell(at), tick, used, urgent, mirror);
        }
        let records = stored.log.into_iter().filter_map(|record| {
            let StoredRecord { at, deed, was, became, tick, unix_seconds, player } = record;
            Some(Record {
                at: cell(at),
                deed: *DEEDS.get(usize::from(deed))?,
                was,
                became,
                tick,
                unix_seconds,
                player,
            })
        });
        self.records = records.collect();
    }
}
