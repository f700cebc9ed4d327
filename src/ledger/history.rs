//! The log of changes, which `/horde log` shows.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::state_names::StateName;
use crate::contract::Tick;
use crate::space::Cell;

const MOST_RECORDS: usize = 1 << 16;
const MOST_ENTRIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EntryKind {
    Broke,
    /// The block was broken with its drops, so it never returns.
    Dropped,
    Placed,
    Expired,
    Healed,
    /// The block was refunded, because another has its cell or nothing holds it. Or the game no longer has it.
    GivenUp,
}

pub struct LogRecord {
    pub at: Cell,
    pub kind: EntryKind,
    pub was: StateName,
    pub became: StateName,
    pub tick: Tick,
    pub unix_seconds: u64,
    pub player: Option<Arc<str>>,
}

/// One change of a cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub kind: EntryKind,
    /// For `Healed` and `GivenUp` both are the state that was owed.
    pub was: String,
    pub became: String,
    pub ticks_ago: u64,
    pub unix_seconds: u64,
    /// Who was being hunted, if it was a player.
    pub player: Option<String>,
}

#[derive(Default)]
pub struct Log {
    /// The latest changes, the oldest first. Nothing is undone from these, so old ones can be forgotten.
    pub records: VecDeque<LogRecord>,
    /// The store lacks a record.
    pub grown: bool,
}

impl Log {
    pub fn add(
        &mut self,
        at: Cell,
        kind: EntryKind,
        was: &StateName,
        became: &StateName,
        player: Option<&Arc<str>>,
        tick: Tick,
    ) {
        if self.records.len() >= MOST_RECORDS {
            self.records.pop_front();
        }
        self.records.push_back(LogRecord {
            at,
            kind,
            was: was.clone(),
            became: became.clone(),
            tick,
            unix_seconds: SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs()),
            player: player.cloned(),
        });
        self.grown = true;
    }

    /// Returns a cell's changes, the latest first.
    pub fn entries(&self, at: Cell, now: Tick) -> Vec<Entry> {
        let entries = self.records.iter().rev().filter(|record| record.at == at).map(|record| Entry {
            kind: record.kind,
            was: record.was.to_string(),
            became: record.became.to_string(),
            ticks_ago: now.since(record.tick),
            unix_seconds: record.unix_seconds,
            player: record.player.as_deref().map(str::to_owned),
        });
        entries.take(MOST_ENTRIES).collect()
    }
}
