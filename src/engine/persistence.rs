//! What an engine hands on to the next.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::stages::Staging;
use crate::agent::world::World;
use crate::contract::{Tick, Ticks};
use crate::field::schedule::JobTiming;
use crate::offscreen::Offscreen;
use crate::store::{Part, Parts, SaveKind, StoreFile, StoreStatus, Unreadable};

/// Ticks from a change of the ledger to a whole save, and between tries while that fails. The journal has the
/// change at once, but not its line in the log.
const SAVE_DELAY: Ticks = 100;
/// Each so many rows add a tick to that, so that a large store takes no larger a share of the time.
const ROWS_A_TICK: usize = 500;

/// Counts the whole saves. A journal has the number of the one that it follows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Serial(u64);

impl Part for Serial {
    const NAME: &'static str = "serial";
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub(super) struct Persistence {
    file: Option<StoreFile>,
    /// As of this step's start.
    progress: StoreStatus,
    serial: Serial,
    /// The ledger's latest revision that has been given to the file.
    sent: u64,
    /// Parts that this version does not know.
    foreign: Parts,
    /// When the first change was made that the last whole save lacks.
    behind_since: Option<Tick>,
}

impl Persistence {
    pub fn open(&mut self, path: &Path, world: &mut World, offscreen: &mut Offscreen, staging: &mut Staging) {
        self.file = Some(StoreFile::open(path, |scope, bytes| match scope {
            SaveKind::Whole => self.restore(bytes, world, offscreen, staging),
            SaveKind::Journal => self.replay(bytes, world, offscreen),
        }));
        self.poll(world);
    }

    /// Why the store cannot be written.
    pub fn failure(&self) -> Option<&str> {
        self.progress.failure.as_deref()
    }

    pub fn is_writing(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.progress().busy)
    }

    /// Learns what has reached the disk.
    pub fn poll(&mut self, world: &mut World) {
        let Some(file) = &self.file else { return };
        if world.pathfinding.job_timing != JobTiming::Live {
            file.flush();
        }
        self.progress = file.progress();
        world.ledger.journal.durable = Some(self.progress.durable);
        world.ledger.journal.stalled = self.progress.failure.is_some();
    }

    pub fn write(&mut self, world: &mut World, offscreen: &Offscreen, staging: &Staging) {
        self.sent = world.ledger.revise();
        world.ledger.journal.clear();
        (world.ledger.changed, self.behind_since) = (false, None);
        if let Some(file) = &self.file {
            self.serial.0 += 1;
            file.write(SaveKind::Whole, self.save(world, offscreen, staging), self.sent);
        }
    }

    pub fn flush(&self, offscreen: &Offscreen) -> Result<(), String> {
        let Some(file) = &self.file else { return Ok(()) };
        file.flush();
        let Some(failure) = file.progress().failure else { return Ok(()) };
        Err(format!(
            "The horde's last save failed: {failure}. Lost is what happened since the last good one: the lines of \
             /horde log, any undo or purge, and the state of the {} hunters off screen, of whom those that left \
             since are gone. Every block that the horde broke or placed is on record, and will be put right.",
            offscreen.count()
        ))
    }

    pub fn autosave(&mut self, world: &mut World, offscreen: &Offscreen, staging: &Staging) {
        let revision = world.ledger.revise();
        if world.ledger.changed || world.ledger.journal.stalled {
            let since = *self.behind_since.get_or_insert(world.now);
            if world.now.abs_diff(since) >= SAVE_DELAY + (world.ledger.size() / ROWS_A_TICK) as Ticks {
                self.write(world, offscreen, staging);
            }
        }
        if let Some(file) = self.file.as_ref().filter(|_| revision > self.sent)
            && let StoreStatus { busy: false, failure: None, .. } = file.progress()
        {
            let mut parts = Parts::default();
            parts.write(&self.serial);
            parts.write(&world.ledger.changes());
            file.write(SaveKind::Journal, parts.seal(), revision);
            self.sent = revision;
        }
    }

    pub fn save(&self, world: &World, offscreen: &Offscreen, staging: &Staging) -> Vec<u8> {
        let mut parts = self.foreign.clone();
        parts.write(&self.serial);
        parts.write(&world.ledger.save());
        parts.write(&offscreen.stored());
        parts.write(&staging.stored());
        parts.seal()
    }

    fn replay(
        &mut self,
        journal: &[u8],
        world: &mut World,
        offscreen: &mut Offscreen,
    ) -> Result<(), Unreadable> {
        let mut parts = Parts::open(journal)?;
        let (serial, changes) = (parts.read()?, parts.read()?);
        // One that is ahead follows a save that was lost, and is still the latest word on its cells.
        if serial >= self.serial {
            self.serial = serial;
            world.ledger.replay(&changes, &mut world.mirror);
            offscreen.recall(world.ledger.is_purging());
        }
        Ok(())
    }

    pub fn restore(
        &mut self,
        saved: &[u8],
        world: &mut World,
        offscreen: &mut Offscreen,
        staging: &mut Staging,
    ) -> Result<(), Unreadable> {
        let mut parts = Parts::open(saved)?;
        let ledger = parts.read()?;
        let hunters = parts.read()?;
        let stage = parts.read()?;
        self.serial = parts.read()?;

        world.ledger.restore(ledger, &mut world.mirror);
        offscreen.restore(hunters);
        staging.restore(stage);
        offscreen.recall(world.ledger.is_purging());
        self.foreign = parts;
        Ok(())
    }
}
