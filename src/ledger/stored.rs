//! The ledger's parts of the store and of its journal. The fields and their order are fixed, a `Cell`'s too:
//! see `docs/dev/store.md`.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::accounts::Accounts;
use super::debts::{Contents, Debt};
use super::history::{EntryKind, LogRecord};
use super::occupants::Occupants;
use super::placed::PlacedRow;
use super::refunds::Refunds;
use super::{Ledger, migration};
use crate::contract::{Identity, Tick};
use crate::space::{Aabb, Cell, Vec3};
use crate::store::Part;
use crate::terrain::Mirror;

/// An entry's kind is stored as its index here.
pub(super) const ENTRY_KINDS: [EntryKind; 6] = [
    EntryKind::Broke,
    EntryKind::Dropped,
    EntryKind::Placed,
    EntryKind::Expired,
    EntryKind::Healed,
    EntryKind::GivenUp,
];

/// A block state or a player's name is stored as its index in `names`.
#[derive(Default, Serialize, Deserialize)]
pub struct StoredLedger {
    pub(super) names: Vec<String>,
    pub(super) purging: bool,
    pub(super) debts: Vec<StoredDebt>,
    pub(super) placed: Vec<StoredPlacedBlock>,
    pub(super) log: Vec<StoredLogRecord>,
    pub(super) refunds: Vec<StoredRefund>,
    pub(super) players: Vec<StoredPlayer>,
}

impl Part for StoredLedger {
    const NAME: &'static str = "ledger";
    const VERSION: u32 = 3;

    fn migrate(version: u32, bytes: &[u8]) -> postcard::Result<Self> {
        migration::read_ledger(version, bytes)
    }
}

/// What has changed since the last whole save. `rows` replaces the debts and placed blocks of `cells`, and all
/// refunds and players.
#[derive(Default, Serialize, Deserialize)]
pub struct Changes {
    pub(super) cells: Vec<Cell>,
    pub(super) rows: StoredLedger,
}

impl Part for Changes {
    const NAME: &'static str = "changes";
    const VERSION: u32 = 2;

    fn migrate(_version: u32, bytes: &[u8]) -> postcard::Result<Self> {
        migration::read_changes(bytes)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredDebt {
    pub at: Cell,
    pub block: u32,
    pub since: Tick,
    pub urgent: bool,
    pub is_hole: bool,
    pub foreign: bool,
    pub transformed: bool,
    pub leftovers: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlacedBlock {
    at: Cell,
    placed_at: Tick,
    used_at: Tick,
    urgent: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLogRecord {
    pub at: Cell,
    pub kind: u8,
    pub was: u32,
    became: u32,
    tick: Tick,
    unix_seconds: u64,
    player: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredRefund {
    at: Cell,
    block: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredPlayer {
    identity: [u64; 2],
    min: [f64; 3],
    max: [f64; 3],
}

/// Fills a [`StoredLedger`], and lists each name once.
#[derive(Default)]
struct Writer<'a> {
    stored: StoredLedger,
    indices: FxHashMap<&'a str, u32>,
}

impl<'a> Writer<'a> {
    fn name(&mut self, text: &'a str) -> u32 {
        let names = &mut self.stored.names;
        *self.indices.entry(text).or_insert_with(|| {
            names.push(text.to_owned());
            names.len() as u32 - 1
        })
    }

    fn add_debt(&mut self, at: Cell, debt: &'a Debt) {
        let row = StoredDebt {
            at,
            block: self.name(&debt.block),
            since: debt.since,
            urgent: debt.urgent,
            is_hole: debt.is_hole,
            foreign: debt.contents == Contents::Foreign,
            transformed: debt.contents == Contents::Transformed,
            leftovers: debt.leftovers.iter().map(|leftover| self.name(leftover)).collect(),
        };
        self.stored.debts.push(row);
    }

    fn add_placed(&mut self, at: Cell, row: PlacedRow) {
        let PlacedRow { placed_at, used_at, condemned } = row;
        self.stored.placed.push(StoredPlacedBlock { at, placed_at, used_at, urgent: condemned });
    }

    fn add_log_record(&mut self, record: &'a LogRecord) {
        let row = StoredLogRecord {
            at: record.at,
            kind: ENTRY_KINDS.iter().position(|kind| *kind == record.kind).unwrap_or_default() as u8,
            was: self.name(&record.was),
            became: self.name(&record.became),
            tick: record.tick,
            unix_seconds: record.unix_seconds,
            player: record.player.as_deref().map(|player| self.name(player)),
        };
        self.stored.log.push(row);
    }
}

impl Ledger {
    /// Returns the revision that a save made now has.
    pub fn revise(&mut self) -> u64 {
        self.collect_changed_cells();
        self.journal.outdated |= std::mem::take(&mut self.accounts.refunds.changed);
        self.journal.outdated |= std::mem::take(&mut self.occupants.changed);
        self.changed |= self.journal.revise();
        self.changed |= std::mem::take(&mut self.accounts.log.grown);
        self.journal.revision
    }

    /// Returns about how many rows a whole save has to write.
    pub fn size(&self) -> usize {
        let Accounts { debts, placed, log, .. } = &self.accounts;
        log.records.len() + debts.open().len() + placed.count()
    }

    pub fn save(&self) -> StoredLedger {
        let Accounts { debts, placed, log, .. } = &self.accounts;
        let mut writer = self.begin_writing(|_| true);
        for (at, paid) in debts.paid().iter() {
            writer.add_debt(at, &paid.debt);
        }
        for (at, debt) in debts.open().iter() {
            writer.add_debt(at, debt);
        }
        for (at, row) in placed.rows() {
            writer.add_placed(at, row);
        }
        self.add_planned_placings(&mut writer);
        for record in &log.records {
            writer.add_log_record(record);
        }
        writer.stored
    }

    pub fn changes(&self) -> Changes {
        let Accounts { debts, placed, .. } = &self.accounts;
        let cells: &FxHashSet<Cell> = &self.journal.cells;
        let mut writer = self.begin_writing(|at| cells.contains(&at));
        for &at in cells {
            if let Some(debt) = debts.get(at).or(debts.paid().get(at).map(|paid| &paid.debt)) {
                writer.add_debt(at, debt);
            }
            if let Some(row) = placed.row(at) {
                writer.add_placed(at, row);
            }
        }
        self.add_planned_placings(&mut writer);
        Changes { cells: cells.iter().copied().collect(), rows: writer.stored }
    }

    /// Writes what a whole save and the journal both have, with the planned losses of the wanted cells. Those come
    /// first, since a later row for the same cell replaces them.
    fn begin_writing(&self, is_wanted: impl Fn(Cell) -> bool) -> Writer<'_> {
        let mut writer = Writer::default();
        writer.stored.purging = self.purging;
        for (at, debt) in self.journal.planned.values().flat_map(|edit| &edit.at_stake) {
            if is_wanted(*at) {
                writer.add_debt(*at, debt);
            }
        }
        for (at, block) in self.accounts.refunds.iter() {
            let block = writer.name(block);
            writer.stored.refunds.push(StoredRefund { at, block });
        }
        let numbers = |Vec3 { x, y, z }| [x, y, z];
        for (Identity { high, low }, body) in self.occupants.all() {
            let player =
                StoredPlayer { identity: [high, low], min: numbers(body.min), max: numbers(body.max) };
            writer.stored.players.push(player);
        }
        writer
    }

    fn add_planned_placings(&self, writer: &mut Writer<'_>) {
        for (&at, edit) in &self.journal.planned {
            if edit.places && !self.accounts.placed.contains(at) {
                writer.add_placed(at, PlacedRow::new(edit.renewed));
            }
        }
    }

    pub fn restore(&mut self, stored: StoredLedger, mirror: &mut Mirror) {
        let names = SharedNames::of(&stored);
        self.add_rows(&stored, &names, mirror);
        let records = stored.log.iter().filter_map(|record| {
            Some(LogRecord {
                at: record.at,
                kind: *ENTRY_KINDS.get(usize::from(record.kind))?,
                was: names.get(record.was),
                became: names.get(record.became),
                tick: record.tick,
                unix_seconds: record.unix_seconds,
                player: record.player.map(|player| names.get(player)),
            })
        });
        self.accounts.log.records = records.collect();
        self.revise();
        self.journal.clear();
        self.changed = false;
    }

    /// Applies the journal. If there was a whole save, [`Ledger::restore`] comes first.
    pub fn replay(&mut self, changes: &Changes, mirror: &mut Mirror) {
        for &at in &changes.cells {
            self.accounts.debts.forget(at);
            self.accounts.placed.forget(at, mirror);
        }
        self.add_rows(&changes.rows, &SharedNames::of(&changes.rows), mirror);
    }

    fn add_rows(&mut self, rows: &StoredLedger, names: &SharedNames, mirror: &mut Mirror) {
        self.purging = rows.purging;
        self.just_restored = true;
        for row in &rows.debts {
            let contents = if row.foreign {
                Contents::Foreign
            } else if row.transformed {
                Contents::Transformed
            } else {
                Contents::Nothing
            };
            let debt = Debt {
                block: names.get(row.block),
                is_hole: row.is_hole,
                since: row.since,
                urgent: row.urgent,
                contents,
                leftovers: row.leftovers.iter().map(|&leftover| names.get(leftover)).collect(),
                unverified: true,
                ..Debt::default()
            };
            self.accounts.debts.insert(row.at, debt);
        }
        for &StoredPlacedBlock { at, placed_at, used_at, urgent } in &rows.placed {
            self.accounts.placed.add(at, PlacedRow { placed_at, used_at, condemned: urgent }, mirror);
        }

        self.accounts.refunds = Refunds::default();
        for refund in &rows.refunds {
            self.accounts.refunds.add(refund.at, names.get(refund.block));
        }
        let point = |[x, y, z]: [f64; 3]| Vec3::new(x, y, z);
        self.occupants = Occupants::restored(rows.players.iter().map(|player| {
            let [high, low] = player.identity;
            (Identity { high, low }, Aabb { min: point(player.min), max: point(player.max) })
        }));
    }
}

/// The names of a [`StoredLedger`], in the form in which records share them.
struct SharedNames(Vec<Arc<str>>);

impl SharedNames {
    fn of(stored: &StoredLedger) -> Self {
        Self(stored.names.iter().map(|name| name.as_str().into()).collect())
    }

    fn get(&self, index: u32) -> Arc<str> {
        self.0.get(index as usize).cloned().unwrap_or_default()
    }
}
