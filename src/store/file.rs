//! A store on disk, and its journal. Wherever a write is cut off, what was there before is left whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use log::{info, warn};
use parking_lot::{Condvar, Mutex};

use super::Unreadable;
use crate::disk::{self, Access};

const MAX_FILE_BYTES: u64 = 512 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Whole,
    /// A journal holds what has changed since the last whole save. Each journal replaces the one before.
    Journal,
}

#[derive(Clone, Debug, Default)]
pub struct StoreStatus {
    /// The caller's number for the latest write that is on disk.
    pub durable: u64,
    pub busy: bool,
    /// A clause that says why nothing can be written. Only a whole save ends the failure.
    pub failure: Option<String>,
}

#[derive(Default)]
struct WriteQueue {
    /// A write that is still waiting when the next one comes is never made.
    next: Option<(SaveKind, Vec<u8>, u64)>,
    progress: StoreStatus,
}

/// Writes on a thread of its own, so that a slow disk delays no step. Dropping it waits for the last write.
pub struct StoreFile {
    path: PathBuf,
    /// The file on disk could not be loaded, and must not be replaced.
    read_only: bool,
    queue: Arc<(Mutex<WriteQueue>, Condvar)>,
}

impl StoreFile {
    /// Gives `restore` the last save, or else the one before it, and then the journal. A damaged file is set
    /// aside, with a message.
    pub fn open(path: &Path, mut restore: impl FnMut(SaveKind, &[u8]) -> Result<(), Unreadable>) -> Self {
        let failure = load_all(path, &mut restore).err();
        if let Some(failure) = &failure {
            warn!(
                "{failure}. The file is left as it is. Zombies change no block in that dimension, and nothing \
                 is saved there, until you fix or move the file and restart the server."
            );
        }
        let read_only = failure.is_some();
        let queue = WriteQueue { next: None, progress: StoreStatus { failure, ..StoreStatus::default() } };
        Self { path: path.to_owned(), read_only, queue: Arc::new((Mutex::new(queue), Condvar::new())) }
    }

    pub fn progress(&self) -> StoreStatus {
        self.queue.0.lock().progress.clone()
    }

    /// A journal presumes that the last whole save is on disk, so it is written only when nothing is busy or failing.
    pub fn write(&self, kind: SaveKind, bytes: Vec<u8>, revision: u64) {
        if self.read_only {
            return;
        }
        let was_busy = {
            let mut queue = self.queue.0.lock();
            queue.next = Some((kind, bytes, revision));
            std::mem::replace(&mut queue.progress.busy, true)
        };
        if was_busy {
            return;
        }
        let path = self.path.clone();
        let queue = Arc::clone(&self.queue);
        let work = move || drain(&path, &queue);
        let spawned = thread::Builder::new().name("hordeflow-store".to_owned()).spawn(work.clone());
        if spawned.is_err() {
            work();
        }
    }

    /// Waits until every write so far has been made, or has failed.
    pub fn flush(&self) {
        let (queue, idle) = &*self.queue;
        idle.wait_while(&mut queue.lock(), |queue| queue.progress.busy);
    }
}

impl Drop for StoreFile {
    fn drop(&mut self) {
        self.flush();
    }
}

/// Loads the last save, or else the one before it, and then the journal.
fn load_all(
    path: &Path,
    restore: &mut impl FnMut(SaveKind, &[u8]) -> Result<(), Unreadable>,
) -> Result<(), String> {
    let loaded_last = load(path, |bytes| restore(SaveKind::Whole, bytes))?;
    if !loaded_last {
        let old = path.with_added_extension("old");
        let loaded_old = load(&old, |bytes| restore(SaveKind::Whole, bytes))?;
        if loaded_old {
            warn!("The records of changed blocks are read from the previous save, {}.", old.display());
        }
    }
    load(&path.with_added_extension("journal"), |bytes| restore(SaveKind::Journal, bytes))?;
    Ok(())
}

/// Gives `restore` a file's bytes, and returns whether the file was there and whole. An error means that the file
/// cannot be used and must stay as it is.
fn load(file: &Path, restore: impl FnOnce(&[u8]) -> Result<(), Unreadable>) -> Result<bool, String> {
    let name = file.display();
    let unusable = |cause: String| format!("{name} cannot be used: {cause}");
    let contents = match read(file) {
        Ok(contents) => contents,
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(false),
        Err(cause) => return Err(unusable(cause.to_string())),
    };
    match contents.and_then(|bytes| restore(&bytes)) {
        Ok(()) => Ok(true),
        Err(Unreadable::Damaged(how)) => {
            let aside = set_aside(file)
                .map_err(|cause| unusable(format!("{how}, and it cannot be moved ({cause})")))?;
            warn!("{name} cannot be used: {how}. It is kept as {}.", aside.display());
            Ok(false)
        }
        Err(newer @ Unreadable::Newer) => Err(unusable(newer.to_string())),
    }
}

/// Makes the queued writes, until none is left.
fn drain(path: &Path, (queue, idle): &(Mutex<WriteQueue>, Condvar)) {
    loop {
        let mut waiting = queue.lock();
        let Some((kind, bytes, revision)) = waiting.next.take() else {
            waiting.progress.busy = false;
            idle.notify_all();
            return;
        };
        drop(waiting);
        let outcome = match kind {
            SaveKind::Whole => retire(path).and_then(|()| disk::replace(path, &bytes, Access::Try)),
            SaveKind::Journal => disk::replace(&path.with_added_extension("journal"), &bytes, Access::Try),
        };
        let progress = &mut queue.lock().progress;
        let failure = outcome.err().map(|cause| format!("{} cannot be written ({cause})", path.display()));
        match (&failure, &progress.failure) {
            (Some(failure), None) => {
                warn!("{failure}. Zombies change no block in that dimension until the file can be written.")
            }
            (None, Some(_)) => info!("{} can be written again.", path.display()),
            _ => {}
        }
        if failure.is_none() {
            progress.durable = revision;
        }
        progress.failure = failure;
    }
}

fn read(path: &Path) -> io::Result<Result<Vec<u8>, Unreadable>> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() > MAX_FILE_BYTES {
        return Ok(Err(Unreadable::Damaged(format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20))));
    }
    let mut bytes = Vec::new();
    Read::take(&mut file, MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    Ok(Ok(bytes))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_added_extension("broken");
    let mut copy = 1;
    while aside.symlink_metadata().is_ok() {
        copy += 1;
        aside = path.with_added_extension(format!("broken{copy}"));
    }
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// Keeps the last save, if there is one, under the extension `old`.
pub(super) fn retire(path: &Path) -> io::Result<()> {
    match fs::rename(path, path.with_added_extension("old")) {
        Err(first_save) if first_save.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
