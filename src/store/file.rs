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

const MOST_BYTES: u64 = 512 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    Whole,
    /// What has changed since the last whole save. Each replaces the one before.
    Journal,
}

#[derive(Clone, Debug, Default)]
pub struct StoreStatus {
    /// The caller's number for the latest write that is on disk.
    pub durable: u64,
    pub busy: bool,
    /// Why nothing can be written, as a clause. Only a whole save ends it.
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
    /// What is there must not be replaced.
    sealed: bool,
    queue: Arc<(Mutex<WriteQueue>, Condvar)>,
}

impl StoreFile {
    /// Gives `restore` the last save, or else the one before it, and then the journal. A damaged file is set
    /// aside, with a message.
    pub fn open(path: &Path, mut restore: impl FnMut(SaveKind, &[u8]) -> Result<(), Unreadable>) -> Self {
        let mut take_up_all = || {
            let old = path.with_added_extension("old");
            let mut whole = |file| take_up(file, |bytes| restore(SaveKind::Whole, bytes));
            if !whole(path)? && whole(&old)? {
                warn!("The horde goes on from the save before the last, {}.", old.display());
            }
            take_up(&path.with_added_extension("journal"), |bytes| restore(SaveKind::Journal, bytes))
        };
        let failure = take_up_all().err().inspect(|failure| {
            warn!(
                "{failure}. It is left as it is. Until it has been mended or moved and the server restarted, \
                 nothing is saved and the horde changes no block there."
            );
        });
        let sealed = failure.is_some();
        let queue = WriteQueue { next: None, progress: StoreStatus { failure, ..StoreStatus::default() } };
        Self { path: path.to_owned(), sealed, queue: Arc::new((Mutex::new(queue), Condvar::new())) }
    }

    pub fn progress(&self) -> StoreStatus {
        self.queue.0.lock().progress.clone()
    }

    /// A journal presumes that the last whole save is on disk, so it is written only when nothing is busy or failing.
    pub fn write(&self, scope: SaveKind, bytes: Vec<u8>, revision: u64) {
        if self.sealed {
            return;
        }
        let was_busy = {
            let mut queue = self.queue.0.lock();
            queue.next = Some((scope, bytes, revision));
            std::mem::replace(&mut queue.progress.busy, true)
        };
        if !was_busy {
            let (path, shared) = (self.path.clone(), Arc::clone(&self.queue));
            let work = move || drain(&path, &shared);
            if thread::Builder::new().name("hordeflow-store".to_owned()).spawn(work.clone()).is_err() {
                work();
            }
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

/// Whether the file was there and whole. The error is for one that must stay as it is.
fn take_up(file: &Path, restore: impl FnOnce(&[u8]) -> Result<(), Unreadable>) -> Result<bool, String> {
    let name = file.display();
    let cause = match read(file).map(|bytes| bytes.and_then(|bytes| restore(&bytes))) {
        Ok(Ok(())) => return Ok(true),
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(false),
        Ok(Err(Unreadable::Damaged(how))) => match set_aside(file) {
            Ok(aside) => {
                warn!("{name} cannot be used: {how}. It is kept as {}.", aside.display());
                return Ok(false);
            }
            Err(stuck) => format!("{how}, and it cannot be moved ({stuck})"),
        },
        Ok(Err(newer)) => newer.to_string(),
        Err(cause) => cause.to_string(),
    };
    Err(format!("{name} cannot be used: {cause}"))
}

fn drain(path: &Path, (queue, idle): &(Mutex<WriteQueue>, Condvar)) {
    loop {
        let mut waiting = queue.lock();
        let Some((scope, bytes, revision)) = waiting.next.take() else {
            waiting.progress.busy = false;
            idle.notify_all();
            return;
        };
        drop(waiting);
        let outcome = match scope {
            SaveKind::Whole => retire(path).and_then(|()| disk::replace(path, &bytes, Access::Try)),
            SaveKind::Journal => disk::replace(&path.with_added_extension("journal"), &bytes, Access::Try),
        };
        let progress = &mut queue.lock().progress;
        let failure = outcome.err().map(|cause| format!("{} cannot be written ({cause})", path.display()));
        match (&failure, &progress.failure) {
            (Some(failure), None) => warn!("{failure}. Until it can, the horde changes no block there."),
            (None, Some(_)) => info!("{} can be written again.", path.display()),
            _ => {}
        }
        progress.durable = if failure.is_none() { revision } else { progress.durable };
        progress.failure = failure;
    }
}

fn read(path: &Path) -> io::Result<Result<Vec<u8>, Unreadable>> {
    let mut file = File::open(path)?;
    if file.metadata()?.len() > MOST_BYTES {
        return Ok(Err(Unreadable::Damaged(format!("it is larger than {} MiB", MOST_BYTES >> 20))));
    }
    let mut bytes = Vec::new();
    Read::take(&mut file, MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(Ok(bytes))
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut aside = path.with_added_extension("broken");
    let mut copy = 1;
    while aside.symlink_metadata().is_ok() {
        copy += 1;
        aside = path.with_added_extension(format!("broken{copy}"));
    }
    fs::rename(path, &aside).map(|()| aside)
}

pub(super) fn retire(path: &Path) -> io::Result<()> {
    match fs::rename(path, path.with_added_extension("old")) {
        Err(first_save) if first_save.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
