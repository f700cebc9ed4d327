//! Saving and restoring the state that outlives a restart: the ledger, the off-screen hunters, the horde night and
//! the stage.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::stages::StageTracker;
use crate::agent::world::World;
use crate::contract::{Tick, Ticks};
use crate::field::schedule::JobTiming;
use crate::night::Night;
use crate::offscreen::{Offscreen, StoredHunters};
use crate::store::{Part, Parts, SaveKind, StoreFile, StoreStatus, Unreadable};

/// A whole save follows this long after a change of the ledger, and is retried this often while it fails. The
/// journal has the change at once, but not the change's line in `/horde log`.
const SAVE_DELAY_TICKS: Ticks = 100;
/// The delay grows by a tick for this many rows of the ledger, so that a large store takes no larger a share of
/// the time than a small one.
const ROWS_PER_EXTRA_DELAY_TICK: usize = 500;

/// A serial counts the whole saves. A journal holds the serial of the save that it follows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Serial(u64);

impl Part for Serial {
    const NAME: &'static str = "serial";
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub(super) struct Persistence {
    file: Option<StoreFile>,
    /// This is the file's status at the start of the current step.
    progress: StoreStatus,
    serial: Serial,
    /// This is the latest revision of the ledger that has been given to the file.
    sent_revision: u64,
    /// Parts that this version does not know are kept, and written back unchanged.
    unknown_parts: Parts,
    /// This is the tick of the first change that the last whole save lacks.
    unsaved_since: Option<Tick>,
}

impl Persistence {
    pub fn open(
        &mut self,
        path: &Path,
        world: &mut World,
        offscreen: &mut Offscreen,
        night: &mut Night,
        stage_tracker: &mut StageTracker,
    ) {
        self.file = Some(StoreFile::open(path, |kind, bytes| match kind {
            SaveKind::Whole => self.restore(bytes, world, offscreen, night, stage_tracker),
            SaveKind::Journal => self.replay(bytes, world, offscreen),
        }));
        self.poll(world);
    }

    /// Returns the reason why the store cannot be written, if there is one.
    pub fn failure(&self) -> Option<&str> {
        self.progress.failure.as_deref()
    }

    pub fn is_writing(&self) -> bool {
        self.file.as_ref().is_some_and(|file| file.progress().busy)
    }

    /// Tells the ledger which of its changes have reached the disk.
    pub fn poll(&mut self, world: &mut World) {
        let Some(file) = &self.file else { return };
        if world.pathfinding.job_timing != JobTiming::Live {
            file.flush();
        }
        self.progress = file.progress();
        world.ledger.journal.durable = Some(self.progress.durable);
        world.ledger.journal.stalled = self.progress.failure.is_some();
    }

    /// Begins a whole save.
    pub fn write(
        &mut self,
        world: &mut World,
        offscreen: &Offscreen,
        night: &Night,
        stage_tracker: &StageTracker,
    ) {
        self.sent_revision = world.ledger.revise();
        world.ledger.journal.clear();
        world.ledger.changed = false;
        self.unsaved_since = None;
        if let Some(file) = &self.file {
            self.serial.0 += 1;
            file.write(
                SaveKind::Whole,
                self.save(world, offscreen, night, stage_tracker),
                self.sent_revision,
            );
        }
    }

    /// Waits for the last save. If that failed, the error tells the admin what is lost.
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

    /// Begins a whole save if one is due, and writes any changes that no save holds to the journal.
    pub fn autosave(
        &mut self,
        world: &mut World,
        offscreen: &Offscreen,
        night: &Night,
        stage_tracker: &StageTracker,
    ) {
        let revision = world.ledger.revise();
        if world.ledger.changed || world.ledger.journal.stalled {
            let unsaved_since = *self.unsaved_since.get_or_insert(world.now);
            let delay = SAVE_DELAY_TICKS + (world.ledger.size() / ROWS_PER_EXTRA_DELAY_TICK) as Ticks;
            if world.now.abs_diff(unsaved_since) >= delay {
                self.write(world, offscreen, night, stage_tracker);
            }
        }
        if revision > self.sent_revision {
            self.write_journal(world, revision);
        }
    }

    /// Writes the journal, unless the file is busy or failing. In that case a later step tries again.
    fn write_journal(&mut self, world: &mut World, revision: u64) {
        let Some(file) = &self.file else { return };
        let status = file.progress();
        if status.busy || status.failure.is_some() {
            return;
        }
        let mut parts = Parts::default();
        parts.write(&self.serial);
        parts.write(&world.ledger.changes());
        file.write(SaveKind::Journal, parts.seal(), revision);
        self.sent_revision = revision;
    }

    pub fn save(
        &self,
        world: &World,
        offscreen: &Offscreen,
        night: &Night,
        stage_tracker: &StageTracker,
    ) -> Vec<u8> {
        let mut parts = self.unknown_parts.clone();
        parts.write(&self.serial);
        parts.write(&world.ledger.save());
        parts.write(&offscreen.stored());
        parts.write(&night.stored());
        parts.write(&stage_tracker.stored());
        parts.seal()
    }

    fn replay(
        &mut self,
        journal: &[u8],
        world: &mut World,
        offscreen: &mut Offscreen,
    ) -> Result<(), Unreadable> {
        let mut parts = Parts::open(journal)?;
        let serial = parts.read()?;
        let changes = parts.read()?;
        // A journal with a higher serial follows a save that was lost. It still has the latest news of its cells.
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
        night: &mut Night,
        stage_tracker: &mut StageTracker,
    ) -> Result<(), Unreadable> {
        let mut parts = Parts::open(saved)?;
        // Every part is read before any is applied, so that an error leaves the engine as it was.
        let ledger = parts.read()?;
        let hunters: StoredHunters = parts.read()?;
        let stored_night = parts.read()?;
        let stage = parts.read()?;
        self.serial = parts.read()?;

        world.ledger.restore(ledger, &mut world.mirror);
        night.restore(stored_night, hunters.old_night(), &world.options);
        offscreen.restore(hunters);
        stage_tracker.restore(stage);
        offscreen.recall(world.ledger.is_purging());
        self.unknown_parts = parts;
        Ok(())
    }
}
