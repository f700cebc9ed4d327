//! What an engine hands on to the next.

use std::path::Path;

use super::Engine;
use crate::contract::Tick;
use crate::store::{Parts, StoreFile, Unreadable};

/// Ticks from a change to its save, which is what a crash can cost. The game saves a busy chunk every 200.
const SAVE_DELAY: Tick = 100;
/// Each so many rows add a tick to that, so that a large store takes no larger a share of the time.
const ROWS_A_TICK: usize = 500;

#[derive(Default)]
pub(super) struct Keeping {
    file: Option<StoreFile>,
    /// Parts that this version does not know.
    foreign: Parts,
    /// When the first change was made that the file lacks.
    behind_since: Option<Tick>,
}

impl Keeping {
    pub fn is_writable(&self) -> bool {
        self.file.as_ref().is_none_or(StoreFile::is_writable)
    }
}

impl Engine {
    /// Takes up what is saved at `path`, and saves there from now on. Call it before the first step.
    pub fn open_store(&mut self, path: &Path) {
        self.store.file = Some(StoreFile::open(path, |bytes| self.restore(bytes)));
    }

    /// Begins a write of the store, if one is open. Dropping the engine waits for its end.
    pub fn write_store(&mut self) {
        (self.ledger.changed, self.store.behind_since) = (false, None);
        if let Some(file) = &self.store.file {
            file.write(self.save());
        }
    }

    pub(super) fn autosave(&mut self) {
        if self.ledger.changed {
            let since = *self.store.behind_since.get_or_insert(self.now);
            if self.now.abs_diff(since) >= SAVE_DELAY + (self.ledger.size() / ROWS_A_TICK) as Tick {
                self.write_store();
            }
        }
    }

    /// The bytes of a store.
    pub fn save(&self) -> Vec<u8> {
        let mut parts = self.store.foreign.clone();
        parts.write(&self.ledger.save());
        parts.write(&self.offscreen.stored());
        parts.seal()
    }

    /// Takes up what an earlier engine saved, before the first step. On an error it has taken up nothing.
    pub fn restore(&mut self, saved: &[u8]) -> Result<(), Unreadable> {
        let mut parts = Parts::open(saved)?;
        let ledger = parts.read()?;
        let hunters = parts.read()?;

        self.ledger.restore(ledger, &mut self.mirror);
        self.offscreen.restore(hunters);
        self.recall_hunters(self.ledger.is_purging());
        self.store.foreign = parts;
        Ok(())
    }
}
